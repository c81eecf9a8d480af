// Pictures as the files that MiniLibX, MLX42 and browsers read.
#pragma once

#include "image/image.h"

// These return false if memory ran out or the file refused a write.
bool png_write(FILE *file, const Image *image);
// MLX42's own format.
bool xpm42_write(FILE *file, const Image *image);
