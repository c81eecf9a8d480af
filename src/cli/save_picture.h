// Writes a frame to an image file, to a pipe or device, or for the path `-` to standard output.
// A file is replaced atomically, and only if it is empty or holds a PNG or a JPEG.
#pragma once

#include "raster/frame.h"

// Whether the name ends as a PNG's or a JPEG's does, or has no ending at all, as `-` and /dev/stdout.
bool save_picture_accepts(const char *path);
// A JPEG if the name ends in .jpg or .jpeg, else a PNG. Returns why it was not written, or NULL.
const char *save_picture(const Frame *frame, const char *path, int jpeg_quality);
