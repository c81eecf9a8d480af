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
} RenderFixture;

int fixture_open(void **state);
int fixture_close(void **state);
#define RENDER_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

// Writes an XPM from its pixels, row by row.
void fixture_picture(const char *path, int width, int height, const Color *pixels);
void fixture_plain_picture(const char *path, Color color);
void fixture_load(RenderFixture *fixture, const char *text);

// Fails if any pixel is left undrawn.
void fixture_draw(RenderFixture *fixture, int width, int height);
// Opaque.
Color fixture_pixel(const RenderFixture *fixture, int x, int y);
int fixture_count(const RenderFixture *fixture, Color color);
