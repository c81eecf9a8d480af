// A grid of tiles while it is being read, padded with outside cells so that neighbours need no bounds check.
// A flood fill finds what is outside, and a breadth-first search whether the player can get there.
#pragma once

#include "map/reader/reader.h"

typedef struct {
    int width, height, stride;
    uint8_t *cells;
    uint8_t *marks; // of the search, in an order of its own; NULL unless one was needed
    int start;      // 0 for none
    int hole;       // the nearest cell from which the player can step outside; 0 for none
    bool has_spaces;
    bool is_open; // some floor touches the outside, in or out of the player's reach
} PaddedGrid;

// These return false when memory runs out.
bool padded_grid_init(PaddedGrid *grid, int width, int height);
// Turns the spaces that connect to the border into outside, then looks for a leak.
bool padded_grid_find_leak(PaddedGrid *grid, const Reader *reader);
bool padded_grid_leak_path(const PaddedGrid *grid, Leak *leak, Arena *arena);
void padded_grid_free(PaddedGrid *grid);

static inline int padded_index(const PaddedGrid *grid, Cell cell) {
    return (cell.y + 1) * grid->stride + cell.x + 1;
}

static inline Cell padded_cell(const PaddedGrid *grid, int index) {
    return (Cell){index % grid->stride - 1, index / grid->stride - 1};
}

static inline int padded_step(const PaddedGrid *grid, Compass way) {
    return way == NORTH ? -grid->stride : way == SOUTH ? grid->stride : way == EAST ? 1 : -1;
}

// The first cell after `index` that is inside and touches the outside, or 0. Start from 0.
int padded_grid_next_edge(const PaddedGrid *grid, int index);
// The side on which an edge cell touches the outside.
Compass padded_grid_open_side(const PaddedGrid *grid, int index);
// Whether the search for a leak has got there from the start.
bool padded_grid_is_reached(const PaddedGrid *grid, int index);
