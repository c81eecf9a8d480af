// Heights painted cell by cell, above the grid. A heading, `LEVELS` or `ROOFS`, is followed by a line for
// each row: `| . 0.25 0.5`. Blanks part the signs, so how they line up does not matter.
#pragma once

#include "map/syntax/source.h"

// A painted height, in steps from 1 for HEIGHT_LOWEST.
typedef uint8_t Paint;
enum { UNPAINTED };

// The nearest that there is.
Paint paint_of(int height);

static inline Height paint_height(Paint paint) {
    return (Height)(paint == UNPAINTED ? HEIGHT_NONE : HEIGHT_LOWEST + (paint - 1) * HEIGHT_STEP);
}

// The line `LEVELS` or `ROOFS` that counts; its number is 0 if there is none.
static inline const Line *height_layer_heading(const Source *source, HeightLayer layer) {
    return &source->keys[HEADER_LEVELS + (int)layer];
}

// False for a sign that is neither `.` nor a height in quarters.
bool paint_read(Span sign, Paint *paint);
// Of a layer's row: what follows its bar.
Span height_layer_signs(const Line *row);

// Fills in the cells of a grid that is `width` wide, and whose rows lie `stride` apart. `diagnostics` may be
// NULL.
void height_layer_read(const Source *source, HeightLayer layer, Paint *cells, int width, int stride,
                       Diagnostics *diagnostics);
