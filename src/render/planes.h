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

// The part of the panorama that a ray sees: which column, and where it lies on the screen.
const Color *planes_sky_column(const Material *sky, const Projection *projection, Vec2 ray, Extent *extent);
