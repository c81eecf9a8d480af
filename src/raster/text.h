// A stroke font, so that text is sharp at any size. glyphs.h says which letters it has.
// `size` is the height of a capital in pixels.
#pragma once

#include "raster/paint.h"

#define TEXT_LINE_PITCH 1.9f // in capital heights

typedef enum { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT } Alignment;

typedef struct {
    float size;
    Color color;
    Alignment alignment;
    bool shadowed;
    float spacing;  // added between letters, in capital heights
    int line_limit; // of wrapped text; 0 for a few
} TextStyle;

// Up to the first `length` bytes of UTF-8.
float text_width(const char *text, size_t length, TextStyle style);
// `at.y` is the middle of the capitals.
void text_draw(Frame *frame, Vec2 at, const char *text, TextStyle style);
// These break lines at each newline, and at spaces to fit `width`.
Vec2 text_wrapped_size(const char *text, float width, TextStyle style);
void text_draw_wrapped(Frame *frame, Vec2 at, float width, const char *text, TextStyle style);
