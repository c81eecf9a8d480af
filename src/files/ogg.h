// stb_vorbis checks no checksum, and a damaged header can crash it.
#pragma once

#include "base/span.h"

// Whether the pages before the first one of sound are all there, with the right checksums.
bool ogg_headers_are_whole(Span bytes);
