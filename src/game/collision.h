// Bodies are discs, less than a cell wide. Whatever stops them fills its cell, but for a solid decoration,
// which is round. A body that fits where it is still fits after any move.
#pragma once

#include "game/terrain.h"

#define PILLAR_RADIUS 0.35f

bool body_fits(const Terrain *terrain, Vec2 position, float radius);
bool body_overlaps(Vec2 position, float radius, Cell cell);
// Where the body ends up, sliding along whatever is in its way.
Vec2 body_move(const Terrain *terrain, Vec2 position, float radius, Vec2 step);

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
