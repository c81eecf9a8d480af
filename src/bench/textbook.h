// The renderer of the tutorials: scalar, row-major, one ray a column. It is the tests' oracle and the
// benchmark's baseline, and no part of the game. It shares the game's textures, light look-up and list of
// sprites, and leaves out mipmaps, the shadow at a wall's edges, sliding secret walls and holes in walls.
#pragma once

#include "render/renderer.h"

typedef struct {
    Color *pixels; // row by row
    int width, height, pitch;
    // Floors and ceilings look up their light no more often than the game's renderer does, and do not blend
    // it. That makes the benchmark fair; the oracle looks up every pixel.
    bool coarse_light;
} TextbookTarget;

// The renderer must have the world's map loaded.
void textbook_draw(Renderer *renderer, const World *world, const View *view, const TextbookTarget *target);
