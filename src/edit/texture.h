// Small versions of pictures: thumbnails for the editor, and copies that keep a link short.
#pragma once

#include "format/image.h"

#include <stdbool.h>
#include <stdio.h>

// What a picture's shape suggests, where no legend line says.
typedef struct {
    int frames; // of a strip of squares
    bool sheet;
} Layout;

Layout texture_layout(const Image *image);

// Writes the first frame as `side` by `side` pixels, row by row.
void texture_thumbnail(const Image *image, int side, FILE *out);

// Writes an XPM of at most 32 colours, whose frames are at most `side` pixels on their shorter side.
// False if memory runs out.
bool texture_shrink(const Image *image, int side, FILE *out);
