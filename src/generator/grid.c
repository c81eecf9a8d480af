#include "generator/grid.h"

#include <stdlib.h>
#include <string.h>

Grid grid_new(int width, int height, Random random) {
    size_t size = (size_t)(width + 1) * (size_t)height;
    Grid grid = {width, height, calloc(size + 1, 1), random};
    if (!grid.rows) return grid;
    memset(grid.rows, SYMBOL_WALL, size);
    for (int y = 0; y < height; y++) *grid_at(&grid, (Cell){width, y}) = '\n';
    return grid;
}
