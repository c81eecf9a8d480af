// The inner loops: filling rows `from` up to `to` of one column. They spill past `to`, which is what
// makes them fast, so the picture is drawn top to bottom and left to right.
#pragma once

#include "base/numbers.h"
#include "render/pixels.h"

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
    for (; at < end; at += (size_t)4 * LANES)
        for (size_t i = 0; i < 4; i++) pixels_store(at + i * LANES, pixels);
}

// Which of `count` texels row `y` shows.
ALWAYS_INLINE int column_texel(int y, int count, Extent extent) {
    return int_clamp((int)(((float)y + 0.5f - extent.top) * ((float)count / extent.height)), 0, count - 1);
}

// Gives each row the nearest of `count` texels.
void column_stretch(Color *column, int from, int to, const Color *texels, int count, Extent extent);
