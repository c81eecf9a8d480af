// After the map's hash come the fields of world_fields.h, as bits. Most are 0, which takes one.
#include "game/snapshot.h"

#include "base/bits.h"
#include "game/enemy_grid.h"
#include "game/world_check.h"
#include "game/world_fields.h"

#include <stdlib.h>
#include <string.h>

enum { FLOAT_WIDTH_BITS = 5, FIRST_UNDO_CAPACITY = 1024 };

typedef struct {
    FieldVisitor visitor;
    BitWriter bits;
} Encoder;

// A round number, such as the middle of a cell, ends in zeros, which are left out.
static void put_float(BitWriter *out, uint32_t bits) {
    put_bits(out, bits != 0, 1);
    if (!bits) return;
    int zeros = __builtin_ctz(bits);
    put_bits(out, (uint32_t)zeros, FLOAT_WIDTH_BITS);
    put_bits(out, bits >> zeros >> 1, 31 - zeros);
}

static uint32_t get_float(BitReader *in) {
    if (!get_bits(in, 1)) return 0;
    int zeros = (int)get_bits(in, FLOAT_WIDTH_BITS);
    return (2 * get_bits(in, 31 - zeros) + 1) << zeros;
}

static void put_field(FieldVisitor *visitor, const Field *field) {
    BitWriter *out = &((Encoder *)visitor)->bits;
    int64_t value = field_value(field);
    if (field->is_float) {
        put_float(out, (uint32_t)value);
    } else if (field->size == sizeof value) {
        put_golomb(out, (uint32_t)value);
        put_golomb(out, (uint32_t)((uint64_t)value >> 32));
    } else {
        put_golomb(out, field->low < 0 ? zigzag((int32_t)value) : (uint32_t)value);
    }
}

static int64_t get_value(BitReader *in, const Field *field) {
    if (field->is_float) return get_float(in);
    uint32_t code = get_golomb(in);
    if (field->size == sizeof(int64_t)) return (int64_t)((uint64_t)get_golomb(in) << 32 | code);
    return field->low < 0 ? unzigzag(code) : (int64_t)code;
}

static void put_snapshot(Writer *out, const World *world) {
    put_fixed(out, world->map->hash, 8);
    Encoder encoder = {{put_field}, {.out = out}};
    world_visit_fields(world, &encoder.visitor);
    put_bits_end(&encoder.bits);
}

uint8_t *snapshot_encode(const World *world, size_t *size) {
    Writer measure = {0};
    put_snapshot(&measure, world);
    Writer out = {measure.size <= SNAPSHOT_LIMIT ? malloc(measure.size) : NULL, 0};
    if (out.bytes) put_snapshot(&out, world);
    *size = out.size;
    return out.bytes;
}

// What a field held before the snapshot changed it.
typedef struct {
    int64_t value;
    void *at;
    uint8_t size;
    bool is_float;
} Change;

// It reads straight into the world, and keeps an undo log for a snapshot that turns out to be bad.
typedef struct {
    FieldVisitor visitor;
    BitReader bits;
    Change *changes;
    size_t change_count, capacity;
    bool out_of_memory;
} Decoder;

static bool note_change(Decoder *decoder, const Field *field) {
    if (decoder->change_count == decoder->capacity) {
        size_t capacity = decoder->capacity ? 2 * decoder->capacity : FIRST_UNDO_CAPACITY;
        Change *changes = realloc(decoder->changes, capacity * sizeof *changes);
        decoder->out_of_memory = !changes;
        if (!changes) return false;
        decoder->changes = changes;
        decoder->capacity = capacity;
    }
    decoder->changes[decoder->change_count++] =
        (Change){field_value(field), field->at, (uint8_t)field->size, field->is_float};
    return true;
}

static void undo(Decoder *decoder) {
    while (decoder->change_count > 0) {
        const Change *change = &decoder->changes[--decoder->change_count];
        field_set(&(Field){change->at, change->size, .is_float = change->is_float}, change->value);
    }
}

static void get_field(FieldVisitor *visitor, const Field *field) {
    Decoder *decoder = (Decoder *)visitor;
    Cursor *in = decoder->bits.in;
    if (in->faulty) return;
    int64_t value = get_value(&decoder->bits, field);
    in->faulty |= !field_allows(field, value);
    if (in->faulty || value == field_value(field)) return;
    in->faulty = !note_change(decoder, field);
    if (!in->faulty) field_set(field, value);
}

// Sets what a snapshot leaves out. Nothing seems to move before the next tick.
static void resume(World *world) {
    world->event_count = 0;
    memcpy(world->triggers.previous_moved, world->triggers.moved, sizeof world->triggers.moved);
    for (int slot = 0; slot <= PLAYER_LIMIT; slot++) {
        Player *player = slot < PLAYER_LIMIT ? &world->players[slot] : &world->entrant;
        player->previous_position = player->position;
        player->previous_level = player->level;
        player->previous_view_lag = player->view_lag;
    }
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        enemy_stop_interpolation(enemy);
        enemy_grid_place(world, enemy);
    }
    for (Missile *missile = world->missiles; missile < world->missiles + world->missile_count; missile++) {
        missile->previous_position = missile->position;
        missile->previous_level = missile->level;
    }
    for (int i = 0; i < world->door_count; i++) world->doors[i].previous_openness = world->doors[i].openness;
    for (int i = 0; i < world->secret_count; i++)
        world->secrets[i].previous_offset = world->secrets[i].offset;
}

const char *snapshot_decode(World *world, const uint8_t *bytes, size_t size) {
    if (size > SNAPSHOT_LIMIT) return "this snapshot is larger than the limit of 4 MiB";
    Cursor in = {bytes, bytes + size, false};
    if (get_fixed(&in, 8) != world->map->hash && !in.faulty) return "this snapshot is of another map";
    Decoder decoder = {{get_field}, .bits = {.in = &in}};
    world_visit_fields(world, &decoder.visitor);
    bool is_sound = !in.faulty && in.at == in.end && world_is_consistent(world);
    if (is_sound)
        resume(world);
    else
        undo(&decoder);
    free(decoder.changes);
    if (decoder.out_of_memory) return "there is not enough memory for this snapshot";
    return is_sound ? NULL : "this snapshot is damaged: its contents do not add up";
}
