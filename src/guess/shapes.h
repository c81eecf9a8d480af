// Where the cells of each symbol stand in a map's grid, which tells doors and walls from sprites.
#pragma once

#include "map/load.h"

typedef struct {
    int cells, in_outer_wall;
    int in_doorways; // between two walls, with a way through
    int in_runs;     // beside a wall or a cell of their own kind, on two sides or more
    bool seals;      // as a wall, it would cut floor off from the start
} Shape;

// By tile. False when memory runs out.
bool shapes_measure(const LoadedMap *loaded, Shape shapes[MAP_TILE_LIMIT]);
