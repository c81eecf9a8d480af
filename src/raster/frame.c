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

// The source pixel before the middle of pixel `index`, and how many 256ths of the way to the next that lies.
typedef struct {
    int first, second, share;
} Taps;

static Taps taps_at(int index, float step, int count) {
    int at = int_max((int)((((float)index + 0.5f) * step - 0.5f) * 256), 0);
    return (Taps){at >> 8, int_min((at >> 8) + 1, count - 1), at & 255};
}

static void enlarge_column(const Frame *from, int x, Color *column, int height) {
    const Color *source = frame_column(from, x);
    float step = (float)from->height / (float)height;
    for (int y = 0; y < height; y++) {
        Taps taps = taps_at(y, step, from->height);
        column[y] = color_mix(source[taps.first], source[taps.second], taps.share);
    }
}

static void enlarge_smoothly(const Frame *from, Frame *to) {
    Color columns[2][FRAME_SIDE_LIMIT + LANES] = {0}; // the two nearest, by the parity of their x
    for (int x = 0, prepared = 0; x < to->width; x++) {
        Taps taps = taps_at(x, (float)from->width / (float)to->width, from->width);
        for (; prepared <= taps.second; prepared++)
            enlarge_column(from, prepared, columns[prepared % 2], to->height);
        const Color *first = columns[taps.first % 2], *second = columns[taps.second % 2];
        Color *out = frame_column(to, x);
        uint16_t take = (uint16_t)taps.share, keep = (uint16_t)(256 - taps.share);
        for (int y = 0, height = to->height; y < height; y += LANES) {
            Pixels a = pixels_load(first + y), b = pixels_load(second + y);
            pixels_store(out + y, pixels_join(pixels_even(a) * keep + pixels_even(b) * take,
                                              pixels_odd(a) * keep + pixels_odd(b) * take));
        }
    }
}

void frame_enlarge(const Frame *from, Frame *to, bool smooth) {
    if (smooth) {
        enlarge_smoothly(from, to);
        return;
    }
    for (int x = 0; x < to->width; x++)
        column_stretch(frame_column(to, x), 0, to->height,
                       frame_column(from, (2 * x + 1) * from->width / (2 * to->width)), from->height,
                       (Extent){0, (float)to->height});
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
