// A sandbox with a renderer: write pictures, load a map, and look at it.
#pragma once

#include "render/renderer.h"
#include "unit/support/sandbox.h"

typedef struct {
    Sandbox *sandbox;
    Renderer *renderer;
    World *world;
    View view; // from the start, with a right angle of view
    Frame frame;
} Studio;

int studio_open(void **state);
int studio_close(void **state);
#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, studio_open, studio_close)

// Writes an XPM from its pixels, row by row.
void studio_picture(const char *path, int width, int height, const Color *pixels);
void studio_plain_picture(const char *path, Color color);
void studio_load(Studio *studio, const char *text);

// Fails if any pixel is left undrawn.
void studio_draw(Studio *studio, int width, int height);
// Opaque.
Color studio_pixel(const Studio *studio, int x, int y);
int studio_count(const Studio *studio, Color color);
