// Lights a column of a wall's texels. That is less work than lighting its pixels, wherever it is magnified.
// A wall is darker toward the floor and the ceiling, and its gain changes evenly from a storey's top to its
// foot.
#pragma once

#include "render/light.h"

// What decides each texel's weights for the two gains.
typedef struct {
    int texel_count;
    float shadow;
    float height, over_floor, under_roof; // of the storey; the last two at its top
} StoreyShape;

// Those weights, in 256ths, laid out as the vectors that multiply by them. Most walls in view have the same.
typedef struct {
    StoreyShape shape;
    uint16_t upper[4 * (IMAGE_SIDE_LIMIT + 16)], lower[4 * (IMAGE_SIDE_LIMIT + 16)];
} StoreyWeights;

enum { KEPT_WEIGHTS = 4 };

// A zeroed one is empty.
typedef struct {
    StoreyWeights kept[KEPT_WEIGHTS];
    int next; // to be replaced
} WeightCache;

// It leaves the tables alone, so that a map without light never touches their memory.
static inline void weight_cache_clear(WeightCache *cache) {
    for (int i = 0; i < KEPT_WEIGHTS; i++) cache->kept[i].shape = (StoreyShape){0};
}

const StoreyWeights *storey_weights(WeightCache *cache, StoreyShape shape);

// Fills in `lit` from `from` up to `to`, and a few each side.
void wall_light_texels(Color *lit, const Color *texels, int from, int to, const StoreyWeights *weights,
                       Shade upper, Shade lower, bool glows);
