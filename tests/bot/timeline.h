// What the map's wiring will do if the player does nothing more: which doors will be open and where each lift
// will be. It runs the game's own triggers in a copy of the world, in which no enemy acts.
#pragma once

#include "game/world.h"

enum { MOMENT_TICKS = 15, MOMENT_LIMIT = 240 };

// Each is by tile.
typedef struct {
    Ticks moved[MAP_TILE_LIMIT];
    bool changed[MAP_TILE_LIMIT];
    bool is_last; // nothing is known to change after it
} Moment;

typedef struct {
    const World *world;
    World *copy;
    Moment moments[MOMENT_LIMIT];
    int count;
} Timeline;

// Its `copy` is a spare world of the same map.
void timeline_start(Timeline *timeline, const World *world);
// So many ticks from now. It looks no further ahead than it is asked to.
const Moment *timeline_at(Timeline *timeline, Ticks ticks);

// Whether a tag is still to fire, a floor to arrive, or something to change back.
bool wiring_is_busy(const World *world);
// Lets time pass for the wiring alone. The world is then only fit to be planned in.
void wiring_advance(World *world, Ticks ticks);
