#include "replay/match_playback.h"

#include "game/events.h"
#include "game/items.h"
#include "game/missiles.h"
#include "game/player.h"
#include "game/snapshot.h"
#include "replay/path_playback.h"

// In cells. Nobody walks or is knocked so far from one waypoint to the next.
static const float JUMP = 2;

World *match_playback_world(const Recording *recording, const Map *map) {
    World *world = world_new_match(map, recording->difficulty, recording->log->match);
    if (world) world->viewer = recording->log->viewer;
    return world;
}

// Takes in what comes before the next tick, or after the last.
static void read_ahead(MatchPlayback *playback, World *world) {
    while (playback->played == playback->segment.count && !playback->problem) {
        LogEntry entry = get_entry(&playback->entries, &playback->segment);
        switch (entry.kind) {
        case ENTRY_END: return;
        case ENTRY_SEGMENT: playback->played = 0; break;
        case ENTRY_PROFILE: world->profiles[entry.slot] = entry.profile; break;
        case ENTRY_SNAPSHOT:
            if (!playback->follows_paths)
                playback->problem = snapshot_decode(world, entry.snapshot, entry.snapshot_size);
        }
    }
}

void match_playback_begin(MatchPlayback *playback, const Recording *recording, World *world,
                          bool follows_paths) {
    const MatchLog *log = recording->log;
    *playback = (MatchPlayback){.entries = {log->bytes, log->bytes + log->size, false},
                                .ticks_left = recording->ticks,
                                .outcome = recording->outcome,
                                .winner = log->winner};
    read_ahead(playback, world);
    if (!follows_paths) return;
    // A first snapshot that can still be read has put doors and floors where they were.
    playback->follows_paths = true;
    playback->problem = NULL;
    path_playback_begin(world);
    world->missile_count = world->countdown = 0;
    read_ahead(playback, world);
}

static void stand_at(const World *world, Player *player, Waypoint point) {
    Body body = {.position = waypoint_position(point), .radius = PLAYER_RADIUS};
    body.level = body_floor(&world->terrain, body);
    player_stand(player, body);
    player->angle = point.angle;
}

static void take_stats(World *world, Player *player, PlayerStats stats) {
    if (stats.health < player->health) player->hurt_at = world->tick;
    if (stats.health == 0 && !player->down) player->down_at = world->tick;
    player->down = stats.health == 0;
    player->health = stats.health;
    player->score = stats.score;
    player->falls = stats.falls;
}

static void follow_path(const MatchPlayback *playback, World *world, int slot, unsigned held) {
    const Segment *segment = &playback->segment;
    const Waypoint *points = segment->points[slot];
    int tick = playback->played, next = waypoint_index(tick);
    Player *player = &world->players[slot];
    Waypoints path = {points, segment->count - 1};
    PathStep step = path_step(world, player, playback->input.commands[slot], held);
    player->keys = ~0u;
    player_move_and_use(world, player, step.on_the_spot);
    player->keys = world->entrant.keys;
    // One who enters, or is put somewhere else, is there at once.
    Vec2 goal = waypoint_position(points[next]), last = waypoint_position(points[int_max(next - 1, 0)]);
    if (!player->present || vec_length(vec_sub(goal, player->previous_position)) > JUMP)
        stand_at(world, player, points[next]);
    if (vec_length(vec_sub(goal, last)) > JUMP) path = (Waypoints){&points[next], 0};
    if (tick % WAYPOINT_TICKS == 0) player->angle = points[next].angle;
    player->present = true;
    path_follow(world, player, step, path, tick);
    take_stats(world, player, segment->stats[slot][next]);
}

static void follow_paths(MatchPlayback *playback, World *world, const TickInput *before) {
    const Segment *segment = &playback->segment;
    int ticks_to_go = segment->count - 1 - playback->played;
    world->outcome = OUTCOME_PLAYING;
    world->tick = segment->tick - ticks_to_go - 1;
    world->clock = int_max(segment->clock - ticks_to_go, 0);
    world_preview_tick(world, (Command){0});
    world->standing = 0; // so that no shot hits a rival
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        if (playback->input.present >> slot & 1)
            follow_path(playback, world, slot, before->commands[slot].buttons);
        else
            world->players[slot].present = false;
    }
    missiles_tick(world);
    pickups_tick(world);
    world->outcome = OUTCOME_PLAYING;
}

static void end_as_stored(const MatchPlayback *playback, World *world) {
    if (playback->outcome == OUTCOME_PLAYING) return;
    world->winner = playback->winner;
    event_end_run(world, playback->outcome, world_viewer(world)->position);
}

bool match_playback_tick(MatchPlayback *playback, World *world) {
    read_ahead(playback, world);
    if (playback->played == playback->segment.count) return false;
    TickInput before = playback->input;
    playback->input = playback->segment.inputs[playback->played];
    if (playback->follows_paths)
        follow_paths(playback, world, &before);
    else
        world_tick_all(world, &playback->input);
    playback->played++;
    if (--playback->ticks_left == 0 && playback->follows_paths) end_as_stored(playback, world);
    return true;
}

bool match_playback_run(const Recording *recording, World *world) {
    MatchPlayback playback;
    match_playback_begin(&playback, recording, world, false);
    while (match_playback_tick(&playback, world)) continue;
    return !playback.problem && world->outcome == recording->outcome &&
           world_recording_hash(world) == recording->hash;
}
