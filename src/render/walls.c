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

// A wall is darker toward the floor and the ceiling, and its gain changes evenly from its top to its foot.
typedef struct {
    Color upper_gain, lower_gain, haze;
    float shadow, over_floor, under_roof; // the last two at the storey's top, in half cells
    float texel;                          // its height, likewise
} StoreyLight;

// Lighting texels, not pixels, is less work wherever a wall is magnified.
ALWAYS_INLINE void light_texels(Color *lit, const Color *texels, int from, int to, int count,
                                const StoreyLight *light, bool is_even, bool has_shadow) {
    Pixels gain = pixels_splat(light->upper_gain), haze = pixels_splat(light->haze),
           lower = pixels_splat(light->lower_gain);
    Floats down = floats_of(LANE_NUMBERS + from) + 0.5f;
    for (int y = from; y < to; y += LANES, down += LANES) {
        Pixels own = gain;
        if (!is_even) {
            Pixels share = pixels_alpha((Pixels)(down * (255.0f / (float)(count + LANES)) + 0x1p23f) << 24);
            own = pixels_fade(gain, ~share) + pixels_fade(lower, share);
        }
        if (has_shadow) {
            Floats depth = down * light->texel;
            Floats near =
                floats_max(floats_higher(1 - light->over_floor + depth, 1 - light->under_roof - depth), 0);
            Floats square = -floats_max(-near * near, -1);
            // Adding 2 to the 23rd leaves the whole part in the low bits, for less than a conversion costs in
            // wasm.
            own = pixels_fade(
                own, pixels_alpha((Pixels)(255 + 0x1p23f - square * (square + 0.5f) * (170 * light->shadow))
                                  << 24));
        }
        pixels_store(lit + y, shade_texels(pixels_load(texels + y), own, haze));
    }
}

static void light_slice(DrawContext *context, const Face *face, const Storey *storey, Vec2 ray,
                        const Slice *slice, const Color *texels, int count, RowRange range) {
    const Light *light = &context->light;
    WallLight wall = light_before_wall(light, context->projection.eye, ray, face->line.axis, slice->distance);
    bool is_outdoors = face->roof == INFINITY;
    Shade upper = light_on_wall(light, wall, storey->top - face->floor, is_outdoors);
    Shade lower = storey->top - face->floor <= 1
                      ? upper
                      : light_on_wall(light, wall, storey->top - storey->height - face->floor, is_outdoors);
    StoreyLight lit = {upper.gain,
                       lower.gain,
                       upper.haze,
                       context->render_map->wall_shadow,
                       float_min(2 * (storey->top - face->floor), 1000),
                       float_min(2 * (face->roof - storey->top), 1000),
                       2 * storey->height / (float)count};
    bool has_shadow = lit.shadow > 0 && (lit.over_floor - 2 * storey->height < 1 || lit.under_roof < 1);
    Color *out = context->lit_texels;
    if (upper.gain == lower.gain && has_shadow)
        light_texels(out, texels, range.from, range.to, count, &lit, true, true);
    else if (has_shadow)
        light_texels(out, texels, range.from, range.to, count, &lit, false, true);
    else
        light_texels(out, texels, range.from, range.to, count, &lit, false, false);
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
                light_slice(context, face, storey, batch->rays[i], &slices[i], texels, level.height, lit);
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
        float inverse_distance = line_inverse_distance(face->line, batch->rays[i]),
              distance = 1 / inverse_distance;
        slices[i] = (Slice){inverse_distance, distance, face_across(face, batch->rays[i], distance)};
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
