// Seeded random numbers (SplitMix64), the same on every platform. Any seed will do: (Random){seed}.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint32_t random_next(Random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

// From 0 to limit - 1.
static inline int random_below(Random *random, int limit) {
    return (int)((uint64_t)random_next(random) * (uint64_t)limit >> 32);
}

// From 0 up to, but never, 1.
static inline float random_unit(Random *random) {
    return (float)(random_next(random) >> 8) / (1 << 24);
}
