#include "raster/column.h"

// One look-up a pixel, for texels about a pixel high or less.
static void sample(const Stretch *stretch, Color *column, const Color *texels) {
    enum { UNROLLED = 8 };
    uint32_t at = (uint32_t)stretch->at, step = (uint32_t)stretch->step;
    Color *out = column + stretch->from, *end = column + stretch->to;
    for (; out + UNROLLED < end; out += UNROLLED)
        for (int i = 0; i < UNROLLED; i++, at += step) out[i] = texels[at >> FIXED_SHIFT];
    // Rounding could take the last rows past the last texel.
    for (int last = stretch->last; out < end; at += step)
        *out++ = texels[int_min((int)(at >> FIXED_SHIFT), last)];
}

ALWAYS_INLINE void store_run(Color *out, Color texel, size_t stores) {
    Pixels pixels = pixels_splat(texel);
    for (size_t i = 0; i < stores; i++) pixels_store(out + i * LANES, pixels);
}

// One look-up a texel. Each is stored over more rows than it needs, and the next covers the excess.
ALWAYS_INLINE void overlap(const Stretch *stretch, Color *column, const Color *texels, size_t stores) {
    enum { UNROLLED = 4 };
    uint32_t edge = (uint32_t)(int)(float_max(stretch->edge + 0.5f, (float)stretch->from) * FIXED_ONE);
    uint32_t step = (uint32_t)(int)(stretch->run * FIXED_ONE);
    const Color *texel = texels + stretch->first, *last = texels + stretch->last;
    store_run(column + stretch->from, *texel++, stores + 1);
    for (; texel + UNROLLED <= last; texel += UNROLLED)
        for (int i = 0; i < UNROLLED; i++, edge += step)
            store_run(column + (edge >> FIXED_SHIFT), texel[i], stores);
    for (; texel <= last; texel++, edge += step)
        store_run(column + (edge >> FIXED_SHIFT), *texel, stores + 1);
}

static void fill_runs(const Stretch *stretch, Color *column, const Color *texels) {
    int from = stretch->from, to = stretch->to, last = stretch->last;
    float edge = stretch->edge + 0.5f, run = stretch->run;
    for (int i = stretch->first; i < last; i++, edge += run) {
        int end = int_clamp((int)edge, from, to);
        column_fill(column, from, end, texels[i]);
        from = end;
    }
    column_fill(column, from, to, texels[last]);
}

void stretch_draw(const Stretch *stretch, Color *column, const Color *texels) {
    if (stretch->from >= stretch->to) return;
    // The margin is for rounding, which can make a run one row longer.
    float run = stretch->run + 0.01f;
    if (run < 1.1f)
        sample(stretch, column, texels);
    else if (run < LANES)
        overlap(stretch, column, texels, 1);
    else if (run < 2 * LANES)
        overlap(stretch, column, texels, 2);
    else if (run < 3 * LANES)
        overlap(stretch, column, texels, 3);
    else if (LANES == 4 && run < 5 * LANES)
        overlap(stretch, column, texels, 5);
    else
        fill_runs(stretch, column, texels);
}
