// Each episode draws on one palette, which holds its pictures together. A palette is a list of ramps, and a
// picture takes from it only the few dozen colours that serve it best, so that it compresses well.
#pragma once

#include "canvas.h"
#include "image/image.h"

#include <stdbool.h>

// An even run of colours, given as 0xRRGGBB, from shadow through body to highlight.
typedef struct {
    uint32_t shadow, body, highlight;
} Ramp;

typedef struct {
    const Ramp *ramps;
    int ramp_count;
} Palette;

// Every palette also holds greys and a wheel of hues, so any colour has a fair match in each.
extern const Palette PALETTE_COMMON, PALETTE_CAMPUS, PALETTE_MEDINA, PALETTE_TIDE;

// Skies are all gradient, which no ramp follows: this one takes its colours from the picture itself.
extern const Palette PALETTE_OWN;

// The canvas in at most `color_limit` colours of the palette, transparency included, without dithering.
// A texel glows afterwards exactly if it did before. False if memory ran out.
bool palette_apply(Arena *arena, const Palette *palette, const Canvas *canvas, int color_limit, Image *image);
