#include "replay/match_segment.h"

#include "base/bits.h"

enum { STAT_LIMIT = 1 << 24 };

void segment_add(Segment *segment, const World *world, const TickInput *input) {
    int index = waypoint_index(segment->count);
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        const Player *player = &world->players[slot];
        segment->points[slot][index] = waypoint_at(player->position, player->angle);
        segment->stats[slot][index] = (PlayerStats){player->health, player->score, player->falls};
    }
    segment->inputs[segment->count++] = *input;
    segment->tick = world->tick;
    segment->clock = world->clock;
}

static unsigned slots_with_points(const Segment *segment) {
    unsigned slots = 0;
    for (int i = 0; i < segment->count; i++) slots |= segment->inputs[i].present;
    return slots;
}

// The heading is what the commands' turns add up to, unless the player was put somewhere.
static Waypoint expected_point(const Segment *segment, int slot, int index) {
    Waypoint point = waypoint_expected(segment->points[slot], index);
    if (index == 0) return point;
    point.angle = segment->points[slot][index - 1].angle;
    for (int i = (index - 1) * WAYPOINT_TICKS + 1; i <= index * WAYPOINT_TICKS && i < segment->count; i++)
        point.angle = (Angle)(point.angle + segment->inputs[i].commands[slot].turn);
    return point;
}

static PlayerStats expected_stats(const Segment *segment, int slot, int index) {
    return index > 0 ? segment->stats[slot][index - 1] : (PlayerStats){0};
}

static void put_difference(BitWriter *out, int value, int expected) {
    put_golomb(out, zigzag(value - expected));
}

static int get_difference(BitReader *reader, int expected, int low, int high) {
    int64_t value = (int64_t)expected + unzigzag(get_golomb(reader));
    reader->in->faulty |= value < low || value > high;
    return reader->in->faulty ? 0 : (int)value;
}

static void put_point(BitWriter *out, const Segment *segment, int slot, int index) {
    Waypoint point = segment->points[slot][index], expected = expected_point(segment, slot, index);
    put_difference(out, point.x, expected.x);
    put_difference(out, point.y, expected.y);
    put_difference(out, point.angle, expected.angle);
    PlayerStats stats = segment->stats[slot][index], last = expected_stats(segment, slot, index);
    put_difference(out, stats.health, last.health);
    put_difference(out, stats.score, last.score);
    put_difference(out, stats.falls, last.falls);
}

static void get_point(BitReader *in, Segment *segment, int slot, int index) {
    Waypoint *point = &segment->points[slot][index], expected = expected_point(segment, slot, index);
    point->x = get_difference(in, expected.x, 0, WAYPOINT_LIMIT);
    point->y = get_difference(in, expected.y, 0, WAYPOINT_LIMIT);
    point->angle = (Angle)get_difference(in, expected.angle, 0, ANGLE_TURN - 1);
    PlayerStats *stats = &segment->stats[slot][index], last = expected_stats(segment, slot, index);
    stats->health = get_difference(in, last.health, 0, PLAYER_HEALTH);
    stats->score = get_difference(in, last.score, -STAT_LIMIT, STAT_LIMIT);
    stats->falls = get_difference(in, last.falls, 0, STAT_LIMIT);
}

void put_segment(Writer *out, const Segment *segment) {
    put_number(out, segment->count);
    put_number(out, segment->tick);
    put_number(out, segment->clock);
    put_inputs(out, segment->inputs, segment->count);
    BitWriter bits = {.out = out};
    for (unsigned rest = slots_with_points(segment); rest;) {
        int slot = slots_take(&rest);
        for (int i = 0; i <= waypoint_index(segment->count - 1); i++) put_point(&bits, segment, slot, i);
    }
    put_bits_end(&bits);
}

void get_segment(Cursor *in, Segment *segment) {
    segment->count = get_number(in, SEGMENT_TICK_LIMIT);
    segment->tick = get_number(in, NUMBER_LIMIT);
    segment->clock = get_number(in, NUMBER_LIMIT);
    in->faulty |= segment->count == 0 || segment->tick < segment->count;
    get_inputs(in, segment->inputs, segment->count);
    BitReader bits = {.in = in};
    for (unsigned rest = slots_with_points(segment); rest;) {
        int slot = slots_take(&rest);
        for (int i = 0; i <= waypoint_index(segment->count - 1); i++) get_point(&bits, segment, slot, i);
    }
}
