#include "game/floors.h"

#include "game/enemies.h"
#include "game/enemy_grid.h"

bool floor_has_arrived(const World *world, const Tile *tile) {
    return world->triggers.moved[tile - world->map->tiles] ==
           (world_has_changed(world, tile) ? tile->wiring.travel_ticks : 0);
}

static bool is_over(const World *world, const Body *body, const Tile *tile) {
    Cell cells[BODY_CELLS];
    body_cells(body->position, cells);
    for (int i = 0; i < BODY_CELLS; i++)
        if (map_tile(world->map, cells[i]) == tile && body_overlaps(body->position, body->radius, cells[i]))
            return true;
    return false;
}

// Follows the floor. A body on its edge, whose head would meet the roof beside it, is moved wholly into its
// own cell. False if there is no room even so.
static bool ride(const Terrain *terrain, Body *body) {
    float floor = body_floor(terrain, *body);
    if (floor > body->level || (!body->flies && body->fall_speed == 0 && floor >= body->level - STEP_HEIGHT))
        body->level = floor;
    if (body_fits(terrain, *body)) return true;
    body->position = body_clamp_into(*body, cell_of(body->position));
    body->level = body_floor(terrain, *body);
    return body_fits(terrain, *body);
}

// Without `moves_them`, it only finds out whether all the living have room.
static bool carry_riders(World *world, const Tile *tile, bool moves_them) {
    for (unsigned rest = players_present(world); rest;) {
        Player *player = &world->players[slots_take(&rest)];
        Body body = player_body(player);
        if (!is_over(world, &body, tile)) continue;
        if (!ride(&world->terrain, &body)) return false;
        if (moves_them) player->position = body.position, player->level = body.level;
    }
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        Body body = enemy_body(enemy);
        if (!is_over(world, &body, tile)) continue;
        if (enemy_def(enemy)->is_prop)
            body.level = body_floor(&world->terrain, body);
        else if (!ride(&world->terrain, &body) && enemy_is_alive(enemy))
            return false;
        if (!moves_them) continue;
        enemy->position = body.position;
        enemy->level = body.level;
        enemy_grid_place(world, enemy);
    }
    return true;
}

void floor_tick(World *world, const Tile *tile) {
    ptrdiff_t index = tile - world->map->tiles;
    Ticks *moved = &world->triggers.moved[index], before = *moved;
    world->triggers.previous_moved[index] = before;
    if (floor_has_arrived(world, tile)) return;
    *moved += world_has_changed(world, tile) ? 1 : -1;
    if (carry_riders(world, tile, false))
        carry_riders(world, tile, true);
    else
        *moved = before;
}
