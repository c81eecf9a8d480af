// Straight lines through the world, for looks, shots and reaching out to use something.
#pragma once

#include "game/world.h"

// Visits the cells along a line, each beside the last. Distances are in lengths of the direction.
typedef struct {
    Cell cell, step;
    float entered; // the distance at which the line came into `cell`
    Vec2 next, stride;
} GridWalk;

GridWalk grid_walk_start(Vec2 from, Vec2 direction);
// Returns the way it went.
Compass grid_walk_step(GridWalk *walk);

// The share of the way from one place to another that is free, 1 for all of it. `stops` is STOPS_SIGHT or
// STOPS_SHOTS, which meet a door or window at its pane, or STOPS_BODIES, which meets whole cells.
float sight_trace(const World *world, Vec2 from, Vec2 to, unsigned stops);

static inline bool sight_is_clear(const World *world, Vec2 from, Vec2 to, unsigned stops) {
    return sight_trace(world, from, to, stops) >= 1;
}
