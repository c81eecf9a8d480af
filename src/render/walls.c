#include "render/walls.h"

#include "render/planes.h"

typedef float Floats __attribute__((vector_size(16)));

void walls_plan(DrawContext *context, const Face *wall, Slice *slices, int left, int right) {
    const Projection projection = context->projection;
    const Face face = *wall;
    const Texture *texture = face.material->texture;
    const Mip *mip = texture->levels;
    int frame = 0;
    if (!context->view->classic) {
        // A wall seen at a glancing angle is squeezed sideways, and needs a coarser level than its height
        // does.
        Vec2 ray = projection_ray(&projection, (left + right) / 2);
        float squeeze = float_min(2.5f * fabsf(face.line.axis == AXIS_X ? ray.x : ray.y), 1);
        mip = texture_level(
            texture, projection_wall(&projection, line_inverse_distance(face.line, ray)).height * squeeze);
        frame = material_frame(face.material, context->seconds);
    }
    const Mip level = *mip;
    for (int x = left; x < right; x++) {
        Vec2 ray = projection_ray(&projection, x);
        float inverse_distance = line_inverse_distance(face.line, ray), distance = 1 / inverse_distance;
        Extent extent = projection_wall(&projection, inverse_distance);
        int top = pixel_at(extent.top, projection.height),
            foot = pixel_at(extent.top + extent.height, projection.height);
        const Color *texels =
            mip_column(&level, frame, mip_column_at(&level, face_across(&face, ray, distance)));
        slices[x - left] = (Slice){ray,    distance,     extent,
                                   texels, level.height, stretch_plan(top, foot, level.height, extent)};
        context->depths[x] = distance;
    }
}

// Lighting texels, not pixels, is less work wherever a wall is magnified.
static void light_texels(LitColumn *lit, int count, Shade shade, float shadow) {
    Pixels gain = pixels_splat(shade.gain), haze = pixels_splat(shade.haze);
    const Color *source = lit->source;
    float step = 2 / (float)count;
    Floats off_middle = ((Floats){0.5f, 1.5f, 2.5f, 3.5f} + (float)lit->from) * step - 1;
    for (int y = lit->from, end = lit->to; y < end; y += LANES, off_middle += LANES * step) {
        Floats square = off_middle * off_middle;
        // Adding 2 to the 23rd leaves the whole part in the low bits, for less than a conversion costs in
        // wasm.
        Pixels share = (Pixels)(255 + 0x1p23f - square * (square + 0.5f) * (170 * shadow)) << 24;
        pixels_store(lit->texels + y,
                     shade_texels(pixels_load(source + y), pixels_fade(gain, pixels_alpha(share)), haze));
    }
}

static Shade shade_of(const DrawContext *context, const Face *wall, const Slice *slice) {
    return light_on_wall(&context->light, context->projection.eye, slice->ray, wall->line.axis,
                         slice->distance);
}

static const Color *lit_texels(DrawContext *context, const Face *wall, const Slice *slice) {
    LitColumn *lit = &context->lit;
    const Stretch *stretch = &slice->stretch;
    if (lit->source != slice->texels || lit->from > stretch->first || lit->to <= stretch->last) {
        lit->source = slice->texels;
        // The margin lets the next columns share these texels.
        lit->from = int_max(stretch->first - 2, 0);
        lit->to = int_min(stretch->last + 3, slice->texel_count);
        light_texels(lit, slice->texel_count, shade_of(context, wall, slice),
                     context->render_map->wall_shadow);
    }
    return lit->texels;
}

// Holes in a wall show the sky, which makes battlements and windows onto the night.
static void draw_against_sky(DrawContext *context, const Face *wall, const Slice *slice, Color *column) {
    planes_draw_sky(context, column, slice->ray, slice->stretch.from, slice->stretch.to);
    masked_column_prepare(&context->pane_column, slice->texels, slice->texel_count, slice->extent,
                          shade_of(context, wall, slice), context->projection.height);
    masked_column_draw(&context->pane_column, column);
}

void walls_draw(DrawContext *context, const Face *wall, const Slice *slice, Color *column) {
    if (wall->material->texture->has_holes && context->render_map->sky.texture)
        draw_against_sky(context, wall, slice, column);
    else
        stretch_draw(&slice->stretch, column,
                     context->light.shades ? lit_texels(context, wall, slice) : slice->texels);
}
