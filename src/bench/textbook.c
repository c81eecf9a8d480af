#include "bench/textbook.h"

#include "bench/textbook_heights.h"
#include "render/sky.h"

// Returns the wall, and leaves the grates and windows before it in `panes`, nearest first.
static Hit cast(const Textbook *textbook, Vec2 ray, Hit *panes, uint8_t *pane_count) {
    const Map *map = textbook->world->map;
    Vec2 eye = textbook->projection.eye;
    Cell cell = cell_of(eye), step = {ray.x < 0 ? -1 : 1, ray.y < 0 ? -1 : 1};
    // Doubles, because a sum of thousands of floats drifts by whole texels.
    double delta_x = ray.x == 0 ? 1e30 : fabs(1.0 / ray.x), delta_y = ray.y == 0 ? 1e30 : fabs(1.0 / ray.y);
    double side_x = (ray.x < 0 ? eye.x - (float)cell.x : (float)cell.x + 1 - eye.x) * delta_x;
    double side_y = (ray.y < 0 ? eye.y - (float)cell.y : (float)cell.y + 1 - eye.y) * delta_y;
    const Tile *tile = map_tile(map, cell);
    Axis axis;
    *pane_count = 0;
    do {
        Hit pane;
        if (tile_is_pane(tile) && hit_pane(textbook, tile, cell, ray, &pane)) {
            if (tile->kind == TILE_DOOR) return pane;
            if (*pane_count < PANE_LIMIT) panes[(*pane_count)++] = pane;
        }
        if (side_x < side_y) {
            side_x += delta_x;
            cell.x += step.x;
            axis = AXIS_X;
        } else {
            side_y += delta_y;
            cell.y += step.y;
            axis = AXIS_Y;
        }
        tile = map_tile(map, cell);
    } while (!tile_looks_like_wall(tile));

    double distance = axis == AXIS_X ? side_x - delta_x : side_y - delta_y;
    double along = axis == AXIS_X ? eye.y + ray.y * distance - cell.y : eye.x + ray.x * distance - cell.x;
    Compass way = axis == AXIS_X ? (step.x > 0 ? EAST : WEST) : (step.y > 0 ? SOUTH : NORTH);
    return hit_at(render_map_wall(textbook->render_map, tile, way), axis, ray, (float)distance, (float)along);
}

ALWAYS_INLINE void blend_texel(Color *pixel, Color texel, Shade shade) {
    int transparency = color_alpha(texel) & TEXEL_TRANSPARENCY;
    if (transparency == 0)
        *pixel = shade_texel(texel, shade);
    else if (transparency < TEXEL_TRANSPARENCY)
        *pixel = shade_texel(texel, (Shade){shade.gain, color_mix(shade.haze, *pixel, transparency * 17)});
}

typedef enum { UNLIT, SHADED, SEE_THROUGH } SliceMode;

ALWAYS_INLINE void draw_slice(const Textbook *textbook, int x, const Color *texels, int count, Extent extent,
                              Shade shade, SliceMode mode) {
    int from = pixel_at(extent.top, textbook->projection.height),
        to = pixel_at(extent.top + extent.height, textbook->projection.height),
        pitch = textbook->target.pitch;
    float step = (float)count / extent.height,
          position = float_max(((float)from + 0.5f - extent.top) * step, 0);
    Color *pixel = textbook->target.pixels + (ptrdiff_t)from * pitch + x;
    for (int y = from; y < to; y++, pixel += pitch, position += step) {
        Color texel = texels[int_min((int)position, count - 1)];
        if (mode == SEE_THROUGH)
            blend_texel(pixel, texel, shade);
        else
            *pixel = mode == UNLIT ? texel : shade_texel(texel, shade);
    }
}

ALWAYS_INLINE void draw_face(const Textbook *textbook, int x, Hit hit, SliceMode mode) {
    const Mip *mip = hit.material->texture->levels;
    const Color *texels =
        mip_column(mip, textbook->view->classic ? 0 : material_frame(hit.material, textbook->seconds),
                   mip_column_at(mip, hit.across));
    Shade shade =
        light_on_wall(&textbook->light,
                      light_before_wall(&textbook->light, textbook->projection.eye,
                                        projection_ray(&textbook->projection, x), hit.axis, hit.distance),
                      0, false);
    draw_slice(textbook, x, texels, mip->height, projection_wall(&textbook->projection, 1 / hit.distance),
               shade, mode);
}

// Flat colours go down first, a row at a time, and the walls over them: quicker than going down each column.
static void draw_background(const Textbook *textbook) {
    int width = textbook->projection.width,
        horizon = pixel_at(textbook->projection.horizon, textbook->projection.height);
    for (int y = 0; y < textbook->projection.height; y++) {
        Color color = y < horizon ? textbook->world->map->ceiling : textbook->world->map->floor,
              *row = textbook->target.pixels + (ptrdiff_t)y * textbook->target.pitch;
        for (int x = 0; x < width; x++) row[x] = color;
    }
}

