// All that the renderer works out from a map once: textures, light, and where rays may hurry.
#pragma once

#include "render/lightmap.h"
#include "render/texture.h"

enum { CHUNK_SHIFT = 3, CHUNK_SIDE = 1 << CHUNK_SHIFT };

// A texture in use. `texture` is NULL where there is no picture.
typedef struct {
    const Texture *texture;
    float fps;
} Skin;

typedef struct {
    Skin skin; // of one texel where the plane is a flat colour
    bool flat, glossy;
} Plane;

typedef struct {
    Plane floor, ceiling;
    bool open_sky;
} Ground;

typedef struct {
    const Map *map;
    Skin tiles[MAP_TILE_LIMIT], walls[COMPASS_POINTS];
    Skin sky, intro, hands[WEAPON_KINDS], missile, puff, ghost;

    Ground grounds[MAP_TILE_LIMIT];    // the different ones
    uint8_t ground_of[MAP_TILE_LIMIT]; // by tile
    int ground_count;

    // For each cell, the distance in king's moves to the nearest that a ray must stop and look at.
    uint8_t *clearance;
    bool has_secrets;
    bool *chunk_has_sprites; // for each square of CHUNK_SIDE cells
    int chunks_across;

    Lightmap lightmap;
    float wall_shadow; // how much darker a wall is at its top and foot
    Arena arena;
} Scenery;

// NULL when memory runs out.
Scenery *scenery_new(const Map *map, TextureStore *store);
void scenery_free(Scenery *scenery);

// The cell must be on the grid.
static inline const Ground *scenery_ground(const Scenery *scenery, Cell cell) {
    return &scenery
                ->grounds[scenery->ground_of[scenery->map->grounds[cell.y * scenery->map->width + cell.x]]];
}

static inline bool plane_equal(const Plane *a, const Plane *b) {
    return a->skin.texture == b->skin.texture && a->skin.fps == b->skin.fps && a->glossy == b->glossy;
}

static inline bool ground_is_flat(const Ground *ground) {
    return ground->floor.flat && ground->ceiling.flat && !ground->open_sky;
}

// Whether floor and ceiling are the same two colours everywhere.
static inline bool scenery_is_flat(const Scenery *scenery) {
    return scenery->ground_count == 1 && ground_is_flat(scenery->grounds);
}

// What a wall looks like to someone facing this way.
static inline const Skin *scenery_wall(const Scenery *scenery, const Tile *tile, Compass way) {
    const Skin *own = &scenery->tiles[tile - scenery->map->tiles];
    return own->texture ? own : &scenery->walls[way];
}

static inline int skin_frame(const Skin *skin, float seconds) {
    return skin->texture->frames > 1 ? (int)(seconds * skin->fps) % skin->texture->frames : 0;
}

static inline bool tile_is_sprite(const Tile *tile) {
    return tile->kind == TILE_EXIT || tile->kind == TILE_DECOR || tile->kind == TILE_ITEM ||
           tile->kind == TILE_MARKER;
}
