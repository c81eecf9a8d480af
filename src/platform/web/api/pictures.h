// Other forms of an image file, for the editor and the share dialog. Each call takes a file's bytes, and
// gives nothing if they hold no picture.
#pragma once

#include "edit/texture.h"
#include "platform/web/api/reply.h"

typedef struct {
    ByteList pixels; // RGBA
    FrameLayout layout;
    float aspect; // as in Frames, but of the whole picture
} Swatch;

// The first frame as a square. Without a layout, the picture's shape decides, as it can for the built-in art.
Swatch web_picture_swatch(ByteList file, const FrameLayout *layout, int side);
// An XPM whose frames are at most `side` pixels on their shorter side.
ByteList web_picture_shrink(ByteList file, FrameLayout layout, int side);
// An XPM for MiniLibX.
ByteList web_picture_export(ByteList file, FrameLayout layout);
