// Writes a picture as an XPM that MiniLibX loads: `#RRGGBB` colours, `None` for a pixel that is more than
// half transparent, and as few characters a pixel as the number of colours allows.
#pragma once

#include "image/image.h"

#include <stdbool.h>
#include <stdio.h>

// The most colours that are written with one character a pixel.
enum { XPM_SYMBOL_COUNT = 90 };

// False if memory ran out or the file refused a write; errno says which.
bool xpm_write(FILE *file, const Image *image);
