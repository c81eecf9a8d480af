#include "render/wall_light.h"

static void store_channels(uint16_t *to, Ints weights) {
    Channels channels = channels_of(pixels_alpha((Pixels)weights << 24));
    memcpy(to, &channels, sizeof channels);
}

// Where no shadow reaches, all walls are alike.
static StoreyShape simplest(StoreyShape shape) {
    shape.over_floor = float_min(shape.over_floor, shape.height + 0.5f);
    shape.under_roof = float_min(shape.under_roof, 0.5f);
    return shape;
}

static bool shapes_equal(StoreyShape a, StoreyShape b) {
    return a.texel_count == b.texel_count && a.shadow == b.shadow && a.height == b.height &&
           a.over_floor == b.over_floor && a.under_roof == b.under_roof;
}

const StoreyWeights *storey_weights(WeightCache *cache, StoreyShape shape) {
    shape = simplest(shape);
    for (int i = 0; i < KEPT_WEIGHTS; i++)
        if (shapes_equal(cache->kept[i].shape, shape)) return &cache->kept[i];
    StoreyWeights *weights = &cache->kept[cache->next];
    cache->next = (cache->next + 1) % KEPT_WEIGHTS;
    weights->shape = shape;
    for (int y = 0; y < shape.texel_count; y += LANES) {
        Floats down = -floats_max((floats_of(LANE_NUMBERS + y) + 0.5f) / (float)-shape.texel_count, -1),
               depth = down * shape.height;
        Floats near =
            floats_max(1 + 2 * floats_higher(depth - shape.over_floor, -shape.under_roof - depth), 0);
        Floats square = -floats_max(-near * near, -1),
               whole = 255 - square * (square + 0.5f) * (170 * shape.shadow);
        Ints lower = ints_of(whole * down);
        store_channels(weights->upper + 4 * y, ints_of(whole + 0.5f) - lower);
        store_channels(weights->lower + 4 * y, lower);
    }
    return weights;
}

ALWAYS_INLINE Channels load_channels(const uint16_t *from) {
    Channels channels;
    memcpy(&channels, from, sizeof channels);
    return channels;
}

ALWAYS_INLINE void light_run(Color *lit, const Color *texels, int from, int to, const StoreyWeights *weights,
                             Shade upper, Shade lower, bool is_even, bool glows) {
    Halves upper_gain = channels_of(pixels_splat(upper.gain)).low,
           lower_gain = channels_of(pixels_splat(lower.gain)).low;
    Pixels haze = pixels_splat(upper.haze);
    for (ptrdiff_t y = from & -LANES; y < to; y += LANES) {
        Channels a = load_channels(weights->upper + 4 * y), b = load_channels(weights->lower + 4 * y);
        // The weights add up to 255, and one more keeps a full gain whole.
        Channels gain =
            is_even ? gain_of_fixed(upper_gain * (a.low + b.low + 1), upper_gain * (a.high + b.high + 1))
                    : gain_of_fixed(upper_gain * (a.low + 1) + lower_gain * b.low,
                                    upper_gain * (a.high + 1) + lower_gain * b.high);
        Pixels source = pixels_load(texels + y);
        pixels_store(lit + y,
                     pixels_add(pixels_amplify(source, glows ? gain_with_glow(gain, source) : gain), haze));
    }
}

void wall_light_texels(Color *lit, const Color *texels, int from, int to, const StoreyWeights *weights,
                       Shade upper, Shade lower, bool glows) {
    if (glows)
        light_run(lit, texels, from, to, weights, upper, lower, false, true);
    else if (upper.gain == lower.gain)
        light_run(lit, texels, from, to, weights, upper, lower, true, false);
    else
        light_run(lit, texels, from, to, weights, upper, lower, false, false);
}
