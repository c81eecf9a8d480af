#include "render/walls.h"

#include "render/planes.h"

typedef float Floats __attribute__((vector_size(16)));

void walls_plan(Stage *stage, const Face *wall, Slice *slices, int left, int right) {
    const Lens lens = stage->lens;
    const Face face = *wall;
    const Texture *texture = face.skin->texture;
    const Mip *mip = texture->levels;
    int frame = 0;
    if (!stage->view->classic) {
        // A wall seen at a glancing angle is squeezed sideways, and needs a coarser level than its height
        // does.
        Vec2 ray = lens_ray(&lens, (left + right) / 2);
        float squeeze = float_min(2.5f * fabsf(face.line.axis == AXIS_X ? ray.x : ray.y), 1);
        mip = texture_level(texture, lens_wall(&lens, line_nearness(face.line, ray)).height * squeeze);
        frame = skin_frame(face.skin, stage->seconds);
    }
    const Mip level = *mip;
    for (int x = left; x < right; x++) {
        Vec2 ray = lens_ray(&lens, x);
        float nearness = line_nearness(face.line, ray), distance = 1 / nearness;
        Extent extent = lens_wall(&lens, nearness);
        int top = pixel_at(extent.top, lens.height), foot = pixel_at(extent.top + extent.height, lens.height);
        const Color *texels =
            mip_column(&level, frame, mip_column_at(&level, face_across(&face, ray, distance)));
        slices[x - left] = (Slice){ray,    distance,     extent,
                                   texels, level.height, stretch_plan(top, foot, level.height, extent)};
        stage->depths[x] = distance;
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

static Shade shade_of(const Stage *stage, const Face *wall, const Slice *slice) {
    return light_on_wall(&stage->light, stage->lens.eye, slice->ray, wall->line.axis, slice->distance);
}

static const Color *lit_texels(Stage *stage, const Face *wall, const Slice *slice) {
    LitColumn *lit = &stage->lit;
    const Stretch *stretch = &slice->stretch;
    if (lit->source != slice->texels || lit->from > stretch->first || lit->to <= stretch->last) {
        lit->source = slice->texels;
        // The margin lets the next columns share these texels.
        lit->from = int_max(stretch->first - 2, 0);
        lit->to = int_min(stretch->last + 3, slice->texel_count);
        light_texels(lit, slice->texel_count, shade_of(stage, wall, slice), stage->scenery->wall_shadow);
    }
    return lit->texels;
}

// Holes in a wall show the sky, which makes battlements and windows onto the night.
static void draw_against_sky(Stage *stage, const Face *wall, const Slice *slice, Color *column) {
    planes_draw_sky(stage, column, slice->ray, slice->stretch.from, slice->stretch.to);
    layer_make(&stage->pane_layer, slice->texels, slice->texel_count, slice->extent,
               shade_of(stage, wall, slice), stage->lens.height);
    layer_lay(&stage->pane_layer, column);
}

void walls_draw(Stage *stage, const Face *wall, const Slice *slice, Color *column) {
    if (wall->skin->texture->has_holes && stage->scenery->sky.texture)
        draw_against_sky(stage, wall, slice, column);
    else
        stretch_draw(&slice->stretch, column,
                     stage->light.shades ? lit_texels(stage, wall, slice) : slice->texels);
}
