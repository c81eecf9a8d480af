#include "render/masked_pass.h"

static void draw_visible(const DrawContext *context, const MaskedColumn *masked, int x, const RowRange *runs,
                         int count) {
    for (int i = 0; i < count; i++)
        masked_column_draw_rows(masked, frame_column(context->frame, x), runs[i].from, runs[i].to);
}

static RowRange rows_of(const Projection *projection, Extent extent) {
    return (RowRange){pixel_at(extent.top, projection->height),
                      pixel_at(extent.top + extent.height, projection->height)};
}

// Draws those of a column's panes that are still waiting and are farther than `depth`.
static void draw_panes(DrawContext *context, int x, float depth) {
    const Projection *projection = &context->projection;
    const Light *light = &context->light;
    Vec2 ray = projection_ray(projection, x);
    for (KeptColumn *kept = &context->occlusion.columns[x]; kept->pane_count > 0; kept->pane_count--) {
        const Face *pane = &context->occlusion.panes[kept->first_pane + kept->pane_count - 1];
        float inverse_distance = line_inverse_distance(pane->line, ray), distance = 1 / inverse_distance;
        if (distance < depth) return;
        Extent extent = {projection_row(projection, pane->top, inverse_distance),
                         (pane->top - pane->base) * projection->focal * inverse_distance};
        RowRange runs[SPAN_LIMIT];
        int count = occlusion_visible_rows(&context->occlusion, projection, x, distance,
                                           rows_of(projection, extent), runs);
        if (count == 0 || extent.height <= 0) continue;
        const Mip *mip = texture_level(pane->material->texture, projection->focal * inverse_distance);
        int across = mip_column_at(mip, face_across(pane, ray, distance));
        Shade shade = light_on_wall(
            light, light_before_wall(light, projection->eye, ray, pane->line.axis, distance), 0, false);
        masked_column_prepare(&context->pane_column,
                              mip_column(mip, material_frame(pane->material, context->seconds), across),
                              mip->height, extent, shade, projection->height);
        draw_visible(context, &context->pane_column, x, runs, count);
    }
}

static void draw_sprite(DrawContext *context, Sprite *sprite) {
    const Occlusion *occlusion = &context->occlusion;
    Billboard billboard = billboard_new(sprite->texture, sprite->frame, sprite->placement,
                                        sprite_shade(sprite, &context->light), context->frame);
    if (sprite->figure) billboard.dye = sprite->figure->color;
    RowRange rows = rows_of(&context->projection, sprite->placement.extent), runs[SPAN_LIMIT];
    for (int x = billboard.left; x < billboard.right; x++) {
        if (occlusion->farthest[x] <= sprite->depth) continue;
        int count = occlusion_visible_rows(occlusion, &context->projection, x, sprite->depth, rows, runs);
        if (count == 0) continue;
        if (occlusion->columns[x].pane_count) draw_panes(context, x, sprite->depth);
        billboard_prepare_column(&billboard, &context->sprite_column, context->frame, x);
        draw_visible(context, &context->sprite_column, x, runs, count);
        sprite->shows = true;
    }
}

void masked_pass(DrawContext *context, SpriteList *list) {
    for (int i = 0; i < list->count; i++) draw_sprite(context, &list->sprites[i]);
    for (int x = 0; x < context->projection.width && context->occlusion.pane_count > 0; x++)
        if (context->occlusion.columns[x].pane_count) draw_panes(context, x, 0);
}
