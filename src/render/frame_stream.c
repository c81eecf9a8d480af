#include "render/frame_stream.h"

#include <stdlib.h>

const Texture *frame_stream_seek(FrameStream *stream, const Picture *picture, int index) {
    if (stream->file == picture->files[index]) return stream->texture;
    Diagnostics *scratch = calloc(1, sizeof *scratch); // too large for a wasm stack
    StripRecipe recipe = {.files = &picture->files[index], .file_count = 1, .options = picture->options};
    Strip strip;
    if (scratch && strip_read(&recipe, &strip, scratch) && strip.image.pixels) {
        frame_stream_close(stream);
        stream->texture =
            texture_new(&stream->arena, &(Picture){.image = &strip.image, .frames = 1}, TEXTURE_PLAIN);
        free(strip.image.pixels);
    }
    free(scratch);
    stream->file = picture->files[index];
    return stream->texture;
}

void frame_stream_close(FrameStream *stream) {
    arena_free(&stream->arena);
    *stream = (FrameStream){0};
}
