#include "hud/minimap.h"

#include "hud/key_icon.h"

#define BACKDROP RGBA(10, 12, 22, 175)
#define FLOOR RGBA(62, 72, 102, 225)
#define WALL RGBA(196, 204, 224, 235)
#define PANE RGBA(110, 176, 200, 235)
#define OUTLINE RGBA(8, 10, 18, 220)
#define GOLD RGB(255, 206, 84)
#define CELLS_IN_RADIUS 8.5f

static bool is_worth_marking(const Tile *tile) {
    return tile->kind == TILE_EXIT || (tile->kind == TILE_ITEM && tile->item != ITEM_HEALTH &&
                                       tile->item != ITEM_AMMO && tile->item != ITEM_TREASURE);
}

static void note_thing(Discovered *discovered, const World *world, Cell cell) {
    int slot = discovered->thing_count;
    for (int i = 0; i < discovered->thing_count; i++) {
        if (cell_equal(discovered->things[i], cell)) return;
        const Item *item = world_item_at(world, discovered->things[i]);
        if (item && item->taken) slot = i;
    }
    if (slot == DISCOVERED_LIMIT) return;
    discovered->things[slot] = cell;
    discovered->thing_count = int_max(discovered->thing_count, slot + 1);
}

void minimap_discover(Discovered *discovered, const Renderer *renderer, const World *world) {
    enum { THINGS_A_FRAME = 8 };
    const SpriteList *list = renderer->sprites;
    for (int i = list->count - 1, things = 0; i >= 0; i--) {
        const Sprite *sprite = &list->sprites[i];
        int x = pixel_at(sprite->placement.left + sprite->placement.width / 2,
                         renderer->context->projection.width - 1);
        if (!sprite->tile || renderer->context->depths[x] <= sprite->depth) continue;
        if (sprite->enemy)
            discovered->enemies[sprite->enemy - world->enemies] = true;
        else if (is_worth_marking(sprite->tile) && things++ < THINGS_A_FRAME)
            note_thing(discovered, world, cell_of(sprite->position));
    }
}

typedef struct {
    Frame *frame;
    const World *world;
    const View *view;
    Vec2 origin;     // where the grid's corner is on the screen
    float cell_size; // in pixels
    float unit;
    Vec2 middle;
    float radius; // of a round minimap; else 0
} Minimap;

static Vec2 on_screen(const Minimap *minimap, Vec2 position) {
    return vec_add(minimap->origin, vec_scale(position, minimap->cell_size));
}

static Color cell_color(const World *world, Cell cell) {
    const Tile *tile = map_tile(world->map, cell);
    switch (tile->kind) {
    case TILE_OUTSIDE: return BACKDROP;
    case TILE_WALL: return WALL;
    case TILE_GRATE:
    case TILE_WINDOW: return PANE;
    case TILE_DOOR:
        return paint_faded(key_icon_color(tile->key), 1 - 0.55f * world_door_at(world, cell)->openness);
    case TILE_SECRET: return vec_length(world_secret_from(world, cell)->offset) > 0.5f ? FLOOR : WALL;
    default: return tile->solid ? color_mix(FLOOR, WALL, 64) : FLOOR;
    }
}

// Paints a column of the minimap in runs of one colour.
static void draw_cells(const Minimap *minimap, int x, int from, int to) {
    float cells_a_pixel = 1 / minimap->cell_size;
    Cell cell = {(int)floorf(((float)x + 0.5f - minimap->origin.x) * cells_a_pixel), 0};
    Color color = 0;
    for (int y = from; y < to;) {
        cell.y = (int)floorf(((float)y + 0.5f - minimap->origin.y) * cells_a_pixel);
        Color next = cell_color(minimap->world, cell);
        if (next != color) {
            paint_span(minimap->frame, x, from, y, color);
            from = y;
            color = next;
        }
        y = int_max(y + 1, pixel_at(minimap->origin.y + (float)(cell.y + 1) * minimap->cell_size, to));
    }
    paint_span(minimap->frame, x, from, to, color);
}

// Returns false for a mark that is off a round minimap, unless it is clamped to the rim.
static bool place_mark(const Minimap *minimap, Vec2 position, bool clamps, Vec2 *at) {
    *at = on_screen(minimap, position);
    Vec2 offset = vec_sub(*at, minimap->middle);
    float distance = vec_length(offset), limit = minimap->radius - 6 * minimap->unit;
    if (minimap->radius == 0 || distance <= limit) return true;
    *at = vec_add(minimap->middle, vec_scale(offset, limit / distance));
    return clamps;
}

static void draw_dot(const Minimap *minimap, Vec2 at, float size, Color color) {
    paint_disc(minimap->frame, at, (size + 1.3f) * minimap->unit, OUTLINE);
    paint_disc(minimap->frame, at, size * minimap->unit, color);
}

static void draw_things(const Minimap *minimap, const Discovered *discovered) {
    for (int i = 0; i < discovered->thing_count; i++) {
        const Tile *tile = map_tile(minimap->world->map, discovered->things[i]);
        const Item *item = world_item_at(minimap->world, discovered->things[i]);
        Vec2 at;
        if ((item && item->taken) || !place_mark(minimap, cell_middle(discovered->things[i]), true, &at))
            continue;
        bool is_key = item && tile->item == ITEM_KEY;
        draw_dot(minimap, at, 4.2f, is_key ? OUTLINE : item ? GOLD : RGB(120, 255, 190));
        if (is_key)
            key_icon_draw(minimap->frame, at, 4 * minimap->unit, tile->key);
        else
            paint_disc(minimap->frame, at, 1.6f * minimap->unit, OUTLINE);
    }
}

