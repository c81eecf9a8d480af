// The small values of a map's lines: numbers, colours and paths.
#pragma once

#include "base/color.h"
#include "base/span.h"
#include "map/heights.h"

// Such as `6` or `0.75`, with the same bits on every platform.
bool value_decimal(Span text, float *number);
// In cells, from -8 to 32.
bool value_height(Span text, Height *height);

typedef struct {
    Color color;
    bool plain;        // as the 42 subject spells it
    const char *fault; // NULL for a colour; else what is wrong with `bad_part`
    Span bad_part;
} ColorValue;

// `r,g,b` or `#rrggbb`.
ColorValue value_color(Span text);

// Whether it holds a slash or ends as an image does.
bool value_is_path(Span text);
Span value_unquote(Span text);
// Like span_take_word, but spaces inside quotes or round commas belong to the word.
Span value_take(Span *rest);
// The next item of a list, trimmed.
Span value_take_item(Span *rest, char separator);
