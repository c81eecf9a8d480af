// Hashes field by field, so that neither padding nor the width of a pointer can make platforms differ.
#include "base/hash.h"
#include "game/world.h"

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
    return hash;
}

static void add_indexes(uint64_t *hash, const int *indexes, int count) {
    add(hash, count);
    for (int i = 0; i < count; i++) add(hash, indexes[i]);
}

static void add_route(uint64_t *hash, const Route *route) {
    ADD_INTEGERS(hash, route->goal.x, route->goal.y, route->next.x, route->next.y, route->taken, route->count,
                 route->planned);
    for (int i = 0; i < route->count; i++) ADD_INTEGERS(hash, route->steps[i].x, route->steps[i].y);
}

static void add_triggers(uint64_t *hash, const World *world) {
    const Map *map = world->map;
    add(hash, world->exit_tile);
    for (int i = 0; i < map->wired_count; i++) {
        const TileState *state = &world->triggers.tiles[map->wired[i]];
        ADD_INTEGERS(hash, state->causes_left, state->fire_in, state->return_in, state->changed,
                     state->has_roused, state->phases_begun, state->phases_fired,
                     world->triggers.moved[map->wired[i]]);
    }
    for (int i = 0; i < map->wired_cell_count; i++) add(hash, world->wired_flags[i]);
}

uint64_t world_hash(const World *world) {
    uint64_t hash = world_recording_hash(world);
    const Player *player = &world->players[0];
    ADD_INTEGERS(&hash, player->reload_length, player->last_hit.kind, player->last_hit.enemy,
                 player->stood_on, player->floor_hurts_at);
    add_triggers(&hash, world);
    add_vec(&hash, player->knockback);
    add_vec(&hash, (Vec2){player->level, player->fall_speed});
    add_vec(&hash, (Vec2){player->view_lag, player->previous_view_lag});
    for (WeaponId id = 0; id < WEAPON_LIMIT; id++) add(&hash, player->ammo[id]);
    ADD_INTEGERS(&hash, world->treasure_total, world->treasure_taken, world->drop_count,
                 world->earlier_ticks);
    ADD_INTEGERS(&hash, world->door_count, world->secret_count, world->enemy_count, world->item_count,
                 world->medal_count, world->exit_count, world->path_budget, world->path_turn);
    add_indexes(&hash, world->active_doors, world->active_door_count);
    add_indexes(&hash, world->active_secrets, world->active_secret_count);
    add_indexes(&hash, world->crowd, world->crowd_count);
    for (const Door *door = world->doors; door < world->doors + world->door_count; door++)
        ADD_INTEGERS(&hash, door->active, door->occupied_at);
    for (const Secret *secret = world->secrets; secret < world->secrets + world->secret_count; secret++)
        ADD_INTEGERS(&hash, secret->way, secret->travel, secret->moved);
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        add_float(&hash, enemy->walked);
        add_vec(&hash, (Vec2){enemy->level, enemy->fall_speed});
        ADD_INTEGERS(&hash, enemy->pose_length, enemy->full_health, enemy->sees, enemy->has_direct_path,
                     enemy->drop_taken, enemy->dormant, enemy->attacks, enemy->special, enemy->steady_until,
                     enemy->hit_at, enemy->dazed, enemy->is_young);
        add_vec(&hash, enemy->aim);
        add_float(&hash, enemy->aim_level);
        add_route(&hash, &enemy->route);
    }
    for (const Missile *missile = world->missiles; missile < world->missiles + world->missile_count;
         missile++) {
        add_vec(&hash, (Vec2){missile->level, missile->climb});
        ADD_INTEGERS(&hash, missile->left, missile->thrower, missile->weapon, missile->damage);
    }
    for (const Puff *puff = world->puffs; puff < world->puffs + PUFF_LIMIT; puff++) {
        add_vec(&hash, puff->position);
        add_vec(&hash, (Vec2){puff->level, puff->radius});
        ADD_INTEGERS(&hash, puff->left, puff->kind);
    }
    const Terrain *terrain = &world->terrain;
    for (int i = 0; i < terrain->dynamic_count; i++) add(&hash, terrain->cells[terrain->dynamic[i]]);
    return hash;
}
