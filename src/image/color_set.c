#include "image/color_set.h"

enum { WORDS = KEY_NONE / 64 + 1 };

bool color_set_collect(ColorSet *set, const Image *image, Arena *arena) {
    *set = (ColorSet){.bits = ARENA_NEW(arena, uint64_t, WORDS), .before = ARENA_NEW(arena, int, WORDS)};
    if (!set->bits || !set->before) return false;
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t key = key_of_color(image->pixels[i]);
        set->bits[key / 64] |= (uint64_t)1 << key % 64;
    }
    for (int word = 0; word < WORDS; word++) {
        if (!set->bits[word]) continue;
        set->before[word] = set->count;
        set->count += __builtin_popcountll(set->bits[word]);
    }
    uint32_t *key = set->keys = ARENA_NEW(arena, uint32_t, set->count);
    for (uint32_t word = 0; key && word < WORDS; word++)
        for (uint64_t bits = set->bits[word]; bits; bits &= bits - 1)
            *key++ = word * 64 + (uint32_t)__builtin_ctzll(bits);
    return set->keys;
}
