// Keeps what is painted alike in frame after frame as runs of premultiplied pixels, which are much quicker to
// lay over the picture than shapes and text are to paint. It allocates nothing: what does not fit is painted.
//
//     if (overlay_begin(cache, frame, box, key)) {
//         paint_box(frame, ...), text_draw(frame, ...);
//         overlay_end(cache, frame);
//     }
#pragma once

#include "raster/paint.h"

enum { OVERLAY_LIMIT = 32, OVERLAY_WORDS = 192 << 10 };

typedef struct {
    uint64_t key;
    int first, length; // in `words`; no length until it has been asked for twice
    bool is_used;      // since the last sweep
} Overlay;

// A zeroed cache is empty.
typedef struct {
    bool is_off;
    Overlay overlays[OVERLAY_LIMIT];
    int count, words_used;
    Overlay *recording;
    PixelBox area;                 // of that recording
    uint32_t words[OVERLAY_WORDS]; // each run is its place in the frame, its length and its pixels
} OverlayCache;

// Lays the overlay over the frame if it is kept. If not, this returns true, and the caller paints it, with
// paint.h and text.h alone and within `box`. `key` is a hash of all but the box that its look depends on.
bool overlay_begin(OverlayCache *cache, Frame *frame, Box box, uint64_t key);
void overlay_end(OverlayCache *cache, Frame *frame);
// Call once a frame. It drops the overlays that were not asked for.
void overlay_cache_sweep(OverlayCache *cache);
