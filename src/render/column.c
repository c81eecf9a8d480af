#include "render/column.h"

enum { FIXED_SHIFT = 16, FIXED_ONE = 1 << FIXED_SHIFT };

// One look-up a pixel, for texels about a pixel high or less.
static void sample(Color *column, int from, int to, const Color *texels, int count, Extent extent) {
    float rate = (float)count * FIXED_ONE / float_max(extent.height, 1);
    int last = count * FIXED_ONE - 1, step = (int)rate;
    int start = int_clamp((int)(((float)from + 0.5f - extent.top) * rate), 0, last);
    uint32_t at = (uint32_t)start, stride = (uint32_t)step;
    Color *out = column + from, *end = column + to;
    // The last rows are left to the careful loop, since rounding could take them past the last texel.
    for (; out + LANES < end; out += LANES)
        for (int i = 0; i < LANES; i++, at += stride) out[i] = texels[at >> FIXED_SHIFT];
    for (int i = 0; i < LANES; i++, at += stride)
        out[i] = texels[(at < (uint32_t)last ? at : (uint32_t)last) >> FIXED_SHIFT];
}

// One look-up a texel. Each is stored over more rows than it needs, and the next covers the excess.
ALWAYS_INLINE void overlap(Color *column, int from, const Color *texel, const Color *last, float next_edge,
                           float run, size_t stores) {
    uint32_t edge = (uint32_t)(int)(float_max(next_edge + 0.5f, (float)from) * FIXED_ONE);
    uint32_t step = (uint32_t)(int)(run * FIXED_ONE);
    Color *out = column + from;
    for (; texel < last; texel++, edge += step) {
        for (size_t i = 0; i < stores; i++) pixels_store(out + i * LANES, pixels_splat(*texel));
        out = column + (edge >> FIXED_SHIFT);
    }
    for (size_t i = 0; i <= stores; i++) pixels_store(out + i * LANES, pixels_splat(*last));
}

void column_stretch(Color *column, int from, int to, const Color *texels, int count, Extent extent) {
    if (from >= to) return;
    float run = extent.height / (float)count;
    if (run < 1.25f) {
        sample(column, from, to, texels, count, extent);
        return;
    }
    int first = column_texel(from, count, extent), last = column_texel(to - 1, count, extent);
    float edge = extent.top + (float)(first + 1) * run;
    // The margin is for rounding, which can make a run one row longer.
    if (run < LANES - 0.01f)
        overlap(column, from, texels + first, texels + last, edge, run, 1);
    else if (run < 2 * LANES - 0.01f)
        overlap(column, from, texels + first, texels + last, edge, run, 2);
    else if (run < 4 * LANES - 0.01f)
        overlap(column, from, texels + first, texels + last, edge, run, 4);
    else
        for (int i = first; i <= last; i++) {
            int end = i == last ? to : pixel_at(extent.top + (float)(i + 1) * run, to);
            column_fill(column, from, end, texels[i]);
            from = int_max(from, end);
        }
}
