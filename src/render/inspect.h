// The numbers behind one column of the picture, from the renderer's own ray caster, for people learning how
// it works.
#pragma once

#include "render/renderer.h"

enum { INSPECT_STEP_LIMIT = 256 };

typedef struct {
    Cell cell;  // the cell stepped into
    Axis axis;  // the axis stepped along
    Vec2 sides; // the side distances that were compared
} RayStep;

typedef struct {
    Vec2 direction; // its part along the view direction is 1, so distances along it are perpendicular ones
    Vec2 deltas;    // the distance from one grid line to the next
    RayStep steps[INSPECT_STEP_LIMIT];
    int step_count; // all of them, though only the first are kept
    Vec2 hit;
    float distance;
    int texture_column, texture_width;
    float wall_height; // in pixels
} RayReport;

// Column `x` of a frame `width` wide.
void inspect_ray(const Renderer *renderer, const World *world, const View *view, int x, int width,
                 RayReport *report);
