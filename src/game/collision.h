// Bodies are upright cylinders, less than a cell wide. Whatever stops them fills its cell, but for a solid
// decoration, which is round. A body stands on the highest floor that it overlaps, and one that fits where it
// is still fits after any move. Moves keep its level; body_settle changes that, once a tick.
#pragma once

#include "game/terrain.h"

#define PILLAR_RADIUS 0.35f
#define GRAVITY 14.0f // cells a second, each second

typedef struct {
    Vec2 position;
    float radius;
    float level;      // of its feet
    float fall_speed; // in cells a tick; 0 on the floor, and only there can it step up
    bool flies;       // to it, the top of a low wall is one more floor
} Body;

// One that stands on the floor of the cell that its middle is in.
static inline Body body_standing(const Terrain *terrain, Vec2 position, float radius) {
    return (Body){position, radius, terrain_heights(terrain, cell_of(position)).floor, 0, false};
}

bool body_fits(const Terrain *terrain, Body body);
bool body_overlaps(Vec2 position, float radius, Cell cell);
// The point of a cell, nearest to the body, at which it is clear of all the cell's sides.
Vec2 body_clamp_into(Body body, Cell cell);
// Stands it at its position, or at the nearest with room within three cells. False if there is none.
bool body_find_room(const Terrain *terrain, Body *body);

// Where the body ends up, sliding along whatever is in its way.
Vec2 body_move(const Terrain *terrain, const Body *body, Vec2 step);
// Whether a body on the floor would go over a ledge by moving there.
bool body_would_drop(const Terrain *terrain, Body body, Vec2 position);
// The level of the highest floor under it.
float body_floor(const Terrain *terrain, Body body);
// The cell that it stands in: that of its middle, unless that hangs over a ledge.
Cell body_cell(const Terrain *terrain, Body body);
// A tick of following a floor at this level: a step up or down at once, and a fall beyond that.
void body_settle(Body *body, float floor);

// Whether those at two levels are near enough in height to strike, catch or take one another.
static inline bool levels_in_reach(float a, float b) {
    return fabsf(a - b) <= 0.5f;
}

static inline bool levels_overlap(float a, float b) {
    return fabsf(a - b) < BODY_HEIGHT;
}

// Slows a push by a tick.
static inline Vec2 knockback_decay(Vec2 push) {
    return vec_scale(push, vec_length(push) > 0.005f ? KNOCKBACK_DECAY : 0);
}

enum { BODY_CELLS = 4 };

// The cells that a body can reach into: its own, the two beside it, and last the one across their corner.
static inline void body_cells(Vec2 position, Cell cells[BODY_CELLS]) {
    Cell own = cell_of(position);
    Vec2 middle = cell_middle(own);
    int x = own.x + (position.x < middle.x ? -1 : 1), y = own.y + (position.y < middle.y ? -1 : 1);
    cells[0] = own;
    cells[1] = (Cell){x, own.y};
    cells[2] = (Cell){own.x, y};
    cells[3] = (Cell){x, y};
}
