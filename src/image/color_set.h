// The distinct colours of a picture, as a bit set with a rank directory: a colour's number among them takes
// one population count. Pixels are opaque or transparent here, by whether their alpha reaches half.
#pragma once

#include "image/image.h"

// A key is a colour's 24 bits, or one more value for transparency.
enum { KEY_NONE = 1 << 24 };

typedef struct {
    uint64_t *bits;
    int *before;    // for each word of bits, how many are set in earlier words
    uint32_t *keys; // in order
    int count;
} ColorSet;

// False if memory runs out.
bool color_set_collect(ColorSet *set, const Image *image, Arena *arena);

static inline uint32_t key_of_color(Color color) {
    return color_alpha(color) < 128 ? KEY_NONE : color & 0xffffff;
}

// Where one of the set's keys stands in `keys`.
static inline int color_set_rank(const ColorSet *set, uint32_t key) {
    uint64_t below = set->bits[key / 64] & (((uint64_t)1 << key % 64) - 1);
    return set->before[key / 64] + __builtin_popcountll(below);
}
