// What the converter reads beyond the images of a map: the first frame of a GIF. It also knows some formats
// by their signature only, so as to name them.
#pragma once

#include "image/image.h"

// The error for a format such as WebP, which a browser may still decode.
extern const DiagnosticKind UNSUPPORTED_FORMAT;

// As image_decode.
bool convert_decode(Span bytes, Image *image, Diagnostics *diagnostics);
