#include "render/masked_pass.h"

// Draws those of a column's panes that are still waiting and are farther than `depth`.
static void draw_panes(DrawContext *context, int x, float depth) {
    MaskedColumn *masked = &context->pane_column;
    const Projection *projection = &context->projection;
    Vec2 ray = projection_ray(projection, x);
    for (; context->pane_counts[x] > 0; context->pane_counts[x]--) {
        const Face *pane = &context->panes[x][context->pane_counts[x] - 1];
        float inverse_distance = line_inverse_distance(pane->line, ray), distance = 1 / inverse_distance;
        if (distance < depth) return;
        Extent extent = projection_wall(projection, inverse_distance);
        const Mip *mip = texture_level(pane->material->texture, extent.height);
        int across = mip_column_at(mip, face_across(pane, ray, distance));
        Shade shade = light_on_wall(&context->light, projection->eye, ray, pane->line.axis, distance);
        masked_column_prepare(masked,
                              mip_column(mip, material_frame(pane->material, context->seconds), across),
                              mip->height, extent, shade, projection->height);
        masked_column_draw(masked, frame_column(context->frame, x));
    }
}

static void draw_sprite(DrawContext *context, const Sprite *sprite) {
    Shade shade = sprite_shade(sprite, &context->light);
    Billboard billboard =
        billboard_new(sprite->texture, sprite->frame, sprite->placement, shade, context->frame);
    for (int x = billboard.left; x < billboard.right; x++) {
        if (context->depths[x] <= sprite->depth) continue;
        if (context->pane_counts[x]) draw_panes(context, x, sprite->depth);
        billboard_draw_column(&billboard, &context->sprite_column, context->frame, x);
    }
}

void masked_pass(DrawContext *context, const SpriteList *list) {
    for (int i = 0; i < list->count; i++) draw_sprite(context, &list->sprites[i]);
    for (int x = 0; x < context->projection.width; x++)
        if (context->pane_counts[x]) draw_panes(context, x, 0);
}
