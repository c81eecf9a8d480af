// The letters of the stroke font. A point is two hex digits, x then y: capitals stand from y 0 to a, small
// letters start at 3 and descend to d. A space lifts the pen, and ~ marks the control point of a curve.
#pragma once

// Reads one character of UTF-8 and returns the ASCII one that stands for it.
char glyph_next(const char **text);
const char *glyph_strokes(char character);
