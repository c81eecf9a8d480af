// A few neighbouring columns that share a trace, and the rows of one span in each.
#pragma once

#include "base/vec.h"
#include "raster/frame.h"
#include "raster/pixels.h"

enum { BATCH_LIMIT = 32 };

typedef struct {
    int left, count;
    Color *pixels; // the first column
    int pitch;     // from one to the next, which is also the height of each
    Vec2 rays[BATCH_LIMIT];
    int from[BATCH_LIMIT], to[BATCH_LIMIT];
} Batch;

ALWAYS_INLINE Color *batch_column(const Batch *batch, int i) {
    return batch->pixels + (ptrdiff_t)i * batch->pitch;
}

// What spills past the foot of a column lands on the head of the next, whose upper spans are already drawn.
typedef struct {
    Color *at; // NULL if nothing can spill there
    Color pixels[FRAME_SPILL];
} Spill;

ALWAYS_INLINE void spill_save(Spill *spill, const Batch *batch, int i, int to) {
    spill->at = to > batch->pitch - FRAME_SPILL ? batch_column(batch, i + 1) : NULL;
    for (int y = 0; spill->at && y < FRAME_SPILL; y += LANES)
        pixels_store(spill->pixels + y, pixels_load(spill->at + y));
}

ALWAYS_INLINE void spill_undo(const Spill *spill) {
    for (int y = 0; spill->at && y < FRAME_SPILL; y += LANES)
        pixels_store(spill->at + y, pixels_load(spill->pixels + y));
}
