// One pixel format everywhere: the bytes R, G, B, A in memory, which is what WebGL and PNG take.
#pragma once

#include <stdint.h>

typedef uint32_t Color;

#define RGBA(r, g, b, a) ((Color)(r) | (Color)(g) << 8 | (Color)(b) << 16 | (Color)(a) << 24)
#define RGB(r, g, b) RGBA(r, g, b, 255)

static inline int color_red(Color color) {
    return (int)(color & 255);
}

static inline int color_green(Color color) {
    return (int)(color >> 8 & 255);
}

static inline int color_blue(Color color) {
    return (int)(color >> 16 & 255);
}

static inline int color_alpha(Color color) {
    return (int)(color >> 24);
}

// All four channels, `amount` 256ths of the way from one colour to another.
static inline Color color_mix(Color from, Color to, int amount) {
    uint32_t take = (uint32_t)amount, keep = 256 - take;
    uint32_t even = (from & 0xff00ff) * keep + (to & 0xff00ff) * take;
    uint32_t odd = (from >> 8 & 0xff00ff) * keep + (to >> 8 & 0xff00ff) * take;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}
