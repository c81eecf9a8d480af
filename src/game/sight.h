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

typedef struct {
    Vec2 position;
    float level;
} Point;

static inline Point player_eye(const Player *player) {
    return (Point){player->position, player->level + EYE_HEIGHT};
}

static inline Point enemy_eye(const Enemy *enemy) {
    return (Point){enemy->position, enemy->level + EYE_HEIGHT};
}

static inline Point eye_standing(const Terrain *terrain, Vec2 position) {
    return (Point){position, terrain_heights(terrain, cell_of(position)).floor + EYE_HEIGHT};
}

// The height that a line gains in each cell of its way.
static inline float slope_of(float rise, float distance) {
    return rise / float_max(distance, 0.1f);
}

// The share of the way from one point to another that is free, 1 for all of it. `stops` is STOPS_SIGHT or
// STOPS_SHOTS, which meet a door or window at its pane.
float sight_trace(const World *world, Point from, Point to, unsigned stops);
bool sight_is_clear(const World *world, Point from, Point to, unsigned stops);

// The share of a straight walk that is free: it ends at any cell that stops bodies, and at any ledge.
float walk_trace(const Terrain *terrain, Vec2 from, Vec2 to);
