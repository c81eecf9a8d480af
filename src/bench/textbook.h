// The renderer of the tutorials: scalar, row-major, one ray a column. It is the tests' oracle and the
// benchmark's baseline, and no part of the game. It shares the game's textures, light look-up and list of
// sprites, and leaves out mipmaps, the shadow at a wall's edges, sliding secret walls and holes in walls.
#pragma once

#include "render/renderer.h"

// `rows` holds width * height pixels. The renderer must have the world's map loaded.
void textbook_draw(Renderer *renderer, const World *world, const View *view, Color *rows, int width,
                   int height);