// The light last looked up in one column of square blocks of pixels.
typedef struct {
    int block_row;
    Shade shade;
} LightBlock;

static void draw_plane_row(const Textbook *textbook, int y, LightBlock *blocks, const SkyColumn *sky) {
    const Projection *projection = &textbook->projection;
    const Map *map = textbook->world->map;
    bool is_floor = (float)y + 0.5f >= projection->horizon;
    float distance = projection_row_distance(projection, y);
    DepthCue cue = light_depth_cue(&textbook->light, distance);
    Vec2 first = vec_add(projection->eye, vec_scale(projection_ray(projection, 0), distance)),
         step = vec_scale(projection->right, distance / projection->focal);
    Color *restrict row = textbook->target.pixels + (ptrdiff_t)y * textbook->target.pitch;
    const Lightmap lightmap = *textbook->light.lightmap;
    const Light light = {.lightmap = &lightmap, .shades = textbook->light.shades};
    // What is underfoot or overhead is looked up again only in a new cell.
    Cell last = {-1, -1};
    const Color *texels = NULL;
    int side = 0, shift = textbook->target.coarse_light ? COARSE_LIGHT_SHIFT : 0, last_block = -1;
    Shade shade = SHADE_NONE;
    for (int x = 0, width = projection->width; x < width; x++) {
        if (y >= textbook->tops[x] && y < textbook->feet[x]) continue;
        Vec2 place = vec_add(first, vec_scale(step, (float)x));
        Cell cell = {(int)place.x, (int)place.y};
        if (!cell_equal(cell, last)) {
            const Ground *ground =
                render_map_ground(textbook->render_map, (Cell){int_clamp(cell.x, 0, map->width - 1),
                                                               int_clamp(cell.y, 0, map->height - 1)});
            const Material *material = is_floor ? &ground->floor->material : &ground->ceiling->material;
            texels =
                !is_floor && ground->open_sky
                    ? NULL
                    : mip_column(material->texture->levels, material_frame(material, textbook->seconds), 0);
            side = material->texture->levels[0].width;
            last = cell;
        }
        if (texels) {
            int across = (int)((place.x - (float)cell.x) * (float)side) & (side - 1);
            int down = (int)((place.y - (float)cell.y) * (float)side) & (side - 1);
            Color texel = texels[across * side + down];
            if (light.shades && x >> shift != last_block) {
                LightBlock *block = &blocks[last_block = x >> shift];
                if (block->block_row != y >> shift)
                    *block =
                        (LightBlock){y >> shift, light_on_plane(&light, place, cue,
                                                                is_floor ? -EYE_HEIGHT : EYE_HEIGHT, false)};
                shade = block->shade;
            }
            row[x] = light.shades ? shade_texel(texel, shade) : texel;
        } else if (textbook->render_map->sky.texture) {
            row[x] = sky[x].texels[column_texel(y, sky[x].count, sky[x].extent)];
        }
    }
}

static void draw_planes(const Textbook *textbook) {
    SkyColumn sky[FRAME_SIDE_LIMIT];
    LightBlock blocks[FRAME_SIDE_LIMIT];
    for (int x = 0; x < textbook->projection.width; x++) blocks[x].block_row = -1;
    for (int x = 0; x < textbook->projection.width && textbook->render_map->sky.texture; x++)
        sky[x] = sky_column(&textbook->render_map->sky, &textbook->projection,
                            projection_ray(&textbook->projection, x), textbook->seconds);
    for (int y = 0; y < textbook->projection.height; y++) draw_plane_row(textbook, y, blocks, sky);
}

typedef Hit ColumnPanes[PANE_LIMIT];

static void draw_panes_beyond(Textbook *textbook, ColumnPanes *panes, int x, float depth) {
    for (; textbook->pane_counts[x] > 0 && panes[x][textbook->pane_counts[x] - 1].distance >= depth;
         textbook->pane_counts[x]--)
        draw_face(textbook, x, panes[x][textbook->pane_counts[x] - 1], SEE_THROUGH);
}

static void draw_sprites(Textbook *textbook, SpriteList *list, ColumnPanes *panes) {
    int width = textbook->projection.width;
    Color room[IMAGE_SIDE_LIMIT + FRAME_SPILL];
    sprites_find(list, textbook->render_map, textbook->world, textbook->view, &textbook->projection,
                 textbook->depths);
    for (const Sprite *sprite = list->sprites; sprite < list->sprites + list->count; sprite++) {
        const Mip *mip = sprite->texture->levels;
        Placement placement = sprite->placement;
        Shade shade = sprite_shade(sprite, &textbook->light);
        for (int x = pixel_at(placement.left, width); x < pixel_at(placement.left + placement.width, width);
             x++) {
            if (textbook->depths[x] <= sprite->depth) continue;
            draw_panes_beyond(textbook, panes, x, sprite->depth);
            int across = mip_column_at(mip, ((float)x + 0.5f - placement.left) / placement.width);
            draw_slice(textbook, x, sprite_column(mip, sprite->frame, across, room), mip->height,
                       placement.extent, shade, SEE_THROUGH);
        }
    }
    for (int x = 0; x < width; x++) draw_panes_beyond(textbook, panes, x, 0);
}

