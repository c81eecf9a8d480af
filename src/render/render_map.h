// All that the renderer works out from a map once: textures, light, and the distance field.
#pragma once

#include "render/frame_stream.h"
#include "render/lightmap.h"
#include "render/silhouette.h"
#include "render/texture_store.h"

enum { CHUNK_SHIFT = 3, CHUNK_SIDE = 1 << CHUNK_SHIFT };
// In the distance field: a secret wall may be in this cell.
enum { NEAR_SECRET = 255 };

// A texture and its frame rate. `texture` is NULL where there is no picture.
typedef struct {
    const Texture *texture;
    float fps;
    float source_height; // of a frame in its file, in pixels, though the texture may have been scaled down
} Material;

typedef struct {
    Material material; // of one texel where the plane is a flat colour
    bool flat, glossy;
} Plane;

// Planes that look alike are one, so they compare as pointers.
typedef struct {
    const Plane *floor, *ceiling;
    bool open_sky;
} Ground;

typedef struct {
    const Map *map;
    Material tiles[MAP_TILE_LIMIT], walls[COMPASS_POINTS];
    Material enemies[MAP_TILE_LIMIT][ENEMY_PICTURES], weapons[WEAPON_LIMIT][WEAPON_PICTURES];
    Material sides[MAP_TILE_LIMIT], uppers[MAP_TILE_LIMIT], crowns[MAP_TILE_LIMIT];
    Material decals[MAP_TILE_LIMIT][2]; // of a switch or a sign: off and on
    Material sky, intro, puff, sparks, blast, ghost, figure;
    Silhouette held_shapes[WEAPON_LIMIT]; // at rest
    Box item_boxes[MAP_TILE_LIMIT];       // round the first frame of each item that has an icon

    FrameStream intro_stream; // in place of `intro`, where that is several files

    Plane planes[2 * MAP_TILE_LIMIT + 2];
    int plane_count;
    Plane tops[MAP_TILE_LIMIT];        // of walls and buildings, by the tile of their sides
    Ground plain_ground;               // of the colours `F` and `C`
    Ground grounds[MAP_TILE_LIMIT];    // the different ones
    uint8_t ground_of[MAP_TILE_LIMIT]; // by tile
    int ground_count;

    // For each cell, the Chebyshev distance to the nearest that a ray must stop and look at; or NEAR_SECRET.
    uint8_t *distance_field;
    bool has_secrets, has_gloss;
    float highest;           // the top of the highest wall or sprite, in cells
    bool *chunk_has_sprites; // for each square of CHUNK_SIDE cells
    int chunks_across;

    Lightmap lightmap;
    float wall_shadow; // how much darker a wall is at its top and foot
    Arena arena;
} RenderMap;

// NULL when memory runs out.
RenderMap *render_map_new(const Map *map, TextureStore *store);
void render_map_free(RenderMap *render_map);

// Frame `index` of the map's `intro.frames`, which lasts until the next call. Without a texture if there is
// no picture. An intro of several files is decoded here, one frame at a time.
TextureFrame render_map_intro_frame(RenderMap *render_map, int index);
// Frees the last of those frames.
void render_map_end_intro(RenderMap *render_map);

// The cell must be on the grid.
static inline const Ground *render_map_ground(const RenderMap *render_map, Cell cell) {
    return &render_map->grounds
                [render_map->ground_of[render_map->map->grounds[cell.y * render_map->map->width + cell.x]]];
}

static inline bool ground_is_flat(const Ground *ground) {
    return ground->floor->flat && ground->ceiling->flat && !ground->open_sky;
}

// Whether floor and ceiling are the same two colours everywhere.
static inline bool render_map_is_flat(const RenderMap *render_map) {
    return !render_map->map->heights && render_map->ground_count == 1 && ground_is_flat(render_map->grounds);
}

// What a wall looks like to someone facing this way.
static inline const Material *render_map_wall(const RenderMap *render_map, const Tile *tile, Compass way) {
    const Material *own = &render_map->tiles[tile - render_map->map->tiles];
    return own->texture && !own->texture->levels->runs ? own : &render_map->walls[way];
}

static inline int material_frame(const Material *material, float seconds) {
    return material->texture->frames > 1 ? (int)(seconds * material->fps) % material->texture->frames : 0;
}

static inline bool tile_has_icon(const Tile *tile) {
    return tile->kind == TILE_ITEM && tile->is_used && tile->has_own_picture && tile->picture.image;
}

static inline bool tile_is_sprite(const Tile *tile) {
    return tile->kind == TILE_EXIT || tile->kind == TILE_DECOR || tile->kind == TILE_ITEM ||
           tile->kind == TILE_MARKER;
}
