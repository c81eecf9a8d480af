// Decodes XPM, in every form that image editors and students write, XPM2, and MLX42's XPM42. Only the strings
// count, and nothing in them is an escape. What can be made sense of loads, with warnings.
#pragma once

#include "image/image.h"

// As image_read_runs.
bool xpm_decode(Span text, int pixel_limit, Image *image, Diagnostics *diagnostics);
