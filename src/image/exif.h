// The EXIF orientation of a JPEG. A phone stores the pixels as its sensor lay, and a tag that says how to
// turn them.
#pragma once

#include "image/image.h"

// From 1 to 8, as the tag counts. 1, which is upright, also where the tag is absent or damaged.
int exif_orientation(Span jpeg);
// Turns the pixels upright. False, with the image as it was, when memory runs out.
bool exif_apply_orientation(Image *image, int orientation);
