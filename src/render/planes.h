// Draws floors, ceilings and the sky, a span of one column at a time.
#pragma once

#include "render/draw_context.h"

// Call once a frame, first.
void planes_prepare(DrawContext *context);
// Works out the light on these rows along one ray, for it and its near neighbours to use.
void planes_light(DrawContext *context, Vec2 ray, int from, int to);

void planes_draw(const DrawContext *context, const Plane *plane, Color *column, Vec2 ray, int from, int to);
// Adds to rows of floor the mirror image of the wall that is already drawn above them.
void planes_reflect(Color *column, int wall_foot, float wall_height, int from, int to);
void planes_draw_sky(const DrawContext *context, Color *column, Vec2 ray, int from, int to);

typedef struct {
    const Color *texels;
    int count;
    Extent extent; // where it lies on the screen
} SkyColumn;

// The part of the sky that a ray sees.
SkyColumn planes_sky_column(const Material *sky, const Projection *projection, Vec2 ray, float seconds);
