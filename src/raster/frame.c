#include "raster/frame.h"

#include "raster/column.h"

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

ALWAYS_INLINE void transpose_block(const Color *from, ptrdiff_t from_pitch, Color *to, ptrdiff_t to_pitch) {
    Pixels a = pixels_load(from), b = pixels_load(from + from_pitch);
    Pixels c = pixels_load(from + 2 * from_pitch), d = pixels_load(from + 3 * from_pitch);
    Pixels ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5),
           ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    Pixels cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5),
           cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    const Color opaque = RGB(0, 0, 0);
    pixels_store(to, __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5) | opaque);
    pixels_store(to + to_pitch, __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7) | opaque);
    pixels_store(to + 2 * to_pitch, __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5) | opaque);
    pixels_store(to + 3 * to_pitch, __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7) | opaque);
}

static void upright_singly(const Frame *frame, Color *rows, int pitch, int left, int top) {
    for (int y = top; y < frame->height; y++)
        for (int x = left; x < frame->width; x++)
            rows[(ptrdiff_t)y * pitch + x] = frame_column(frame, x)[y] | RGB(0, 0, 0);
}

void frame_upright(const Frame *frame, Color *rows, int pitch) {
    // A band is narrow enough that the cache lines of all its columns stay loaded until they are used up.
    enum { BAND = 64 };
    int width = frame->width / LANES * LANES, height = frame->height / LANES * LANES;
    for (int left = 0; left < width; left += BAND) {
        int right = int_min(left + BAND, width);
        for (int y = 0; y < height; y += LANES)
            for (int x = left; x < right; x += LANES)
                transpose_block(frame_column(frame, x) + y, frame->height, rows + (ptrdiff_t)y * pitch + x,
                                pitch);
    }
    upright_singly(frame, rows, pitch, width, 0);
    upright_singly(frame, rows, pitch, 0, height);
}
