// Plays a picture whose frames are files too large to keep: only the one that shows is in memory.
#pragma once

#include "render/texture.h"

// A zeroed stream is closed.
typedef struct {
    const Texture *texture;
    const char *file; // that was tried last
    Arena arena;
} FrameStream;

// A texture of that one frame, which lasts until the next call. Where a file cannot be read, the frame before
// it stays, or there is NULL.
const Texture *frame_stream_seek(FrameStream *stream, const Picture *picture, int index);
void frame_stream_close(FrameStream *stream);
