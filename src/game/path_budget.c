#include "game/path_budget.h"

#include "base/numbers.h"

enum { PATH_CELLS_A_TICK = 2048 };

void path_budget_begin_tick(World *world) {
    world->path_budget = int_min(world->path_budget + PATH_CELLS_A_TICK, PATH_CELLS_A_TICK);
    world->first_waiting = world->enemy_count;
    flood_clear(world->paths);
}

void path_budget_end_tick(World *world) {
    world->path_turn = world->first_waiting < world->enemy_count ? world->first_waiting : 0;
}

bool path_budget_search(World *world, int enemy, Cell from, Cell goal) {
    if (!route_needs_search(world->paths, &world->terrain, from, goal)) return true;
    if (enemy < world->path_turn) return false;
    if (world->path_budget <= 0) {
        world->first_waiting = int_min(world->first_waiting, enemy);
        return false;
    }
    world->path_budget -= route_search(world->paths, &world->terrain, from, goal);
    return true;
}