// With heights, each column is finished before the next, against the depth of each of its rows.
static void draw_masked_rows(const Textbook *textbook, int x, const float *depths, float depth,
                             const Color *texels, int count, Extent extent, Shade shade) {
    int height = textbook->projection.height, end = pixel_at(extent.top + extent.height, height);
    for (int y = pixel_at(extent.top, height); y < end; y++)
        if (depths[y] > depth)
            blend_texel(textbook->target.pixels + (ptrdiff_t)y * textbook->target.pitch + x,
                        texels[column_texel(y, count, extent)], shade);
}

static void draw_pane_rows(const Textbook *textbook, int x, const float *depths, Hit pane) {
    const Projection *projection = &textbook->projection;
    const Mip *mip = pane.material->texture->levels;
    Extent extent = {projection_row(projection, pane.top, 1 / pane.distance),
                     pane.height * projection->focal / pane.distance};
    WallLight light = light_before_wall(&textbook->light, projection->eye, projection_ray(projection, x),
                                        pane.axis, pane.distance);
    draw_masked_rows(
        textbook, x, depths, pane.distance,
        mip_column(mip, material_frame(pane.material, textbook->seconds), mip_column_at(mip, pane.across)),
        mip->height, extent, light_on_wall(&textbook->light, light, 0, false));
}

static void draw_with_heights(Textbook *textbook, SpriteList *list) {
    int width = textbook->projection.width;
    static Color room[IMAGE_SIDE_LIMIT + FRAME_SPILL];
    for (int x = 0; x < width; x++) textbook->depths[x] = SPRITE_RANGE;
    sprites_find(list, textbook->render_map, textbook->world, textbook->view, &textbook->projection,
                 textbook->depths);
    for (int x = 0; x < width; x++) {
        float depths[FRAME_SIDE_LIMIT];
        ColumnPanes panes;
        textbook_heights_column(textbook, x, depths, panes);
        int waiting = textbook->pane_counts[x];
        for (const Sprite *sprite = list->sprites; sprite < list->sprites + list->count; sprite++) {
            float across = ((float)x + 0.5f - sprite->placement.left) / sprite->placement.width;
            if (across < 0 || across >= 1) continue;
            while (waiting > 0 && panes[waiting - 1].distance >= sprite->depth)
                draw_pane_rows(textbook, x, depths, panes[--waiting]);
            const Mip *mip = sprite->texture->levels;
            draw_masked_rows(textbook, x, depths, sprite->depth,
                             sprite_column(mip, sprite->frame, mip_column_at(mip, across), room), mip->height,
                             sprite->placement.extent, sprite_shade(sprite, &textbook->light));
        }
        while (waiting > 0) draw_pane_rows(textbook, x, depths, panes[--waiting]);
    }
}

void textbook_draw(Renderer *renderer, const World *world, const View *view, const TextbookTarget *target) {
    int width = target->width, height = target->height;
    static ColumnPanes panes[FRAME_SIDE_LIMIT]; // too large for the stack
    Textbook textbook;
    textbook.render_map = renderer->render_map;
    textbook.world = world;
    textbook.view = view;
    textbook.projection = projection_new(&view->camera, width, height);
    textbook.light = light_for_frame(&renderer->render_map->lightmap, world, view);
    textbook.seconds = view_seconds(view, world);
    textbook.target = *target;

    if (world->map->heights && !view->classic) {
        draw_with_heights(&textbook, renderer->sprites);
        return;
    }
    bool flat = view->classic || (render_map_is_flat(textbook.render_map) && !textbook.light.shades);
    if (flat) draw_background(&textbook);
    for (int x = 0; x < width; x++) {
        Hit wall =
            cast(&textbook, projection_ray(&textbook.projection, x), panes[x], &textbook.pane_counts[x]);
        if (textbook.light.shades)
            draw_face(&textbook, x, wall, SHADED);
        else
            draw_face(&textbook, x, wall, UNLIT);
        Extent extent = projection_wall(&textbook.projection, 1 / wall.distance);
        textbook.depths[x] = wall.distance;
        textbook.tops[x] = (int16_t)pixel_at(extent.top, height);
        textbook.feet[x] = (int16_t)pixel_at(extent.top + extent.height, height);
    }
    if (!flat) draw_planes(&textbook);
    if (!view->classic) draw_sprites(&textbook, renderer->sprites, panes);
}
