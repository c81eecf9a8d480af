// Writes a picture as an XPM that MiniLibX loads: `#RRGGBB` colours, `None` for a pixel that is more than
// half transparent, and as few characters a pixel as the number of colours allows.
#pragma once

#include "image/image.h"

#include <stdio.h>

// The most colours that are written with one character a pixel.
enum { XPM_SYMBOL_COUNT = 90 };
// And with two. Above that, MiniLibX searches the whole palette for each pixel.
enum { XPM_QUICK_COLOR_LIMIT = XPM_SYMBOL_COUNT * XPM_SYMBOL_COUNT };

// Returns the number of colours, or 0 if memory ran out or the file refused a write; errno says which.
int xpm_write(FILE *file, const Image *image);
