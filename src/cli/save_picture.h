// Writes a frame to an image file.
#pragma once

#include "raster/frame.h"

// Whether the name ends as a PNG's or a JPEG's does, or has no ending at all, as /dev/stdout.
bool save_picture_takes(const char *path);
// A JPEG if the name ends in .jpg or .jpeg, else a PNG. False, with errno set, if it could not be written.
bool save_picture(const Frame *frame, const char *path, int jpeg_quality);
