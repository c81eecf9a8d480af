#include "game/world_check.h"

#include "game/enemies.h"
#include "game/secrets.h"

#include <stdlib.h>

// A list of active things has room for each of them once.
static bool are_distinct(const int *indexes, int count, int things) {
    bool *seen = calloc((size_t)things + 1, sizeof *seen);
    bool distinct = seen;
    for (int i = 0; i < count && distinct; i++) {
        distinct = !seen[indexes[i]];
        seen[indexes[i]] = true;
    }
    free(seen);
    return distinct;
}

static bool doors_are_consistent(const World *world) {
    int active = 0;
    for (int i = 0; i < world->door_count; i++) active += world->doors[i].active;
    for (int i = 0; i < world->active_door_count; i++)
        if (!world->doors[world->active_doors[i]].active) return false;
    return active == world->active_door_count &&
           are_distinct(world->active_doors, world->active_door_count, world->door_count);
}

static bool secret_is_on_its_track(const World *world, const Secret *secret) {
    Cell cell = secret->home;
    for (int i = 0; i < secret->travel; i++) {
        cell = cell_toward(cell, secret->way);
        if (map_tile(world->map, cell)->kind != TILE_FLOOR) return false;
    }
    Vec2 offset = secret_offset(secret);
    return secret->offset.x == offset.x && secret->offset.y == offset.y;
}

static bool secrets_are_consistent(const World *world) {
    for (int i = 0; i < world->secret_count; i++)
        if (!secret_is_on_its_track(world, &world->secrets[i])) return false;
    for (int i = 0; i < world->active_secret_count; i++)
        if (world->secrets[world->active_secrets[i]].travel == 0) return false;
    return are_distinct(world->active_secrets, world->active_secret_count, world->secret_count);
}

// Its wiring and its flags in the terrain are found by its cell, so nothing may move it from there.
static bool prop_stays_put(const World *world, const Enemy *prop) {
    return map_tile(world->map, cell_of(prop->position)) == prop->tile && prop->knockback.x == 0 &&
           prop->knockback.y == 0 && !prop->alert && prop->pose != POSE_ATTACK;
}

static bool enemies_are_consistent(const World *world) {
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
        if (enemy_def(enemy)->is_prop && !prop_stays_put(world, enemy)) return false;
    return true;
}

// The index of an enemy is 0 also in a map that has none.
static bool names_no_missing_enemy(const World *world) {
    if (world->enemy_count > 0) return true;
    for (int i = 0; i < world->missile_count; i++)
        if (world->missiles[i].weapon == WEAPON_NONE) return false;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        if (attack_has_enemy(world->players[slot].last_hit)) return false;
    return !attack_has_enemy(world->entrant.last_hit);
}

static bool pickups_are_items(const World *world) {
    for (int i = 0; i < world->pickup_count; i++)
        if (world->map->tiles[world->pickups[i].tile].kind != TILE_ITEM) return false;
    return true;
}

bool world_is_consistent(const World *world) {
    return terrain_suits_map(&world->terrain, world->map) && doors_are_consistent(world) &&
           secrets_are_consistent(world) && enemies_are_consistent(world) && names_no_missing_enemy(world) &&
           pickups_are_items(world);
}
