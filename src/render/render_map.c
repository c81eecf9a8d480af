#include "render/render_map.h"

#include "render/distance_field.h"
#include "render/generated_textures.h"
#include "render/renderer.h"

#include <stdlib.h>

typedef struct {
    RenderMap *render_map;
    TextureStore *store;
    Material flat_floor, flat_ceiling;
    bool failed;
} Builder;

static Material material_of(Builder *builder, const Picture *picture, TextureUse use) {
    if (!picture->image) return (Material){0};
    const Texture *texture = texture_store_get(builder->store, picture, use);
    builder->failed |= !texture;
    if (!texture) return (Material){0};
    int height = picture->source_height ? picture->source_height : texture->levels->height;
    return (Material){texture, picture->fps, (float)height};
}

static void load_sprites(Builder *builder, Material *materials, const Picture *pictures, int count) {
    for (int i = 0; i < count; i++) materials[i] = material_of(builder, &pictures[i], TEXTURE_SPRITE);
}

static Material generated_material(Builder *builder, const Texture *texture) {
    builder->failed |= !texture;
    return (Material){.texture = texture};
}

static Material flat_material(Builder *builder, Color color) {
    color |= RGB(0, 0, 0);
    Picture picture = {.image = &(Image){.width = 1, .height = 1, .pixels = &color}, .frames = 1};
    return generated_material(builder, texture_new(&builder->render_map->arena, &picture, TEXTURE_PLANE));
}

static const Plane *plane_of(Builder *builder, const Picture *picture, Material flat, bool glossy) {
    RenderMap *render_map = builder->render_map;
    Material material = picture->image ? material_of(builder, picture, TEXTURE_PLANE) : flat;
    render_map->has_gloss |= glossy;
    for (const Plane *known = render_map->planes; known < render_map->planes + render_map->plane_count;
         known++)
        if (known->material.texture == material.texture && known->material.fps == material.fps &&
            known->glossy == glossy)
            return known;
    render_map->planes[render_map->plane_count] = (Plane){material, !picture->image, glossy};
    return &render_map->planes[render_map->plane_count++];
}

// A top is seen only from above it, and most never are. It shows the picture of its side.
static void load_tops(Builder *builder) {
    RenderMap *render_map = builder->render_map;
    const Map *map = render_map->map;
    bool shows[MAP_TILE_LIMIT] = {0};
    for (int i = 0; map->heights && i < map->width * map->height; i++) {
        CellHeights heights = map->heights[i];
        int top = map->tiles[map->cells[i]].kind == TILE_WALL ? heights.floor
                  : heights_have_roof(heights)                ? heights.top
                                                              : HEIGHT_HIGHEST;
        shows[heights.side] |= top < map->highest_floor + HEIGHT_ONE;
    }
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        const Picture *picture = tile->side.image                         ? &tile->side
                                 : tile->picture.image && !tile->is_decal ? &tile->picture
                                                                          : &map->walls[NORTH];
        bool has_picture = shows[i] && picture->image;
        render_map->tops[i] =
            (Plane){has_picture ? material_of(builder, picture, TEXTURE_PLANE) : builder->flat_floor,
                    .flat = !has_picture};
    }
}

// Tiles that look alike underfoot and overhead share a ground, so rays see no boundary between them.
static uint8_t ground_of(Builder *builder, const Tile *tile) {
    RenderMap *render_map = builder->render_map;
    Ground ground = {
        plane_of(builder, &tile->floor, builder->flat_floor, tile->gloss && render_map->map->lit),
        plane_of(builder, &tile->ceiling, builder->flat_ceiling, false),
        tile->open_sky && render_map->sky.texture};
    int index = 0;
    for (const Ground *known = render_map->grounds; index < render_map->ground_count; index++, known++)
        if (known->floor == ground.floor && known->ceiling == ground.ceiling &&
            known->open_sky == ground.open_sky)
            break;
    if (index == render_map->ground_count) render_map->grounds[render_map->ground_count++] = ground;
    return (uint8_t)index;
}

static TextureUse use_of(const Tile *tile) {
    if (tile->kind == TILE_WINDOW) return TEXTURE_GLASS;
    bool is_sprite = tile_is_sprite(tile) || tile->kind == TILE_ENEMY;
    return is_sprite && !tile->is_decal ? TEXTURE_SPRITE : TEXTURE_PLAIN;
}

