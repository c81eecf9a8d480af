// Finds the things in view that are drawn as pictures facing the eye, and which frame each shows.
#pragma once

#include "render/masked_column.h"
#include "render/projection.h"
#include "render/render_map.h"

// Of more than SPRITE_LIMIT in view, the nearest are drawn. Things are drawn up to SPRITE_RANGE cells away.
enum { SPRITE_LIMIT = 4096, SPRITE_RANGE = 160 };

typedef struct {
    const Texture *texture;
    int frame;
    Vec2 position;
    float depth;
    Placement placement;
    bool flashes;

    bool shows;         // some of it was drawn
    const Tile *tile;   // NULL for what is not on the map
    const Enemy *enemy; // these two are NULL for all else
    const Figure *figure;
} Sprite;

typedef struct {
    Sprite sprites[SPRITE_LIMIT]; // farthest first
    int count;
} SpriteList;

// `depths` has the distance beyond which each column shows nothing.
void sprites_find(SpriteList *list, const RenderMap *render_map, const World *world, const View *view,
                  const Projection *projection, const float *depths);

static inline Shade sprite_shade(const Sprite *sprite, const Light *light) {
    if (sprite->flashes) return (Shade){GAIN_NEUTRAL, RGBA(120, 70, 50, 0)};
    Shade shade = light_on_sprite(light, sprite->position, sprite->depth);
    if (!sprite->figure) return shade;
    // A player's colour must be told in any room, so their light is nearly white and never dim.
    Color white = 0x010101 * (Color)color_green(shade.gain), gain = color_mix(shade.gain, white, 192);
    Color least = color_mix(0, RGBA(104, 104, 104, 0), light_depth_cue(light, sprite->depth).fog_factor);
    Color aura = sprite->figure->is_protected ? RGBA(40, 84, 116, 0) : 0;
    return (Shade){pixels_max(pixels_splat(gain), pixels_splat(least))[0],
                   pixels_add(pixels_splat(shade.haze), pixels_splat(aura))[0]};
}
