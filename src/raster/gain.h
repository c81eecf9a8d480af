// Multiplying pixels by light. A gain is a Color whose channels multiply another's; 128 changes nothing and
// 255 nearly doubles. This is most of the work of a lit frame, so it uses each processor's saturating pack.
#pragma once

#include "raster/pixels.h"

enum { GAIN_SHIFT = 7, GAIN_ONE = 1 << GAIN_SHIFT };
#define GAIN_NEUTRAL RGBA(GAIN_ONE, GAIN_ONE, GAIN_ONE, 0)

// Channels widened to 16 bits: of the first two pixels in each 128 bits, and of the last two.
typedef struct {
    Halves low, high;
} Channels;

#define INTERLEAVED(i, half)                                                                                 \
    ZIPPED((i) / 4 * 16 + (half)*8 + (i) % 4 * 2), ZIPPED((i) / 4 * 16 + (half)*8 + (i) % 4 * 2 + 1)
#define ZIPPED(byte) (byte), (byte) + 4 * LANES
#define LOW_BYTES(i) INTERLEAVED(i, 0)
#define HIGH_BYTES(i) INTERLEAVED(i, 1)

ALWAYS_INLINE Channels channels_zip(Pixels low_bytes, Pixels high_bytes) {
    Bytes a = (Bytes)low_bytes, b = (Bytes)high_bytes;
    return (Channels){(Halves)__builtin_shufflevector(a, b, EACH_LANE(LOW_BYTES)),
                      (Halves)__builtin_shufflevector(a, b, EACH_LANE(HIGH_BYTES))};
}

ALWAYS_INLINE Channels channels_of(Pixels pixels) {
    return channels_zip(pixels, (Pixels){0});
}

#if defined(__SSE2__) && !defined(__wasm__)
// x86 has the high half of a product, which spares the shifts if the gain is doubled.
enum { GAIN_EXTRA_BITS = 1 };
typedef short Shorts __attribute__((vector_size(4 * LANES)));
#ifdef WIDE
#define X86(name) __builtin_ia32_##name##256
#else
#define X86(name) __builtin_ia32_##name##128
#endif

ALWAYS_INLINE Pixels pixels_amplify(Pixels pixels, Channels gain) {
    Channels own = channels_zip((Pixels){0}, pixels);
    return (Pixels)X86(packuswb)(X86(pmulhuw)((Shorts)own.low, (Shorts)gain.low),
                                 X86(pmulhuw)((Shorts)own.high, (Shorts)gain.high));
}
#else
enum { GAIN_EXTRA_BITS = 0 };

ALWAYS_INLINE Pixels pixels_amplify(Pixels pixels, Channels gain) {
    Channels own = channels_of(pixels);
    Halves low = own.low * gain.low >> GAIN_SHIFT, high = own.high * gain.high >> GAIN_SHIFT;
#ifdef __wasm__
    typedef short Shorts __attribute__((vector_size(16)));
    return (Pixels)__builtin_wasm_narrow_u_i8x16_i16x8((Shorts)low, (Shorts)high);
#else
#define EVEN_BYTES(i) 8 * (i), 8 * (i) + 2, 8 * (i) + 4, 8 * (i) + 6
    return (Pixels)__builtin_shufflevector((Bytes)halves_cap(low), (Bytes)halves_cap(high),
                                           EACH_LANE(EVEN_BYTES));
#endif
}
#endif

// In the form that pixels_amplify takes.
ALWAYS_INLINE Channels gain_of(Pixels gain) {
    Channels own = channels_of(gain);
    return (Channels){own.low << GAIN_EXTRA_BITS, own.high << GAIN_EXTRA_BITS};
}

// The same, from channels in 8.8 fixed point.
ALWAYS_INLINE Channels gain_of_fixed(Halves low, Halves high) {
    return (Channels){low >> (8 - GAIN_EXTRA_BITS), high >> (8 - GAIN_EXTRA_BITS)};
}

ALWAYS_INLINE Halves halves_max(Halves a, Halves b) {
    Halves greater = (Halves)(a > b);
    return (a & greater) | (b & ~greater);
}

// A texel's alpha is the least gain that it may be lit with.
ALWAYS_INLINE Channels gain_with_glow(Channels gain, Pixels texels) {
    Channels least = gain_of(pixels_alpha(texels));
    return (Channels){halves_max(gain.low, least.low), halves_max(gain.high, least.high)};
}
