#include "render/walls.h"

#include "render/sky.h"

// Heights are multiples of a 256th, so this tells an edge from the storey beside it.
#define SLIVER 0.001f

Storey face_storey(const RenderMap *render_map, const Face *face, float height) {
    if (!face->has_storeys) return (Storey){face->material, face->top, face->top - face->base, -INFINITY};
    const Material *upper = &render_map->uppers[face->tile], *crown = &render_map->crowns[face->tile];
    bool has_crown = crown->texture && face->top - face->base > 1 + SLIVER;
    height = float_min(height, face->top) - SLIVER;
    if (has_crown && height > face->top - 1) return (Storey){crown, face->top, 1, face->top - 1};
    float number = floorf(height - face->base), foot = face->base + number;
    return (Storey){number >= 1 && upper->texture ? upper : face->material, foot + 1, 1, foot};
}

// Where one column meets the face.
typedef struct {
    float inverse_distance, distance, across;
} Slice;

ALWAYS_INLINE Slice slice_of(const Face *face, Vec2 ray) {
    float inverse_distance = line_inverse_distance(face->line, ray), distance = 1 / inverse_distance;
    return (Slice){inverse_distance, distance, face_across(face, ray, distance)};
}

static void light_slice(DrawContext *context, const Face *face, const Storey *storey,
                        const StoreyWeights *weights, Vec2 ray, float distance, const Color *texels,
                        RowRange range) {
    const Light *light = &context->light;
    WallLight wall = light_before_wall(light, context->projection.eye, ray, face->line.axis, distance);
    bool is_outdoors = face->roof == INFINITY;
    float rise = storey->top - face->floor;
    Shade upper = light_on_wall(light, wall, rise, is_outdoors);
    Shade lower = rise <= 1 ? upper : light_on_wall(light, wall, rise - storey->height, is_outdoors);
    wall_light_texels(context->lit_texels, texels, range.from, range.to, weights, upper, lower,
                      storey->material->texture->glows);
}

// Holes in a wall show the sky, which makes battlements and windows onto the night.
static void draw_against_sky(DrawContext *context, const Face *face, const Storey *storey, const Slice *slice,
                             Vec2 ray, const Color *texels, int count, Extent extent, RowRange rows,
                             Color *column) {
    const Light *light = &context->light;
    WallLight wall = light_before_wall(light, context->projection.eye, ray, face->line.axis, slice->distance);
    sky_draw_column(context, column, ray, rows.from, rows.to);
    masked_column_prepare(
        &context->pane_column, texels, count, extent,
        light_on_wall(light, wall, storey->top - storey->height / 2 - face->floor, face->roof == INFINITY),
        context->projection.height);
    masked_column_draw_rows(&context->pane_column, column, rows.from, rows.to);
}

// A wall seen at a glancing angle is squeezed sideways, and needs a coarser level than its height does.
static const Mip *level_for(const DrawContext *context, const Face *face, const Storey *storey, Vec2 ray,
                            const Slice *slice) {
    const Texture *texture = storey->material->texture;
    if (context->view->classic) return texture->levels;
    float squeeze = float_min(2.5f * fabsf(face->line.axis == AXIS_X ? ray.x : ray.y), 1);
    return texture_level(texture, context->projection.focal * slice->inverse_distance * squeeze);
}

