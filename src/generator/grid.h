// The grid of symbols that the generator draws on, and the ways to fill it.
#pragma once

#include "base/random.h"
#include "base/vec.h"
#include "generator/themes.h"

#include <stdio.h>

typedef struct {
    int width, height;
    char *rows; // each ends in a newline; all wall at first
    Random random;
} Grid;

static inline char *grid_at(const Grid *grid, Cell cell) {
    return &grid->rows[cell.y * (grid->width + 1) + cell.x];
}

// The caller frees `rows`, which is NULL if memory runs out.
Grid grid_new(int width, int height, Random random);

void maze_carve(Grid *grid);
// False when memory runs out.
bool layout_build(Grid *grid, const ThemeDef *theme);
// Writes all of the map but its name. False when memory runs out.
bool tide_write(Grid *grid, FILE *out);
