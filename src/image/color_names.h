// Colours as X11 spells them.
#pragma once

#include "base/color.h"
#include "base/span.h"

// Any name of X11 or ImageMagick, in any letter case, with or without spaces.
bool color_named(Span name, Color *color);
// What follows the `#`: one to four digits a channel, or `aarrggbb`. The colour is opaque.
bool color_from_hex(Span digits, Color *color);
