#include "render/sky.h"

enum { SKY_PAIR_LIMIT = 16 };

// A picture that is no panorama goes round an even number of times, every other one mirrored, so that it has
// no seam.
static int sky_repeats(const Mip *mip) {
    if (mip->width >= 2 * mip->height) return 1;
    return 2 * int_min((int)(PI * (float)mip->height / (float)mip->width + 0.5f), SKY_PAIR_LIMIT);
}

// The sky is a cylinder round the eye, as high as square texels make it.
SkyColumn sky_column(const Material *sky, const Projection *projection, Vec2 ray, float seconds) {
    const Mip *mip = sky->texture->levels;
    int repeats = sky_repeats(mip);
    float height = projection->focal * vec_length(ray) * 2 * PI * (float)mip->height / (float)mip->width;
    int turned = angle_of(ray) * repeats, across = turned % ANGLE_TURN;
    if (repeats > 1) {
        // Its top row is not plain, as a panorama's is, so it must reach as high as the player can look.
        height = float_max(height / (float)repeats, projection->focal * vec_length(ray));
        mip = texture_level(sky->texture, 1.5f * projection->focal);
        if (turned / ANGLE_TURN % 2) across = ANGLE_TURN - 1 - across;
    }
    int x = mip_column_at(mip, (float)across / ANGLE_TURN);
    return (SkyColumn){mip_column(mip, material_frame(sky, seconds), x),
                       mip->height,
                       {projection->horizon - height, height}};
}

void sky_draw_column(const DrawContext *context, Color *column, Vec2 ray, int from, int to) {
    const RenderMap *render_map = context->render_map;
    if (!render_map->sky.texture || context->view->classic) {
        column_fill(column, from, to, render_map->map->ceiling);
        return;
    }
    SkyColumn sky = sky_column(&render_map->sky, &context->projection, ray, context->seconds);
    int top = int_max(pixel_at(sky.extent.top, to), from);
    int horizon = int_max(pixel_at(context->projection.horizon, to), top);
    if (from < top) column_fill(column, from, top, sky.texels[0]);
    column_stretch(column, top, horizon, sky.texels, sky.count, sky.extent);
    if (horizon < to) column_fill(column, horizon, to, sky.texels[sky.count - 1]);
}

void sky_draw(const DrawContext *context, const Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        if (batch->from[i] == batch->to[i]) continue;
        Spill spill;
        spill_save(&spill, batch, i, batch->to[i]);
        sky_draw_column(context, batch_column(batch, i), batch->rays[i], batch->from[i], batch->to[i]);
        spill_undo(&spill);
    }
}
