// What one ray meets on its way to a wall, kept as grid lines and not as distances. Two rays with the same
// trace have it in common with every ray between them, so most columns need no ray of their own.
#pragma once

#include "render/projection.h"
#include "render/render_map.h"

// A ray sees through this many grates and windows, and this many changes of ground; farther ones are left
// out.
enum { PANE_LIMIT = 16, BOUNDARY_LIMIT = 96 };

// A line across the map, at right angles to `axis`.
typedef struct {
    Axis axis;
    float inverse_distance; // one over how far along that axis it is from the eye
} GridLine;

// An upright surface, one cell wide.
typedef struct {
    GridLine line;
    float start; // where the eye is along it, in cells from its low end
    const Material *material;
} Face;

// Where the floor or the ceiling changes.
typedef struct {
    GridLine line;
    const Ground *beyond;
} Boundary;

typedef struct {
    Face wall;
    const Ground *ground; // under the eye
    int pane_count, boundary_count;
    uint64_t near_misses;   // a hash of the panes that it passed within their cell, and on which side
    Face panes[PANE_LIMIT]; // nearest first, like the boundaries
    Boundary boundaries[BOUNDARY_LIMIT];
} Trace;

void trace_cast(Trace *trace, const RenderMap *render_map, const World *world, const View *view, Vec2 ray);
bool trace_equal(const Trace *a, const Trace *b);

// The last column of the frame that would show this face if nothing hid it.
int face_last_column(const Face *face, const Projection *projection);

// One over the distance at which the ray crosses the line.
ALWAYS_INLINE float line_inverse_distance(GridLine line, Vec2 ray) {
    return float_clamp((line.axis == AXIS_X ? ray.x : ray.y) * line.inverse_distance, 1e-5f, 1e3f);
}

// Whether the viewer has the face's high end on their right.
ALWAYS_INLINE bool face_rises_to_the_right(const Face *face) {
    return (face->line.axis == AXIS_X) == (face->line.inverse_distance > 0);
}

// Where the ray meets the face, from 0 at the viewer's left to 1 at the right.
ALWAYS_INLINE float face_across(const Face *face, Vec2 ray, float distance) {
    float along = face->start + (face->line.axis == AXIS_X ? ray.y : ray.x) * distance;
    return face_rises_to_the_right(face) ? along : 1 - along;
}
