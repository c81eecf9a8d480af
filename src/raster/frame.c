#include "raster/frame.h"

#include "raster/column.h"
#include "raster/transpose.h"

#include <stdlib.h>

bool frame_resize(Frame *frame, int width, int height) {
    if (width < 1 || height < 1 || width > FRAME_SIDE_LIMIT || height > FRAME_SIDE_LIMIT) return false;
    if (frame->pixels && width == frame->width && height == frame->height) return true;
    size_t count = (size_t)width * (size_t)height + FRAME_SPILL;
    if (!frame->pixels || count > frame->capacity) {
        Color *pixels = realloc(frame->pixels, count * sizeof *pixels);
        if (!pixels) return false;
        frame->pixels = pixels;
        frame->capacity = count;
    }
    frame->width = width;
    frame->height = height;
    frame_fill(frame, 0);
    return true;
}

void frame_free(Frame *frame) {
    free(frame->pixels);
    *frame = (Frame){0};
}

void frame_fill(Frame *frame, Color color) {
    column_fill(frame->pixels, 0, frame->width * frame->height, color);
}

void frame_upright(const Frame *frame, Color *rows, int pitch) {
    transpose((PixelLines){frame->pixels, frame->width, frame->height, frame->height}, rows, pitch,
              RGB(0, 0, 0));
}
