#include "hud/item_icon.h"

#include "hud/key_icon.h"

static void draw(const Renderer *renderer, Frame *frame, Vec2 middle, float radius, int tile) {
    const Texture *texture = renderer->render_map->tiles[tile].texture;
    Box box = renderer->render_map->item_boxes[tile];
    float aspect = (float)texture->levels->width / (float)texture->levels->height;
    float height = 2 * radius / float_max(box.bottom - box.top, (box.right - box.left) * aspect),
          width = height * aspect;
    Placement placement = {middle.x - width * (box.left + box.right) / 2,
                           width,
                           {middle.y - height * (box.top + box.bottom) / 2, height}};
    Billboard billboard = billboard_new(texture, 0, placement, SHADE_NONE, frame);
    billboard_draw(&billboard, &renderer->context->sprite_column, frame);
}

bool item_icon_draw(const Renderer *renderer, Frame *frame, Vec2 middle, float radius, ItemKind kind,
                    KeyColor key) {
    const Map *map = renderer->render_map->map;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (!tile_has_icon(tile) || tile->item != kind || tile->key != key) continue;
        // Dark art needs something light behind it.
        paint_disc(frame, middle, radius, paint_faded(key ? key_icon_color(key) : RGB(255, 255, 255), 0.4f));
        draw(renderer, frame, middle, radius, i);
        return true;
    }
    return false;
}