static void load_materials(Builder *builder) {
    RenderMap *render_map = builder->render_map;
    const Map *map = render_map->map;
    builder->flat_floor = flat_material(builder, map->floor);
    builder->flat_ceiling = flat_material(builder, map->ceiling);
    const Picture none = {0};
    render_map->plain_ground = (Ground){plane_of(builder, &none, builder->flat_floor, false),
                                        plane_of(builder, &none, builder->flat_ceiling, false), false};
    // Sheets come first, so that the other textures fill the memory that making them takes.
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if (tile->picture.sheet) material_of(builder, &tile->picture, use_of(tile));
    render_map->figure = material_of(builder, &map->figure, TEXTURE_SPRITE);
    load_tops(builder);
    render_map->highest = height_in_cells(map->highest_top);
    if (map->figure.image)
        render_map->highest =
            float_max(render_map->highest, height_in_cells(map->highest_floor) + FIGURE_SIZE);
    for (int i = 0; i < COMPASS_POINTS; i++)
        render_map->walls[i] = material_of(builder, &map->walls[i], TEXTURE_PLAIN);
    for (WeaponId id = 0; id < map->weapon_count; id++)
        if (map_offers_weapon(map, id))
            load_sprites(builder, render_map->weapons[id], map->weapon_defs[id].pictures, WEAPON_PICTURES);
    render_map->sky = material_of(builder, &map->sky, TEXTURE_PLAIN);
    render_map->intro = material_of(builder, &map->intro, TEXTURE_PLAIN);
    render_map->puff = material_of(builder, &map->puff, TEXTURE_SPRITE);
    render_map->sparks = material_of(builder, &map->sparks, TEXTURE_SPRITE);
    render_map->blast = material_of(builder, &map->blast, TEXTURE_SPRITE);
    render_map->ghost = generated_material(builder, texture_ghost(&render_map->arena));
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        render_map->tiles[i] =
            tile->kind == TILE_MARKER
                ? generated_material(builder, texture_marker(&render_map->arena, tile->symbol))
                : material_of(builder, &tile->picture, use_of(tile));
        if (tile->is_decal) {
            Material on = material_of(builder, &tile->wiring.on_picture, TEXTURE_PLAIN);
            render_map->decals[i][0] = render_map->tiles[i];
            render_map->decals[i][1] = on.texture ? on : render_map->tiles[i];
            render_map->tiles[i] = (Material){0};
        }
        if (tile->is_used)
            load_sprites(builder, render_map->enemies[i], tile->enemy_def.pictures, ENEMY_PICTURES);
        if (map->heights) {
            // A wall's own picture is its side, so `side=` is then for its top.
            if (tile->kind != TILE_WALL)
                render_map->sides[i] = material_of(builder, &tile->side, TEXTURE_PLAIN);
            render_map->uppers[i] = material_of(builder, &tile->upper, TEXTURE_PLAIN);
            render_map->crowns[i] = material_of(builder, &tile->crown, TEXTURE_PLAIN);
        }
        if (tile->is_used && !tile_looks_like_wall(tile))
            render_map->highest =
                float_max(render_map->highest, height_in_cells(map->highest_floor) + tile->size);
        render_map->ground_of[i] = ground_of(builder, tile);
        render_map->has_secrets |= tile->kind == TILE_SECRET;
    }
}

static void measure_pictures(RenderMap *render_map) {
    const Map *map = render_map->map;
    for (WeaponId id = 0; id < map->weapon_count; id++) {
        const Texture *held = render_map->weapons[id][WEAPON_HELD].texture;
        if (held) render_map->held_shapes[id] = silhouette_of(held, 0);
    }
    for (int i = 0; i < map->tile_count; i++)
        if (tile_has_icon(&map->tiles[i]))
            render_map->item_boxes[i] = silhouette_of(render_map->tiles[i].texture, 0).box;
}

static bool index_sprites(RenderMap *render_map) {
    const Map *map = render_map->map;
    render_map->chunks_across = (map->width >> CHUNK_SHIFT) + 1;
    bool is_sprite[MAP_TILE_LIMIT], any = false;
    for (int i = 0; i < map->tile_count; i++) any |= is_sprite[i] = tile_is_sprite(&map->tiles[i]);
    if (!any) return true;
    render_map->chunk_has_sprites =
        ARENA_NEW(&render_map->arena, bool, render_map->chunks_across *((map->height >> CHUNK_SHIFT) + 1));
    if (!render_map->chunk_has_sprites) return false;
    const uint8_t *cell = map->cells;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (is_sprite[*cell++])
                render_map
                    ->chunk_has_sprites[(y >> CHUNK_SHIFT) * render_map->chunks_across + (x >> CHUNK_SHIFT)] =
                    true;
    return true;
}

RenderMap *render_map_new(const Map *map, TextureStore *store) {
    RenderMap *render_map = calloc(1, sizeof *render_map);
    if (!render_map) return NULL;
    render_map->map = map;
    render_map->wall_shadow = map->lit ? 0.42f : 0;
    Builder builder = {.render_map = render_map, .store = store};
    load_materials(&builder);
    if (!builder.failed) measure_pictures(render_map);
    if (!builder.failed && distance_field_build(render_map) && index_sprites(render_map) &&
        lightmap_bake(&render_map->lightmap, map, &render_map->arena))
        return render_map;
    render_map_free(render_map);
    return NULL;
}

TextureFrame render_map_intro_frame(RenderMap *render_map, int index) {
    const Picture *intro = &render_map->map->intro;
    index %= intro->frames;
    if (!intro->streamed) return (TextureFrame){render_map->intro.texture, index};
    return (TextureFrame){frame_stream_seek(&render_map->intro_stream, intro, index), 0};
}

void render_map_end_intro(RenderMap *render_map) {
    frame_stream_close(&render_map->intro_stream);
}

void render_map_free(RenderMap *render_map) {
    if (!render_map) return;
    render_map_end_intro(render_map);
    arena_free(&render_map->arena);
    free(render_map);
}
