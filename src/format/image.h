// Decoded pictures. The content decides the type, not the name: XPM, PNG, JPEG or BMP.
#pragma once

#include "base/color.h"

enum { IMAGE_SIDE_LIMIT = 8192, IMAGE_FILE_LIMIT = 128 << 20 };

typedef struct {
    int width, height;
    Color *pixels; // row by row; a transparent pixel is 0
    uint32_t
        serial; // differs between any two images that one cache decoded, so that derived data can be kept
} Image;