// `rows` has each column's first row, and is left with the first of the next storey.
static void draw_storey(DrawContext *context, const Face *face, const Storey *storey, const Batch *batch,
                        const Slice *slices, int *rows, bool is_last) {
    const Projection projection = context->projection;
    const Mip level =
        *level_for(context, face, storey, batch->rays[batch->count / 2], &slices[batch->count / 2]);
    int frame = context->view->classic ? 0 : material_frame(storey->material, context->seconds);
    Stretch stretches[BATCH_LIMIT];
    Extent extents[BATCH_LIMIT];
    for (int i = 0; i < batch->count; i++) {
        float inverse_distance = slices[i].inverse_distance;
        int foot = is_last ? batch->to[i]
                           : int_clamp(pixel_at(projection_row(&projection, storey->foot, inverse_distance),
                                                projection.height),
                                       rows[i], batch->to[i]);
        extents[i] = (Extent){projection_row(&projection, storey->top, inverse_distance),
                              storey->height * projection.focal * inverse_distance};
        stretches[i] = stretch_plan(rows[i], foot, level.height, extents[i]);
        rows[i] = foot;
    }

    bool shows_sky =
        storey->material->texture->has_holes && context->render_map->sky.texture && !context->view->classic;
    StoreyShape shape = {level.height, context->render_map->wall_shadow, storey->height,
                         storey->top - face->floor, face->roof - storey->top};
    const StoreyWeights *weights = context->light.shades ? storey_weights(&context->weights, shape) : NULL;
    const Color *lit_source = NULL; // the next columns often show the same texels
    RowRange lit = {0};
    for (int i = 0; i < batch->count; i++) {
        const Stretch *stretch = &stretches[i];
        if (stretch->from == stretch->to) continue;
        const Color *texels = mip_column(&level, frame, mip_column_at(&level, slices[i].across));
        Spill spill;
        spill_save(&spill, batch, i, stretch->to);
        if (shows_sky) {
            draw_against_sky(context, face, storey, &slices[i], batch->rays[i], texels, level.height,
                             extents[i], (RowRange){stretch->from, stretch->to}, batch_column(batch, i));
        } else if (context->light.shades) {
            if (lit_source != texels || lit.from > stretch->first || lit.to <= stretch->last) {
                lit_source = texels;
                lit = (RowRange){int_max(stretch->first - 2, 0), int_min(stretch->last + 3, level.height)};
                light_slice(context, face, storey, weights, batch->rays[i], slices[i].distance, texels, lit);
            }
            stretch_draw(stretch, batch_column(batch, i), context->lit_texels);
        } else {
            stretch_draw(stretch, batch_column(batch, i), texels);
        }
        spill_undo(&spill);
    }
}

void walls_draw(DrawContext *context, const Face *face, const Batch *batch) {
    const Projection *projection = &context->projection;
    Slice slices[BATCH_LIMIT];
    int rows[BATCH_LIMIT];
    float highest = -INFINITY, lowest = INFINITY; // of the rows that show
    for (int i = 0; i < batch->count; i++) {
        slices[i] = slice_of(face, batch->rays[i]);
        float distance = slices[i].distance;
        rows[i] = batch->from[i];
        occlusion_note(&context->occlusion, batch->left + i, distance);
        if (batch->from[i] == batch->to[i]) continue;
        highest = float_max(highest, (projection->horizon - (float)batch->from[i] - 0.5f) * distance);
        lowest = float_min(lowest, (projection->horizon - (float)batch->to[i] + 0.5f) * distance);
    }
    if (highest < lowest) return;
    lowest =
        float_max(lowest / projection->focal, face->top + height_in_cells(HEIGHT_LOWEST - HEIGHT_HIGHEST));
    for (float height = highest / projection->focal + SLIVER;;) {
        Storey storey = face_storey(context->render_map, face, height);
        bool is_last = storey.foot <= lowest + SLIVER;
        draw_storey(context, face, &storey, batch, slices, rows, is_last);
        if (is_last) return;
        height = storey.foot;
    }
}

// Column by column, so that memory is written in order. That matters when there is little else to do.
void walls_draw_plain(DrawContext *context, const Face *face, int left, int right) {
    const Projection projection = context->projection;
    Color above = context->render_map->map->ceiling, below = context->render_map->map->floor;
    const Storey storey = face_storey(context->render_map, face, face->top);
    int frame = context->view->classic ? 0 : material_frame(storey.material, context->seconds);
    for (int x = left; x < right; x += BATCH_LIMIT) {
        int count = int_min(BATCH_LIMIT, right - x);
        Stretch stretches[BATCH_LIMIT];
        const Color *texels[BATCH_LIMIT];
        for (int i = 0; i < count; i++) {
            Vec2 ray = projection_ray(&projection, x + i);
            Slice slice = slice_of(face, ray);
            const Mip *level = level_for(context, face, &storey, ray, &slice);
            Extent extent = {projection_row(&projection, face->top, slice.inverse_distance),
                             storey.height * projection.focal * slice.inverse_distance};
            stretches[i] =
                stretch_plan(pixel_at(extent.top, projection.height),
                             pixel_at(extent.top + extent.height, projection.height), level->height, extent);
            texels[i] = mip_column(level, frame, mip_column_at(level, slice.across));
            occlusion_note(&context->occlusion, x + i, slice.distance);
        }
        Color *column = frame_column(context->frame, x);
        for (int i = 0; i < count; i++, column += projection.height) {
            column_fill(column, 0, stretches[i].from, above);
            stretch_draw(&stretches[i], column, texels[i]);
            column_fill(column, stretches[i].to, projection.height, below);
        }
    }
}
