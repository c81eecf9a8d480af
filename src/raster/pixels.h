// Several pixels at a time, in the compiler's vector extensions: one source gives wasm SIMD, SSE and NEON
// with four lanes, and AVX2 with eight where WIDE is defined.
#pragma once

#include "base/color.h"

#include <stdbool.h>
#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { WIDEST_LANES = 8 };

#ifdef WIDE
enum { LANES = WIDEST_LANES };
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#else
enum { LANES = 4 };
#define EACH_LANE(f) f(0), f(1), f(2), f(3)
#endif

typedef uint32_t Pixels __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
typedef uint8_t Bytes __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef float Floats __attribute__((vector_size(4 * LANES)));

#define LANE_NUMBER(i) (i)
#define LANE_NUMBERS ((Ints){EACH_LANE(LANE_NUMBER)})

ALWAYS_INLINE Pixels pixels_load(const uint32_t *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

ALWAYS_INLINE void pixels_store(uint32_t *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

ALWAYS_INLINE Pixels pixels_splat(uint32_t value) {
    return (Pixels){0} + value;
}

ALWAYS_INLINE Pixels pixels_gather(const Color *from, Pixels at) {
#define GATHERED(i) from[at[i]]
    return (Pixels){EACH_LANE(GATHERED)};
}

ALWAYS_INLINE Pixels pixels_reverse(Pixels pixels) {
#define REVERSED(i) (LANES - 1 - (i))
    return __builtin_shufflevector(pixels, pixels, EACH_LANE(REVERSED));
}

ALWAYS_INLINE bool pixels_any(Pixels pixels) {
#ifdef __wasm__
    typedef signed char Chars __attribute__((vector_size(16)));
    return __builtin_wasm_any_true_v128((Chars)pixels);
#else
    uint32_t bits = 0;
    for (int i = 0; i < LANES; i++) bits |= pixels[i];
    return bits;
#endif
}

// Each pixel's alpha in all four of its channels.
ALWAYS_INLINE Pixels pixels_alpha(Pixels pixels) {
    Bytes b = (Bytes)pixels;
#define ALPHAS(i) 4 * (i) + 3, 4 * (i) + 3, 4 * (i) + 3, 4 * (i) + 3
    return (Pixels)__builtin_shufflevector(b, b, EACH_LANE(ALPHAS));
}

// Compilers know the next three idioms, and emit one instruction for each.
ALWAYS_INLINE Pixels pixels_max(Pixels a, Pixels b) {
    Pixels greater = (Pixels)((Bytes)a > (Bytes)b);
    return (Pixels)(((Bytes)a & (Bytes)greater) | ((Bytes)b & ~(Bytes)greater));
}

ALWAYS_INLINE Pixels pixels_add(Pixels a, Pixels b) {
    Bytes sum = (Bytes)a + (Bytes)b;
    return (Pixels)(sum | (Bytes)(sum < (Bytes)a));
}

ALWAYS_INLINE Halves halves_cap(Halves halves) {
    Halves over = (Halves)(halves > 255);
    return (halves & ~over) | (255 & over);
}

// Red and blue, then green and alpha, each with room to be multiplied.
ALWAYS_INLINE Halves pixels_even(Pixels pixels) {
    return (Halves)pixels & 255;
}

ALWAYS_INLINE Halves pixels_odd(Pixels pixels) {
    return (Halves)pixels >> 8;
}

// From the high bytes.
ALWAYS_INLINE Pixels pixels_join(Halves even, Halves odd) {
    return (Pixels)(even >> 8 | (odd & 0xff00));
}

// Each lane's `amount`, from 0 to 256, in both its halves.
ALWAYS_INLINE Halves halves_of(Ints amount) {
    return (Halves)(amount | amount << 16);
}

// color_mix, for each lane.
ALWAYS_INLINE Pixels pixels_mix(Pixels from, Pixels to, Halves take) {
    Halves keep = 256 - take;
    return pixels_join(pixels_even(from) * keep + pixels_even(to) * take,
                       pixels_odd(from) * keep + pixels_odd(to) * take);
}

// Keeps a share of each channel: 0 none, 255 all.
ALWAYS_INLINE Pixels pixels_fade(Pixels pixels, Pixels share) {
    return pixels_join(pixels_even(pixels) * (pixels_even(share) + 1),
                       pixels_odd(pixels) * (pixels_odd(share) + 1));
}

// `over` is premultiplied, and its alpha says how much shows through.
ALWAYS_INLINE Pixels pixels_cover(Pixels under, Pixels over) {
    return pixels_add(over, pixels_fade(under, pixels_alpha(over)));
}

#define OVERLAY_CLEAR RGBA(0, 0, 0, 255)

ALWAYS_INLINE Ints ints_of(Floats floats) {
    return __builtin_convertvector(floats, Ints);
}

ALWAYS_INLINE Floats floats_of(Ints ints) {
    return __builtin_convertvector(ints, Floats);
}

ALWAYS_INLINE Ints ints_clamp(Ints ints, int low, int high) {
    ints = (ints & (ints > low)) | (low & ~(ints > low));
    return (ints & (ints < high)) | (high & ~(ints < high));
}

ALWAYS_INLINE Floats floats_higher(Floats a, Floats b) {
    return (Floats)(((Ints)a & (a > b)) | ((Ints)b & ~(a > b)));
}

ALWAYS_INLINE Floats floats_max(Floats floats, float least) {
    return floats_higher(floats, (Floats){0} + least);
}

ALWAYS_INLINE Floats floats_abs(Floats floats) {
    return (Floats)((Ints)floats & INT32_MAX);
}
