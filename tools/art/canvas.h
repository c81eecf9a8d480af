// Pictures in floating-point colour, as they are while being painted. A channel runs from 0 to 1.
#pragma once

#include "base/arena.h"
#include "base/numbers.h"

#include <stdint.h>

typedef struct {
    float r, g, b;
} Rgb;

typedef struct {
    Rgb color;
    float alpha; // below one half is saved as transparent
} Texel;

typedef struct {
    int width, height;
    Texel *texels; // row by row
} Canvas;

// A texel with any channel from here up shines by itself in the game.
#define GLOW_LEVEL (232 / 255.0f)
#define MATTE_LEVEL (224 / 255.0f)

// All transparent. The generator has no use for half a picture, so it exits if memory runs out.
Canvas canvas_new(Arena *arena, int width, int height);

// Copies the opaque texels of `from`, with its top left corner at x, y.
void canvas_paste(Canvas *canvas, const Canvas *from, int x, int y);

// Averages each `factor` by `factor` block: paint large and shrink, for smooth edges.
Canvas canvas_shrink(Arena *arena, const Canvas *canvas, int factor);

static inline Texel *canvas_at(const Canvas *canvas, int x, int y) {
    return &canvas->texels[y * canvas->width + x];
}

static inline Rgb rgb_hex(uint32_t hex) {
    return (Rgb){(float)(hex >> 16) / 255, (float)(hex >> 8 & 255) / 255, (float)(hex & 255) / 255};
}

static inline Rgb rgb_add(Rgb a, Rgb b) {
    return (Rgb){a.r + b.r, a.g + b.g, a.b + b.b};
}

static inline Rgb rgb_multiply(Rgb a, Rgb b) {
    return (Rgb){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Rgb rgb_scale(Rgb color, float factor) {
    return (Rgb){color.r * factor, color.g * factor, color.b * factor};
}

static inline Rgb rgb_mix(Rgb from, Rgb to, float amount) {
    return rgb_add(rgb_scale(from, 1 - amount), rgb_scale(to, amount));
}

static inline float rgb_peak(Rgb color) {
    return float_max(color.r, float_max(color.g, color.b));
}

// The colour, dimmed if need be so that it does not glow.
static inline Rgb rgb_matte(Rgb color) {
    return rgb_scale(color, MATTE_LEVEL / float_max(rgb_peak(color), MATTE_LEVEL));
}
