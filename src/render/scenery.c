#include "render/scenery.h"

#include "render/clearance.h"
#include "render/icons.h"

#include <stdlib.h>

typedef struct {
    Scenery *scenery;
    TextureStore *store;
    Skin flat_floor, flat_ceiling;
    bool failed;
} Builder;

static Skin skin_of(Builder *builder, const Picture *picture, TextureUse use) {
    if (!picture->image) return (Skin){0};
    const Texture *texture = texture_store_get(builder->store, picture, use);
    builder->failed |= !texture;
    return (Skin){texture, picture->fps};
}

static Skin own_skin(Builder *builder, const Texture *texture) {
    builder->failed |= !texture;
    return (Skin){texture, 0};
}

static Skin flat_skin(Builder *builder, Color color) {
    color |= RGB(0, 0, 0);
    Picture picture = {.image = &(Image){.width = 1, .height = 1, .pixels = &color}, .frames = 1};
    return own_skin(builder, texture_new(&builder->scenery->arena, &picture, TEXTURE_PLANE));
}

static Plane plane_of(Builder *builder, const Picture *picture, Skin flat, bool glossy) {
    return (Plane){picture->image ? skin_of(builder, picture, TEXTURE_PLANE) : flat, !picture->image, glossy};
}

// Tiles that look alike underfoot and overhead share a ground, so rays see no seam between them.
static uint8_t ground_of(Builder *builder, const Tile *tile) {
    Scenery *scenery = builder->scenery;
    Ground ground = {plane_of(builder, &tile->floor, builder->flat_floor, tile->gloss && scenery->map->lit),
                     plane_of(builder, &tile->ceiling, builder->flat_ceiling, false),
                     tile->open_sky && scenery->sky.texture};
    int index = 0;
    for (const Ground *known = scenery->grounds; index < scenery->ground_count; index++, known++)
        if (plane_equal(&known->floor, &ground.floor) && plane_equal(&known->ceiling, &ground.ceiling) &&
            known->open_sky == ground.open_sky)
            break;
    if (index == scenery->ground_count) scenery->grounds[scenery->ground_count++] = ground;
    return (uint8_t)index;
}

static void dress(Builder *builder) {
    Scenery *scenery = builder->scenery;
    const Map *map = scenery->map;
    builder->flat_floor = flat_skin(builder, map->floor);
    builder->flat_ceiling = flat_skin(builder, map->ceiling);
    for (int i = 0; i < COMPASS_POINTS; i++)
        scenery->walls[i] = skin_of(builder, &map->walls[i], TEXTURE_PLAIN);
    for (int i = 0; i < WEAPON_KINDS; i++)
        scenery->hands[i] = skin_of(builder, &map->props.hands[i], TEXTURE_PLAIN);
    scenery->sky = skin_of(builder, &map->sky, TEXTURE_PLAIN);
    scenery->intro = skin_of(builder, &map->intro, TEXTURE_PLAIN);
    scenery->missile = skin_of(builder, &map->props.missile, TEXTURE_PLAIN);
    scenery->puff = skin_of(builder, &map->props.puff, TEXTURE_PLAIN);
    scenery->ghost = own_skin(builder, icon_ghost(&scenery->arena));
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        scenery->tiles[i] =
            tile->kind == TILE_MARKER
                ? own_skin(builder, icon_marker(&scenery->arena, tile->symbol))
                : skin_of(builder, &tile->picture, tile->kind == TILE_WINDOW ? TEXTURE_GLASS : TEXTURE_PLAIN);
        scenery->ground_of[i] = ground_of(builder, tile);
        scenery->has_secrets |= tile->kind == TILE_SECRET;
    }
}

static bool index_sprites(Scenery *scenery) {
    const Map *map = scenery->map;
    scenery->chunks_across = (map->width >> CHUNK_SHIFT) + 1;
    bool is_sprite[MAP_TILE_LIMIT], any = false;
    for (int i = 0; i < map->tile_count; i++) any |= is_sprite[i] = tile_is_sprite(&map->tiles[i]);
    if (!any) return true;
    scenery->chunk_has_sprites =
        ARENA_NEW(&scenery->arena, bool, scenery->chunks_across *((map->height >> CHUNK_SHIFT) + 1));
    if (!scenery->chunk_has_sprites) return false;
    const uint8_t *cell = map->cells;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (is_sprite[*cell++])
                scenery->chunk_has_sprites[(y >> CHUNK_SHIFT) * scenery->chunks_across + (x >> CHUNK_SHIFT)] =
                    true;
    return true;
}

Scenery *scenery_new(const Map *map, TextureStore *store) {
    Scenery *scenery = calloc(1, sizeof *scenery);
    if (!scenery) return NULL;
    scenery->map = map;
    scenery->wall_shadow = map->lit ? 0.42f : 0;
    Builder builder = {.scenery = scenery, .store = store};
    dress(&builder);
    if (!builder.failed && clearance_measure(scenery) && index_sprites(scenery) &&
        lightmap_bake(&scenery->lightmap, map, &scenery->arena))
        return scenery;
    scenery_free(scenery);
    return NULL;
}

void scenery_free(Scenery *scenery) {
    if (scenery) arena_free(&scenery->arena);
    free(scenery);
}
