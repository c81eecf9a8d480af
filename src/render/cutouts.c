#include "render/cutouts.h"

// Draws those of a column's panes that are still waiting and are farther than `depth`.
static void draw_panes(Stage *stage, int x, float depth) {
    Layer *layer = &stage->pane_layer;
    const Lens *lens = &stage->lens;
    Vec2 ray = lens_ray(lens, x);
    for (; stage->pane_counts[x] > 0; stage->pane_counts[x]--) {
        const Face *pane = &stage->panes[x][stage->pane_counts[x] - 1];
        float nearness = line_nearness(pane->line, ray), distance = 1 / nearness;
        if (distance < depth) return;
        Extent extent = lens_wall(lens, nearness);
        const Mip *mip = texture_level(pane->skin->texture, extent.height);
        int across = mip_column_at(mip, face_across(pane, ray, distance));
        Shade shade = light_on_wall(&stage->light, lens->eye, ray, pane->line.axis, distance);
        layer_make(layer, mip_column(mip, skin_frame(pane->skin, stage->seconds), across), mip->height,
                   extent, shade, lens->height);
        layer_lay(layer, frame_column(stage->frame, x));
    }
}

static void draw_sprite(Stage *stage, const Sprite *sprite) {
    Shade shade = sprite_shade(sprite, &stage->light);
    Cutout cutout = cutout_new(sprite->texture, sprite->frame, sprite->placement, shade, stage->frame);
    for (int x = cutout.left; x < cutout.right; x++) {
        if (stage->depths[x] <= sprite->depth) continue;
        if (stage->pane_counts[x]) draw_panes(stage, x, sprite->depth);
        cutout_lay(&cutout, &stage->sprite_layer, stage->frame, x);
    }
}

void cutouts_draw(Stage *stage, const SpriteList *list) {
    for (int i = 0; i < list->count; i++) draw_sprite(stage, &list->sprites[i]);
    for (int x = 0; x < stage->lens.width; x++)
        if (stage->pane_counts[x]) draw_panes(stage, x, 0);
}
