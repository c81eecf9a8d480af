// Renders a model with cel shading: a few flat tones of each material, and ink round whatever stands in
// front. At twice the size of a smooth picture it takes fewer bytes, and far less time.
#pragma once

#include "image/image.h"
#include "model.h"

enum { CEL_SIDE_LIMIT = 320 };

// Fills the square of `side` pixels whose corner is `out`, in rows that are `pitch` apart.
void cel_frame(const Model *m, int side, Color *out, int pitch);
