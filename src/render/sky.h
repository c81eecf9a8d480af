// Draws the sky. In a map without one, a gap to the outside has the ceiling's colour.
#pragma once

#include "render/batch.h"
#include "render/draw_context.h"

void sky_draw(const DrawContext *context, const Batch *batch);
void sky_draw_column(const DrawContext *context, Color *column, Vec2 ray, int from, int to);

typedef struct {
    const Color *texels;
    int count;
    Extent extent; // where it lies on the screen
} SkyColumn;

// The part of the sky that a ray sees.
SkyColumn sky_column(const Material *sky, const Projection *projection, Vec2 ray, float seconds);
