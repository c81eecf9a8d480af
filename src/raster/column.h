// The inner loops: filling rows `from` up to `to` of one column. They spill past `to`, which is what
// makes them fast, so the picture is drawn top to bottom and left to right.
#pragma once

#include "base/numbers.h"
#include "raster/pixels.h"

#include <math.h>

// Where a column of texels lies on the screen, in rows. It may reach far beyond both edges.
typedef struct {
    float top, height;
} Extent;

// The first pixel whose middle is at or past `edge`, kept from 0 to `limit`.
ALWAYS_INLINE int pixel_at(float edge, int limit) {
    return (int)ceilf(float_clamp(edge - 0.5f, 0, (float)limit));
}

ALWAYS_INLINE void column_fill(Color *column, int from, int to, Color color) {
    Pixels pixels = pixels_splat(color);
    Color *at = column + from, *end = column + to;
    pixels_store(at, pixels);
    at += LANES - (uintptr_t)at / sizeof *at % LANES;
    for (; at < end; at += 16)
        for (size_t i = 0; i < 16 / LANES; i++) pixels_store(at + i * LANES, pixels);
}

// Which of `count` texels row `y` shows.
ALWAYS_INLINE int column_texel(int y, int count, Extent extent) {
    return int_clamp((int)(((float)y + 0.5f - extent.top) * ((float)count / extent.height)), 0, count - 1);
}

enum { FIXED_SHIFT = 16, FIXED_ONE = 1 << FIXED_SHIFT };

// A plan to give each row the nearest of a column's texels. Planning is a long chain of arithmetic and
// drawing is full of branches, so both go faster when many columns are planned before any is drawn.
typedef struct {
    int from, to;    // rows
    int first, last; // texels
    float edge, run; // the row where the first texel ends, and the rows to a texel
    int at, step; // the same the other way round, in fixed point: the first row's texel, and texels to a row
} Stretch;

ALWAYS_INLINE Stretch stretch_plan(int from, int to, int count, Extent extent) {
    float run = extent.height / (float)count,
          rate = (float)count * FIXED_ONE / float_max(extent.height, 0.5f);
    float limit = ((float)count - 0.001f) * FIXED_ONE;
    float at = float_clamp(((float)from + 0.5f - extent.top) * rate, 0, limit);
    int first = (int)at >> FIXED_SHIFT,
        last = (int)float_clamp(((float)to - 0.5f - extent.top) * rate, at, limit) >> FIXED_SHIFT;
    return (Stretch){from, to, first, last, extent.top + (float)(first + 1) * run, run, (int)at, (int)rate};
}

void stretch_draw(const Stretch *stretch, Color *column, const Color *texels);

ALWAYS_INLINE void column_stretch(Color *column, int from, int to, const Color *texels, int count,
                                  Extent extent) {
    Stretch stretch = stretch_plan(from, to, count, extent);
    stretch_draw(&stretch, column, texels);
}
