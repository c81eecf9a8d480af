// What the opaque pass leaves for the masked one: how far away each row of each column is, and the grates and
// windows that wait until the sprites behind them are drawn. It keeps each strip's spans, not a depth for
// each pixel.
#pragma once

#include "render/trace.h"

// In one frame. Past these, panes are left out, and a sprite behind the nearest edge is hidden whole.
enum { KEPT_SPAN_LIMIT = 8192, KEPT_PANE_LIMIT = 8192 };

typedef struct {
    float floor, ceiling; // the heights of those that reach the frame's edges, or infinite
    uint16_t first_span, first_pane;
    uint8_t span_count, pane_count; // the panes are those that are still to be drawn
} KeptColumn;

typedef struct {
    // Before `nearest`, only the floor and the ceiling hide anything, and nothing beyond `farthest` shows.
    float nearest[FRAME_SIDE_LIMIT], farthest[FRAME_SIDE_LIMIT];
    KeptColumn columns[FRAME_SIDE_LIMIT];
    TraceSpan spans[KEPT_SPAN_LIMIT];
    Face panes[KEPT_PANE_LIMIT];
    int span_count, pane_count;
} Occlusion;

typedef struct {
    int from, to;
} RowRange;

void occlusion_clear(Occlusion *occlusion);
// In a flat map the nearest wall hides all, so no spans are kept.
void occlusion_add_strip(Occlusion *occlusion, const Trace *trace, int left, int right, bool keeps_spans);

// Something at this distance may hide what is behind it.
ALWAYS_INLINE void occlusion_note(Occlusion *occlusion, int x, float distance) {
    occlusion->nearest[x] = float_min(occlusion->nearest[x], distance);
    if (occlusion->columns[x].span_count == 0) occlusion->farthest[x] = occlusion->nearest[x];
}

// The runs of these rows in which something at `depth` shows, from the top. Returns how many.
int occlusion_visible_rows(const Occlusion *occlusion, const Projection *projection, int x, float depth,
                           RowRange rows, RowRange runs[SPAN_LIMIT]);
