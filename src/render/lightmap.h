// The light on a map's floor plan, a few texels to a cell: baked once, with moving lamps added for a frame at
// a time.
#pragma once

#include "base/numbers.h"
#include "map/map.h"
#include "raster/gain.h"

#include <stddef.h>

enum { MOVING_LAMP_LIMIT = 16 };

typedef struct {
    int left, top, right, bottom;
} TexelBox;

typedef struct {
    const Map *map;
    int shift; // a cell is 1 << shift texels a side
    int width, height;
    float radius_limit;
    Color *gains; // row by row, alpha being a shadow on the floor alone; NULL for a map that is not lit
    float passes[MAP_TILE_LIMIT]; // the share of light that gets through one texel of a tile

    // Of a map with lamps that a tag turns on and off.
    Color *unswitched;           // `gains` without any of them
    bool shines[MAP_TILE_LIMIT]; // by tile

    // What the moving lamps cover.
    TexelBox moved[MOVING_LAMP_LIMIT];
    int moved_count;
    Color *saved;
} Lightmap;

// False when memory runs out.
bool lightmap_bake(Lightmap *lightmap, const Map *map, Arena *arena);

// Lamps that go with an enemy or an item are never baked.
static inline bool lamp_is_baked(const Tile *tile) {
    return tile->lamp.radius > 0 && tile->kind != TILE_ENEMY && tile->kind != TILE_ITEM;
}

static inline bool lamp_is_switched(const Tile *tile) {
    return lamp_is_baked(tile) && (tile->wiring.switches_lamp || tile->wiring.is_hidden);
}

// Bakes those lamps again, if `shines` differs from the last time. No moving lamp may be in the lightmap.
void lightmap_switch(Lightmap *lightmap, const bool shines[MAP_TILE_LIMIT]);

// Past MOVING_LAMP_LIMIT this does nothing.
void lightmap_add_moving(Lightmap *lightmap, Vec2 position, Lamp lamp, float strength);
void lightmap_clear_moving(Lightmap *lightmap);

ALWAYS_INLINE Color lightmap_gain(const Lightmap *lightmap, Vec2 position) {
    if (!lightmap->gains) return GAIN_NEUTRAL;
    float scale = (float)(256 << lightmap->shift);
    int x = (int)float_clamp(position.x * scale - 128, 0, (float)((lightmap->width - 1) * 256 - 1));
    int y = (int)float_clamp(position.y * scale - 128, 0, (float)((lightmap->height - 1) * 256 - 1));
    const Color *upper = lightmap->gains + (ptrdiff_t)(y >> 8) * lightmap->width + (x >> 8),
                *lower = upper + lightmap->width;
    return color_mix(color_mix(upper[0], upper[1], x & 255), color_mix(lower[0], lower[1], x & 255), y & 255);
}
