// What one ray shows, from the top of the frame to the bottom: a list of spans, kept as grid lines and
// heights and not as rows. Two rays with the same trace have it in common with every ray between them, so
// most columns need no ray of their own.
#pragma once

#include "render/projection.h"
#include "render/render_map.h"

// A ray sees through this many grates and windows, and shows nearly this many spans; farther ones are left
// out.
enum { PANE_LIMIT = 16, SPAN_LIMIT = 240 };

// A line across the map, at right angles to `axis`.
typedef struct {
    Axis axis;
    float inverse_distance; // one over how far along that axis it is from the eye
} GridLine;

// A level line in the world. Like all heights here, `height` is in cells above the eye.
typedef struct {
    GridLine line;
    float height;
} Edge;

// An upright surface, one cell wide.
typedef struct {
    GridLine line;
    float start; // where the eye is along it, in cells from its low end
    // A face of storeys repeats its picture upward from `base`. Any other is stretched from `base` to `top`.
    float base, top;
    float floor, roof; // of the cell before it, which lights it; infinitely far where there is none
    int has_storeys, tile;
    const Material *material;
} Face;

typedef enum { SPAN_SKY, SPAN_PLANE, SPAN_FACE } SpanKind;

// Its upper edge is the foot of the span before it. It has no padding, so that spans compare as bytes.
typedef struct {
    SpanKind kind;
    Edge foot; // the last span reaches the bottom of the frame instead
    union {
        Face face;
        struct {
            const Plane *plane;
            float height;
            int is_top; // of a wall or a building, where no lamp shines
        };
    };
} TraceSpan;

typedef struct {
    int span_count, pane_count;
    float reach;          // how far the ray went
    uint64_t near_misses; // a hash of the panes and edges that it only just failed to show
    TraceSpan spans[SPAN_LIMIT];
    Face panes[PANE_LIMIT]; // nearest first
} Trace;

void trace_cast(Trace *trace, const RenderMap *render_map, const World *world, const View *view,
                const Projection *projection, int x);
// It holds for the rays between only if the two are less than a cell apart at their `reach`: then no whole
// cell can hide there, and a corner that could is a near miss.
bool trace_equal(const Trace *a, const Trace *b);

// The last column of the frame that would show this face if nothing hid it.
int face_last_column(const Face *face, const Projection *projection);

// One over the distance at which the ray crosses the line.
ALWAYS_INLINE float line_inverse_distance(GridLine line, Vec2 ray) {
    return float_clamp((line.axis == AXIS_X ? ray.x : ray.y) * line.inverse_distance, 1e-5f, 1e3f);
}

// The first row below an edge.
ALWAYS_INLINE int edge_row(Edge edge, const Projection *projection, Vec2 ray) {
    return pixel_at(projection_row(projection, edge.height, line_inverse_distance(edge.line, ray)),
                    projection->height);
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
