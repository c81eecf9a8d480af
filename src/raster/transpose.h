// Between pixels that are stored by row and by column, in blocks that stay in the cache.
#pragma once

#include "base/color.h"

#include <stddef.h>

// Rows or columns of pixels, `pitch` apart.
typedef struct {
    const Color *pixels;
    int count, length;
    ptrdiff_t pitch;
} PixelLines;

// Pixel j of line i goes to `to[j * pitch + i]`, with `set_bits` set in it.
void transpose(PixelLines from, Color *to, ptrdiff_t pitch, Color set_bits);
