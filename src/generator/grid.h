// The grid of symbols that the generator draws on, and the two ways to fill it.
#pragma once

#include "base/random.h"
#include "base/vec.h"
#include "generator/themes.h"

typedef struct {
    int width, height;
    char *rows; // each ends in a newline; all wall at first
    Random random;
} Grid;

static inline char *grid_at(const Grid *grid, Cell cell) {
    return &grid->rows[cell.y * (grid->width + 1) + cell.x];
}

void maze_carve(Grid *grid);
// False when memory runs out.
bool layout_build(Grid *grid, const ThemeDef *theme);
