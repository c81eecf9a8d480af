// Hashes field by field, so that neither padding nor the width of a pointer can make platforms differ.
#include "base/hash.h"
#include "game/world_fields.h"

static void add(uint64_t *hash, int64_t value) {
    *hash = hash_mix(*hash, (uint64_t)value);
}

static void add_float(uint64_t *hash, float value) {
    add(hash, float_bits(value));
}

static void add_vec(uint64_t *hash, Vec2 v) {
    add_float(hash, v.x);
    add_float(hash, v.y);
}

#define ADD_INTEGERS(hash, ...) (*(hash) = HASH_ALL(*(hash), __VA_ARGS__))

// From here to the end of world_recording_hash, the fields and their order are a stored format.
static void add_player(uint64_t *hash, const Player *player) {
    add_vec(hash, player->position);
    add_float(hash, player->walked);
    ADD_INTEGERS(hash, player->angle, player->health, player->ammo[WEAPON_BELLOWS], player->keys,
                 hashed_weapons(player->weapons), hashed_weapon(player->weapon), player->reload,
                 player->invulnerable_until, player->held);
}

static void add_enemy(uint64_t *hash, const Enemy *enemy) {
    add_vec(hash, enemy->position);
    add_vec(hash, enemy->knockback);
    add_float(hash, enemy->suspicion);
    ADD_INTEGERS(hash, enemy->angle, enemy->pose, enemy->pose_ticks, enemy->health, enemy->alert, enemy->ai,
                 enemy->waypoint.x, enemy->waypoint.y, enemy->heading, enemy->goal.x, enemy->goal.y,
                 enemy->wait, enemy->cooldown, enemy->tracking, enemy->door_ticks, enemy->phase);
}

static void add_match(uint64_t *hash, const World *world) {
    ADD_INTEGERS(hash, world->match.mode, world->clock, world->winner);
    for (const Player *player = world->players; player < world->players + PLAYER_LIMIT; player++) {
        add_player(hash, player);
        ADD_INTEGERS(hash, player->present, player->score, player->falls);
    }
}

uint64_t world_recording_hash(const World *world) {
    uint64_t hash = world->map->hash;
    ADD_INTEGERS(&hash, world->tick, world->outcome, world->difficulty, (int64_t)world->random.state,
                 world->medals_taken, world->secrets_found, world->bosses_left, world->missile_count);
    add_player(&hash, &world->players[0]);
    for (const Door *door = world->doors; door < world->doors + world->door_count; door++) {
        add_float(&hash, door->openness);
        ADD_INTEGERS(&hash, door->opening, door->close_in);
    }
    for (int i = 0; i < world->secret_count; i++) add_vec(&hash, world->secrets[i].offset);
    for (int i = 0; i < world->item_count; i++) add(&hash, world->items[i].taken);
    for (int i = 0; i < world->enemy_count; i++) add_enemy(&hash, &world->enemies[i]);
    for (int i = 0; i < world->missile_count; i++) {
        add_vec(&hash, world->missiles[i].position);
        add_vec(&hash, world->missiles[i].velocity);
    }
    if (world->match.mode != MODE_ALONE) add_match(&hash, world);
    return hash;
}

typedef struct {
    FieldVisitor visitor;
    uint64_t hash;
} Hasher;

static void add_field(FieldVisitor *visitor, const Field *field) {
    add(&((Hasher *)visitor)->hash, field_value(field));
}

uint64_t world_hash(const World *world) {
    Hasher hasher = {{add_field}, world->map->hash};
    world_visit_fields(world, &hasher.visitor);
    return hasher.hash;
}