// A lock shows its key's shape, where cells are large enough for that.
static void draw_locks(const Minimap *minimap) {
    if (minimap->cell_size < 6 * minimap->unit || minimap->world->door_count == 0) return;
    Vec2 middle = vec_scale(vec_sub(minimap->middle, minimap->origin), 1 / minimap->cell_size);
    Vec2 half = minimap->radius > 0 ? (Vec2){CELLS_IN_RADIUS, CELLS_IN_RADIUS} : middle;
    Cell low = cell_of(vec_sub(middle, half)), high = cell_of(vec_add(middle, half)), cell;
    for (cell.y = low.y; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            const Tile *tile = map_tile(minimap->world->map, cell);
            Vec2 at;
            if (tile->kind != TILE_DOOR || tile->key == KEY_NONE ||
                !place_mark(minimap, cell_middle(cell), false, &at))
                continue;
            float half_cell = minimap->cell_size / 2;
            paint_box(minimap->frame,
                      (Box){at.x - half_cell, at.y - half_cell, at.x + half_cell, at.y + half_cell}, 0,
                      OUTLINE);
            key_icon_draw(minimap->frame, at, 0.85f * half_cell, tile->key);
        }
}

static void draw_arrow(const Minimap *minimap, Vec2 at, Angle angle, float size, Color color) {
    for (int pass = 0; pass < 2; pass++) {
        Vec2 ahead = vec_scale(angle_direction(angle), (pass ? size : size + 2.4f) * minimap->unit);
        Vec2 tail = vec_sub(at, vec_scale(ahead, 0.65f)), side = vec_scale(vec_right(ahead), 0.72f);
        paint_triangle(minimap->frame, vec_add(at, ahead), vec_add(tail, side), vec_sub(tail, side),
                       pass ? color : OUTLINE);
    }
}

static void draw_marks(const Minimap *minimap, const Discovered *discovered) {
    const Camera *camera = &minimap->view->camera;
    Vec2 at = on_screen(minimap, camera->position);
    Angle half_fov = angle_from_degrees(camera->fov / 2);
    // Nested, so that the field of view fades with distance.
    for (int length = 24; length <= 56; length += 16) {
        Vec2 left =
            vec_scale(angle_direction((Angle)(camera->angle - half_fov)), (float)length * minimap->unit);
        Vec2 right =
            vec_scale(angle_direction((Angle)(camera->angle + half_fov)), (float)length * minimap->unit);
        paint_triangle(minimap->frame, at, vec_add(at, left), vec_add(at, right), RGBA(255, 222, 130, 38));
    }
    draw_locks(minimap);
    draw_things(minimap, discovered);
    Vec2 mark;
    for (int i = 0; i < minimap->world->enemy_count; i++) {
        const Enemy *enemy = &minimap->world->enemies[i];
        if (discovered->enemies[i] && enemy->pose != POSE_DEFEAT &&
            place_mark(minimap, enemy->position, false, &mark))
            draw_arrow(minimap, mark, enemy->angle, 4.5f,
                       enemy->alert ? RGB(255, 60, 60) : RGB(255, 140, 110));
    }
    if (minimap->view->ghost.present && place_mark(minimap, minimap->view->ghost.position, true, &mark))
        draw_dot(minimap, mark, 3, RGB(130, 235, 255));
    draw_arrow(minimap, at, camera->angle, 6, RGB(255, 255, 255));
}

void minimap_draw_round(Frame *frame, const World *world, const View *view, const Discovered *discovered,
                        Vec2 middle, float radius, float unit) {
    float cell_size = radius / CELLS_IN_RADIUS;
    Minimap minimap = {frame,     world, view,   vec_sub(middle, vec_scale(view->camera.position, cell_size)),
                       cell_size, unit,  middle, radius};
    for (int x = pixel_at(middle.x - radius, frame->width); x < pixel_at(middle.x + radius, frame->width);
         x++) {
        float dx = (float)x + 0.5f - middle.x, half = sqrtf(float_max(radius * radius - dx * dx, 0));
        draw_cells(&minimap, x, pixel_at(middle.y - half, frame->height),
                   pixel_at(middle.y + half, frame->height));
    }
    paint_ring(frame, middle, radius + unit, 5 * unit, (Vec2){0, 0}, RGB(14, 16, 28));
    paint_ring(frame, middle, radius + unit, 1.5f * unit, (Vec2){0, 0}, RGB(176, 184, 208));
    draw_marks(&minimap, discovered);
}

void minimap_draw_whole(Frame *frame, const World *world, const View *view, const Discovered *discovered,
                        Box room, float unit) {
    Vec2 cells = {(float)world->map->width, (float)world->map->height};
    float cell_size = float_min(
        float_min((room.right - room.left) / cells.x, (room.bottom - room.top) / cells.y), 32 * unit);
    if (cell_size <= 0) return;
    if (cell_size > 2) cell_size = floorf(cell_size);
    Vec2 middle = {(room.left + room.right) / 2, (room.top + room.bottom) / 2},
         half = vec_scale(cells, cell_size / 2);
    Minimap minimap = {frame, world, view, vec_sub(middle, half), cell_size, unit, middle, 0};
    float border = 10 * unit;
    paint_box(frame,
              (Box){middle.x - half.x - border, middle.y - half.y - border, middle.x + half.x + border,
                    middle.y + half.y + border},
              border, BACKDROP);
    for (int x = pixel_at(middle.x - half.x, frame->width); x < pixel_at(middle.x + half.x, frame->width);
         x++)
        draw_cells(&minimap, x, pixel_at(middle.y - half.y, frame->height),
                   pixel_at(middle.y + half.y, frame->height));
    draw_marks(&minimap, discovered);
}
