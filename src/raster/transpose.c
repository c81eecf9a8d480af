#include "raster/transpose.h"

#include "base/numbers.h"
#include "raster/pixels.h"

ALWAYS_INLINE void transpose_block(const Color *from, ptrdiff_t from_pitch, Color *to, ptrdiff_t to_pitch,
                                   Color set_bits) {
    Pixels a = pixels_load(from), b = pixels_load(from + from_pitch);
    Pixels c = pixels_load(from + 2 * from_pitch), d = pixels_load(from + 3 * from_pitch);
    Pixels ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5),
           ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    Pixels cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5),
           cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    pixels_store(to, __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5) | set_bits);
    pixels_store(to + to_pitch, __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7) | set_bits);
    pixels_store(to + 2 * to_pitch, __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5) | set_bits);
    pixels_store(to + 3 * to_pitch, __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7) | set_bits);
}

void transpose(PixelLines from, Color *to, ptrdiff_t pitch, Color set_bits) {
    // A band has few enough lines that a cache line of each stays loaded until it is used up.
    enum { BAND = 64 };
    int count = from.count / LANES * LANES, length = from.length / LANES * LANES;
    for (int first = 0; first < count; first += BAND) {
        int end = int_min(first + BAND, count);
        for (int j = 0; j < length; j += LANES)
            for (int i = first; i < end; i += LANES)
                transpose_block(from.pixels + i * from.pitch + j, from.pitch, to + j * pitch + i, pitch,
                                set_bits);
    }
    for (int i = 0; i < from.count; i++)
        for (int j = i < count ? length : 0; j < from.length; j++)
            to[j * pitch + i] = from.pixels[i * from.pitch + j] | set_bits;
}
