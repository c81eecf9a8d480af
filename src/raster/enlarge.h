// Stretches a picture over a frame at least as large.
#pragma once

#include "raster/frame.h"

// With bilinear filtering if `smooth`, and else the nearest pixel.
void frame_enlarge(const Frame *from, Frame *to, bool smooth);
