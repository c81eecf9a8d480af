// Run-length coding of a picture's rows. A sheet of 256-pixel frames would take 21 MB as pixels, and takes
// about one as runs. A run is a colour whose alpha byte holds its length, and a bit that says it is opaque.
#pragma once

#include "base/color.h"

enum { RUN_LIMIT = 127, RUN_OPAQUE = 128 };

static inline Color run_of(Color color, int length) {
    return (color & RGBA(255, 255, 255, RUN_OPAQUE)) | RGBA(0, 0, 0, length);
}

// The pixels must be opaque or 0. Returns the count of runs, which is at most that of pixels, so `runs` may
// be `pixels`.
int runs_from_pixels(Color *runs, const Color *pixels, int count);

// How many runs hold that many pixels.
int runs_count(const Color *runs, int pixels);

// `count` must end a row. Returns the next run.
const Color *runs_to_pixels(const Color *runs, Color *pixels, int count);
