#include "app/run.h"

#include "base/numbers.h"

bool run_begin(Run *run, const Map *map, const char *name, Difficulty difficulty, Extras extras) {
    (void)name, (void)extras;
    run->world = world_new(map, difficulty);
    run->hud = run->world ? hud_new(run->world) : NULL;
    return run->hud != NULL;
}

void run_end(Run *run) {
    if (run->hud) hud_free(run->hud);
    if (run->world) world_free(run->world);
    *run = (Run){0};
}

void run_tick(Run *run, Command command) {
    World *world = run->world;
    world_tick(world, command);
    hud_observe(run->hud, world);
    for (int i = 0; i < world->event_count; i++) run->shots += world->events[i].kind == EVENT_SHOT;
}

static bool find_nearest_floor(const Map *map, Cell from, Cell *nearest) {
    int64_t least = INT64_MAX;
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            int64_t x = cell.x - from.x, y = cell.y - from.y;
            if (x * x + y * y >= least || map_tile(map, cell)->kind != TILE_FLOOR) continue;
            least = x * x + y * y;
            *nearest = cell;
        }
    }
    return least < INT64_MAX;
}

bool run_place(Run *run, Vec2 position, Angle angle) {
    World *world = run->world;
    Cell from = cell_of(
        (Vec2){float_clamp(position.x, 0, MAP_SIDE_LIMIT), float_clamp(position.y, 0, MAP_SIDE_LIMIT)});
    Cell floor = from;
    bool placed =
        world_place_player(world, position, angle) || (find_nearest_floor(world->map, from, &floor) &&
                                                       world_place_player(world, cell_middle(floor), angle));
    if (placed) run->recorded = false;
    return placed;
}

bool run_catch_up(Run *run, const Run *old) {
    return run_place(run, old->world->player.position, old->world->player.angle);
}
