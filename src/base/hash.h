// Folds values into a 64-bit hash. Recordings and best times store its results, so it must never change.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 29;
}

static inline uint64_t hash_all(uint64_t hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) hash = hash_mix(hash, (uint64_t)values[i]);
    return hash;
}

#define HASH_ALL(hash, ...)                                                                                  \
    hash_all(hash, (const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static inline uint32_t float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    while (*text) hash = hash_mix(hash, (uint8_t)*text++);
    return hash;
}
