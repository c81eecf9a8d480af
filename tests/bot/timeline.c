#include "bot/timeline.h"

#include "game/doors.h"
#include "game/floors.h"
#include "game/triggers.h"

#include <string.h>

bool wiring_is_busy(const World *world) {
    const Map *map = world->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *tile = &map->tiles[map->wired[i]];
        const TileState *state = &world->triggers.tiles[map->wired[i]];
        if (state->fire_in || state->return_in || (tile->moves && !floor_has_arrived(world, tile)))
            return true;
    }
    return false;
}

void wiring_advance(World *world, Ticks ticks) {
    world->awake_count = 0;
    for (; ticks > 0 && (wiring_is_busy(world) || world->active_door_count > 0); ticks--) {
        world->tick++;
        world->event_count = 0;
        doors_tick(world);
        triggers_tick(world);
    }
}

static void add_moment(Timeline *timeline, const World *world) {
    Moment *moment = &timeline->moments[timeline->count++];
    memcpy(moment->moved, world->triggers.moved, sizeof moment->moved);
    for (int i = 0; i < world->map->tile_count; i++) moment->changed[i] = world->triggers.tiles[i].changed;
    moment->is_last = timeline->count == MOMENT_LIMIT || !wiring_is_busy(world);
}

void timeline_start(Timeline *timeline, const World *world) {
    timeline->world = world;
    timeline->count = 0;
    add_moment(timeline, world);
}

const Moment *timeline_at(Timeline *timeline, Ticks ticks) {
    int index = ticks / MOMENT_TICKS;
    while (timeline->count <= index && !timeline->moments[timeline->count - 1].is_last) {
        if (timeline->count == 1) world_copy(timeline->copy, timeline->world);
        wiring_advance(timeline->copy, MOMENT_TICKS);
        add_moment(timeline, timeline->copy);
    }
    return &timeline->moments[int_min(index, timeline->count - 1)];
}
