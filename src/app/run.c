#include "app/run.h"

#include "base/numbers.h"
#include "replay/replay.h"

bool run_begin(Run *run, const Map *map, const char *name, Difficulty difficulty, Extras extras) {
    run->world = world_new(map, difficulty);
    run->hud = run->world ? hud_new(run->world) : NULL;
    return run->hud && replay_begin(&run->recording, run->world, name, extras);
}

void run_end(Run *run) {
    if (run->hud) hud_free(run->hud);
    if (run->world) world_free(run->world);
    recording_free(&run->recording);
    *run = (Run){0};
}

void run_tick(Run *run, Command command) {
    World *world = run->world;
    replay_tick(&run->recording, world, command);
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
    run->placed |= placed;
    return placed;
}

bool run_catch_up(Run *run, const Run *earlier) {
    const World *now = run->world, *then = earlier->world;
    // A trigger that was pulled with empty hands must not fire a weapon that has been switched on since.
    int ignored = then->player.weapon == WEAPON_NONE ? BUTTON_FIRE | BUTTON_SWITCH : 0;
    for (int tick = 0; tick < earlier->recording.ticks; tick++) {
        Command command = earlier->recording.commands[tick];
        command.buttons &= (uint8_t)~ignored;
        run_tick(run, command);
    }
    return now->outcome == then->outcome && now->player.angle == then->player.angle &&
           vec_length(vec_sub(now->player.position, then->player.position)) == 0;
}

bool run_finish_recording(Run *run) {
    return run->world && !run->placed && replay_finish(&run->recording, run->world);
}
