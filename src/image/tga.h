// TGA has no signature, so a file is taken for one if its header is plausible. No text passes for one.
#pragma once

#include "base/span.h"

bool tga_is_plausible(Span bytes);
// Of a plausible one: whether it is too short for the pixels that it claims, which stb_image does not check.
bool tga_is_cut_short(Span bytes);
