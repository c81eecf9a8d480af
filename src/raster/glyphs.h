// The letters of the stroke font: ASCII, Greek and Cyrillic. Letters lose their accents.
// A point is two hex digits, x then y: capitals stand from y 0 to a, small letters start at 3 and descend to
// d. A space lifts the pen, and ~ marks the control point of a curve.
#pragma once

typedef enum {
    GLYPH_MISSING, // its strokes are those of `?`
    GLYPH_SIGN,
    GLYPH_DIGIT,
    GLYPH_CAPITAL,
    GLYPH_SMALL,
    GLYPH_SMALL_CAPITAL, // a capital's strokes, to be drawn as high as a small letter
} GlyphKind;

typedef struct {
    const char *strokes;
    GlyphKind kind;
    unsigned code; // its code point; 0 for bytes that are none, and beyond U+FFFF
} Glyph;

// Reads one character of UTF-8, and any combining accents after it.
Glyph glyph_next(const char **text);
