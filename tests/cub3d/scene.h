// What a .cub file describes. Pixels are 0xRRGGBB, as in MiniLibX.
#pragma once

#include "base/vec.h"

#include <stdint.h>

typedef struct {
    int width, height;
    uint32_t *pixels;
} Bitmap;

typedef struct {
    char *texture_paths[COMPASS_POINTS];
    Bitmap textures[COMPASS_POINTS]; // the parser leaves these empty
    uint32_t floor, ceiling;
    char **rows; // they may differ in length
    int row_count;
    Cell start;
    Compass facing;
} Scene;

// A space beyond the rows.
char scene_cell(const Scene *scene, Cell cell);
void scene_free(Scene *scene);
