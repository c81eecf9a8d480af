// The part of a column that is still open, as a ray goes from near to far. Floors and steps close it from
// below, and ceilings and lintels from above. Whatever closes a part of it becomes a span of the trace.
#pragma once

#include "base/hash.h"
#include "render/trace.h"

// Slopes are heights above the eye, over distance.
typedef struct {
    float top, bottom;
    Edge bottom_edge;
    int first_below; // its spans from the bottom up are those in `below` from here on
} Window;

// Spans from above go straight into the trace. Those from below wait on a stack until their window is done.
typedef struct {
    Trace *trace;
    TraceSpan below[SPAN_LIMIT];
    int below_count;
} SpanLists;

static inline bool window_is_open(const Window *window) {
    return window->top > window->bottom;
}

static inline void trace_note_near_miss(Trace *trace, uint64_t what) {
    trace->near_misses = hash_mix(trace->near_misses, what);
}

// An edge that is hidden by `margin` might show if it were a cell nearer or farther.
static inline void note_hidden_edge(Trace *trace, Edge edge, float inverse_distance, float margin) {
    uint64_t line;
    memcpy(&line, &edge.line, sizeof line);
    if (margin < fabsf(edge.height) * inverse_distance * inverse_distance) trace_note_near_miss(trace, line);
}

// These give the span for the caller to fill in, or NULL if nothing of it shows.
static inline TraceSpan *window_close_below(Window *window, SpanLists *lists, Edge edge,
                                            float inverse_distance) {
    float slope = edge.height * inverse_distance;
    if (!window_is_open(window)) return NULL;
    if (slope <= window->bottom) {
        note_hidden_edge(lists->trace, edge, inverse_distance, window->bottom - slope);
        return NULL;
    }
    TraceSpan *span = &lists->below[lists->below_count++];
    *span = (TraceSpan){.foot = window->bottom_edge};
    window->bottom = slope;
    window->bottom_edge = edge;
    return span;
}

static inline TraceSpan *window_close_above(Window *window, SpanLists *lists, Edge edge,
                                            float inverse_distance) {
    float slope = edge.height * inverse_distance;
    if (!window_is_open(window)) return NULL;
    if (slope >= window->top) {
        note_hidden_edge(lists->trace, edge, inverse_distance, slope - window->top);
        return NULL;
    }
    TraceSpan *span = &lists->trace->spans[lists->trace->span_count++];
    *span = (TraceSpan){.foot = slope > window->bottom ? edge : window->bottom_edge};
    window->top = slope;
    return span;
}

// Whatever is still open is sky.
static inline void window_finish(Window *window, SpanLists *lists) {
    Trace *trace = lists->trace;
    if (window_is_open(window))
        trace->spans[trace->span_count++] = (TraceSpan){.kind = SPAN_SKY, .foot = window->bottom_edge};
    while (lists->below_count > window->first_below)
        trace->spans[trace->span_count++] = lists->below[--lists->below_count];
}
