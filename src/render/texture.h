// Pictures as the renderer wants them: cut into frames, stored by column, with mipmaps.
// A texel's colour is premultiplied by its opacity. Its alpha byte holds the least gain that it may be
// lit with, which is how it glows, and in the low four bits its transparency.
#pragma once

#include "base/numbers.h"
#include "map/map.h"
#include "raster/frame.h"
#include "raster/gain.h"

enum { MIP_LIMIT = 14, TEXEL_TRANSPARENCY = 15, TEXEL_GLOW = 0xf0 };
enum { TEXEL_LIMIT = 100000000 }; // of one texture, and of all those of a map

typedef struct __attribute__((packed)) {
    Color texel;
    uint8_t length;
} TexelRun;

typedef struct {
    int width, height;
    Color *texels;         // frame after frame
    const TexelRun **runs; // or, in a sprite, those of each column
} Mip;

typedef struct {
    int frames, level_count;
    bool has_holes, glows; // in any texel
    bool could_glow;       // some texel is bright enough
    Mip levels[MIP_LIMIT];
} Texture;

typedef struct {
    const Texture *texture;
    int frame;
} TextureFrame;

typedef enum {
    TEXTURE_PLAIN,
    TEXTURE_PLANE,  // square, a power of two a side, so that it wraps without arithmetic
    TEXTURE_GLASS,  // transparent texels are tinted
    TEXTURE_SPRITE, // read only with sprite_column, so that it may be kept as runs
} TextureUse;

// NULL when memory runs out.
const Texture *texture_new(Arena *arena, const Picture *picture, TextureUse use);
// The same, halved until it has at most `budget` texels.
const Texture *texture_within(Arena *arena, const Picture *picture, TextureUse use, int budget);
// Whether TEXTURE_PLANE would give the same texture as TEXTURE_PLAIN.
bool picture_is_shaped_as_plane(const Picture *picture);

static inline bool texel_is_mostly_opaque(Color texel) {
    return (color_alpha(texel) & TEXEL_TRANSPARENCY) <= TEXEL_TRANSPARENCY / 2;
}

// The largest level that is at most half again as fine as a frame drawn this many pixels high.
ALWAYS_INLINE const Mip *texture_level(const Texture *texture, float pixels) {
    int finest = (int)float_min(pixels * 1.5f, IMAGE_SIDE_LIMIT), level = 0;
    while (texture->levels[level].height > finest && level + 1 < texture->level_count) level++;
    return &texture->levels[level];
}

// The column `across` a frame, from 0 to 1.
ALWAYS_INLINE int mip_column_at(const Mip *mip, float across) {
    return int_clamp((int)(across * (float)mip->width), 0, mip->width - 1);
}

ALWAYS_INLINE const Color *mip_column(const Mip *mip, int frame, int x) {
    return mip->texels + (size_t)(frame * mip->width + x) * (size_t)mip->height;
}

// As mip_column, for any texture. Runs are spread into `room`, which holds a column and FRAME_SPILL more.
static inline const Color *sprite_column(const Mip *mip, int frame, int x, Color *room) {
    if (!mip->runs) return mip_column(mip, frame, x);
    const TexelRun *run = mip->runs[frame * mip->width + x];
    for (int y = 0; y < mip->height; y += run->length, run++)
        for (int i = 0; i < run->length; i += LANES) pixels_store(room + y + i, pixels_splat(run->texel));
    return room;
}
