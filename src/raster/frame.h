// The picture being drawn, stored by column so that a wall slice is one run of memory.
// Its alpha bytes mean nothing.
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <stddef.h>

// Vector loops spill up to FRAME_SPILL pixels past their end, so every pixel buffer has that many to spare.
enum { FRAME_SIDE_LIMIT = 8192, FRAME_SPILL = 32 };

typedef struct {
    int width, height;
    Color *pixels;
    size_t capacity; // it never shrinks, so that a change of resolution during play allocates nothing
} Frame;

// A zeroed Frame is empty. When memory runs out this returns false and leaves the frame as it was.
bool frame_resize(Frame *frame, int width, int height);
void frame_free(Frame *frame);

void frame_fill(Frame *frame, Color color);
// Copies the picture row by row and opaque, `pitch` pixels from one row to the next.
void frame_upright(const Frame *frame, Color *rows, int pitch);

static inline Color *frame_column(const Frame *frame, int x) {
    return frame->pixels + (ptrdiff_t)x * frame->height;
}
