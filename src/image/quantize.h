// Colour quantisation by recursive splitting: of all boxes of colours and all cuts along one channel, the cut
// that removes the most squared error is made next. Each box then becomes its mean. Nothing is dithered.
#pragma once

#include "image/image.h"

// Leaves at most `limit` colours, which must be 2 or more, and changes none if there are no more than that.
// A pixel becomes opaque, or transparent if its alpha is below half, which counts as one colour. Given 3 or
// more, pure black stays so, since it is the colour key of the `S` sprite. False when memory runs out.
bool image_quantize(Image *image, int limit);
