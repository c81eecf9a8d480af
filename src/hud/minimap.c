#include "hud/minimap.h"

#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "hud/key_icon.h"
#include "hud/panel.h"

#include <limits.h>

#define BACKDROP RGBA(10, 12, 22, 175)
#define FLOOR RGBA(62, 72, 102, 225)
#define LOW_FLOOR RGBA(20, 24, 46, 225)
#define HIGH_FLOOR RGBA(136, 150, 186, 225)
#define LEDGE RGBA(240, 190, 120, 235)
#define WALL RGBA(196, 204, 224, 235)
#define PANE RGBA(110, 176, 200, 235)
#define OUTLINE RGBA(8, 10, 18, 220)
#define UNEXPLORED RGB(16, 18, 32)
#define RIM RGB(14, 16, 28)
#define CELLS_IN_RADIUS 8.5f

typedef struct {
    Frame *frame;
    const World *world;
    const View *view;
    const Explored *explored;
    Vec2 origin;     // where the grid's corner is on the screen
    float cell_size; // in pixels
    float unit;
    Vec2 middle;
    float radius; // of a round minimap; else 0
} Minimap;

static Vec2 on_screen(const Minimap *minimap, Vec2 position) {
    return vec_add(minimap->origin, vec_scale(position, minimap->cell_size));
}

// Lighter above the camera and darker below, with the first steps the plainest.
static Color floor_color(const Minimap *minimap, Cell cell) {
    const Terrain *terrain = &minimap->world->terrain;
    if (!terrain_has_relief(terrain)) return FLOOR;
    float rise = terrain_heights(terrain, cell).floor - minimap->view->camera.level;
    return color_mix(FLOOR, rise > 0 ? HIGH_FLOOR : LOW_FLOOR,
                     (int)(255 * fabsf(rise) / (fabsf(rise) + 0.8f)));
}

// One that the camera looks over is dimmer.
static Color wall_color(const Minimap *minimap, Cell cell) {
    const World *world = minimap->world;
    if (!terrain_has_relief(&world->terrain) || map_is_outside(world->map, cell)) return WALL;
    bool is_low = terrain_at(&world->terrain, cell) & TERRAIN_WALL &&
                  terrain_heights(&world->terrain, cell).filled <= minimap->view->camera.level + EYE_HEIGHT;
    return is_low ? color_mix(FLOOR, WALL, 170) : WALL;
}

static bool is_open(const Minimap *minimap, Cell cell) {
    return explored_at(minimap->explored, minimap->world, cell) == SEEN_OPEN;
}

static Color cell_color(const Minimap *minimap, Cell cell) {
    const World *world = minimap->world;
    Seen seen = explored_at(minimap->explored, world, cell);
    if (seen == SEEN_NOT) return 0;
    if (seen == SEEN_SOLID) return wall_color(minimap, cell);
    const Tile *tile = map_tile(world->map, cell);
    if (tile->kind == TILE_DOOR)
        return paint_faded(key_icon_color(tile->key), 1 - 0.55f * world_door_at(world, cell)->openness);
    if (tile_is_pane(tile)) return PANE;
    bool has_pillar = terrain_at(&world->terrain, cell) & TERRAIN_PILLAR && !world_hides(world, tile);
    return has_pillar ? color_mix(floor_color(minimap, cell), WALL, 64) : floor_color(minimap, cell);
}

// The colours of a column of cells, which serve each column of pixels that crosses it.
static void color_rows(const Minimap *minimap, int cell_x, int top, int bottom, Color *rows) {
    float cells_a_pixel = 1 / minimap->cell_size;
    for (int y = top, end; y < bottom; y = end) {
        Cell cell = {cell_x, (int)floorf(((float)y + 0.5f - minimap->origin.y) * cells_a_pixel)};
        end = int_max(y + 1, pixel_at(minimap->origin.y + (float)(cell.y + 1) * minimap->cell_size, bottom));
        Color color = cell_color(minimap, cell);
        column_fill(rows, y, end,
                    minimap->radius > 0 ? color_mix(UNEXPLORED, color, color_alpha(color) + 1)
                                        : paint_overlay_color(color));
    }
}

// Those within `half` of the middle, and within the circle of a round minimap. That is opaque, which spares
// every frame the wait for the pixels under it.
static void draw_cells(const Minimap *minimap, Vec2 half) {
    Frame *frame = minimap->frame;
    Vec2 middle = minimap->middle;
    PixelBox box = paint_pixels_of(
        frame, (Box){middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y}, 0);
    if (minimap->radius == 0) paint_preload(frame, box);
    Color rows[FRAME_SIDE_LIMIT + FRAME_SPILL];
    float cells_a_pixel = 1 / minimap->cell_size, radius = minimap->radius;
    for (int x = box.left, colored = INT_MIN; x < box.right; x++) {
        int cell_x = (int)floorf(((float)x + 0.5f - minimap->origin.x) * cells_a_pixel);
        if (cell_x != colored) color_rows(minimap, colored = cell_x, box.top, box.bottom, rows);
        float dx = (float)x + 0.5f - middle.x;
        if (radius > 0) half.y = sqrtf(float_max(radius * radius - dx * dx, 0));
        int from = int_max(pixel_at(middle.y - half.y, frame->height), box.top),
            to = pixel_at(middle.y + half.y, box.bottom);
        if (radius == 0)
            paint_column(frame, x, from, to, rows + from);
        else if (from < to)
            memcpy(frame_column(frame, x) + from, rows + from, sizeof *rows * (size_t)(to - from));
    }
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

// An item or an exit.
static void draw_thing(const Minimap *minimap, const Tile *tile, Vec2 position) {
    Vec2 at;
    place_mark(minimap, position, true, &at);
    bool is_item = tile->kind == TILE_ITEM, is_key = is_item && tile->item == ITEM_KEY;
    draw_dot(minimap, at, 4.2f, is_key ? OUTLINE : is_item ? GOLD : RGB(120, 255, 190));
    if (is_key)
        key_icon_draw(minimap->frame, at, 4 * minimap->unit, tile->key);
    else
        paint_disc(minimap->frame, at, 1.6f * minimap->unit, OUTLINE);
}

static void draw_things(const Minimap *minimap) {
    const Explored *explored = minimap->explored;
    for (const Cell *cell = explored->things; cell < explored->things + explored->thing_count; cell++) {
        const Item *item = world_item_at(minimap->world, *cell);
        const Tile *tile = map_tile(minimap->world->map, *cell);
        if (!(item && item->taken) && !world_hides(minimap->world, tile))
            draw_thing(minimap, tile, cell_middle(*cell));
    }
}

// The player has felled whoever left one, so it need not have been seen.
static void draw_drops(const Minimap *minimap) {
    const World *world = minimap->world;
    if (world->drop_count == 0) return;
    for (int i = 0; i < world->awake_count; i++) {
        const Tile *drop = enemy_drop(world, world->awake[i]);
        if (drop && explored_marks(drop)) draw_thing(minimap, drop, world->awake[i]->position);
    }
}

// The corners of a box round the cells that it shows.
static void cells_shown(const Minimap *minimap, Cell *low, Cell *high) {
    *low = minimap->explored->low;
    *high = minimap->explored->high;
    if (minimap->radius == 0) return;
    Vec2 eye = minimap->view->camera.position, half = {CELLS_IN_RADIUS, CELLS_IN_RADIUS};
    *low = cell_of(vec_sub(eye, half));
    *high = cell_of(vec_add(eye, half));
}

static bool is_ledge(const Minimap *minimap, Cell cell, Compass side) {
    Cell next = cell_toward(cell, side);
    return is_open(minimap, next) && terrain_crossing(&minimap->world->terrain, cell, next) != CROSSING_WALK;
}

// The edge on the north or west side of a cell, cut off at the rim.
static void draw_edge(const Minimap *minimap, Cell cell, Compass side) {
    Vec2 from = on_screen(minimap, (Vec2){(float)cell.x, (float)cell.y}),
         offset = vec_sub(from, minimap->middle);
    Vec2 along = side == NORTH ? (Vec2){1, 0} : (Vec2){0, 1};
    float start = 0, end = minimap->cell_size, half_width = float_min(0.8f * minimap->unit, end / 6);
    if (minimap->radius > 0) {
        float across = vec_dot(offset, vec_right(along)), rim = minimap->radius - 2 * minimap->unit;
        float half_chord = sqrtf(float_max(rim * rim - across * across, 0));
        start = float_max(start, -half_chord - vec_dot(offset, along));
        end = float_min(end, half_chord - vec_dot(offset, along));
    }
    if (start >= end) return;
    Vec2 a = vec_add(from, vec_scale(along, start)), b = vec_add(from, vec_scale(along, end));
    paint_box(minimap->frame, (Box){a.x - half_width, a.y - half_width, b.x + half_width, b.y + half_width},
              0, LEDGE);
}

// Every edge that cannot be walked both ways, where cells are large enough for that.
static void draw_ledges(const Minimap *minimap) {
    if (!terrain_has_relief(&minimap->world->terrain) || minimap->cell_size < 4 * minimap->unit) return;
    Cell low, high, cell;
    cells_shown(minimap, &low, &high);
    for (cell.y = low.y; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            if (!is_open(minimap, cell)) continue;
            if (is_ledge(minimap, cell, NORTH)) draw_edge(minimap, cell, NORTH);
            if (is_ledge(minimap, cell, WEST)) draw_edge(minimap, cell, WEST);
        }
}

// A lock shows its key's shape, where cells are large enough for that.
static void draw_locks(const Minimap *minimap) {
    if (minimap->cell_size < 6 * minimap->unit || minimap->world->door_count == 0) return;
    Cell low, high, cell;
    cells_shown(minimap, &low, &high);
    for (cell.y = low.y; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            const Tile *tile = map_tile(minimap->world->map, cell);
            Vec2 at;
            if (tile->kind != TILE_DOOR || tile->key == KEY_NONE || !is_open(minimap, cell) ||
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

static void draw_enemies(const Minimap *minimap) {
    const World *world = minimap->world;
    Cell low, high;
    cells_shown(minimap, &low, &high);
    EnemyQuery query = enemies_in_box(world, low, high);
    Vec2 at;
    for (const Enemy *enemy; (enemy = enemy_query_next(&query));)
        if (minimap->explored->enemies[enemy_index(world, enemy)] && enemy_is_alive(enemy) &&
            place_mark(minimap, enemy->position, false, &at))
            draw_arrow(minimap, at, enemy->angle, 4.5f, enemy->alert ? RGB(255, 60, 60) : RGB(255, 140, 110));
}

static void draw_mark(const Minimap *minimap, const MinimapMark *mark) {
    Vec2 at;
    if (!place_mark(minimap, mark->position, mark->clamps, &at)) return;
    if (mark->shape == SHAPE_ARROW)
        draw_arrow(minimap, at, mark->angle, mark->size, mark->color);
    else
        draw_dot(minimap, at, mark->size, mark->color);
    if (mark->shape == SHAPE_CROSS)
        panel_draw_cross(minimap->frame, at, 0.55f * mark->size * minimap->unit, OUTLINE);
}

static void draw_marks(const Minimap *minimap, MinimapContents contents) {
    const Camera *camera = &minimap->view->camera;
    Vec2 at = on_screen(minimap, camera->position);
    Angle half_fov = angle_from_degrees(camera->fov / 2);
    // Nested, so that the field of view fades with distance.
    for (int length = 26; length <= 46; length += 20) {
        Vec2 left =
            vec_scale(angle_direction((Angle)(camera->angle - half_fov)), (float)length * minimap->unit);
        Vec2 right =
            vec_scale(angle_direction((Angle)(camera->angle + half_fov)), (float)length * minimap->unit);
        paint_triangle(minimap->frame, at, vec_add(at, left), vec_add(at, right), RGBA(255, 222, 130, 48));
    }
    draw_ledges(minimap);
    draw_locks(minimap);
    draw_things(minimap);
    draw_drops(minimap);
    draw_enemies(minimap);
    for (int i = 0; i < contents.mark_count; i++) draw_mark(minimap, &contents.marks[i]);
    Vec2 mark;
    if (minimap->view->ghost.present && place_mark(minimap, minimap->view->ghost.position, true, &mark))
        draw_dot(minimap, mark, 3, RGB(130, 235, 255));
    draw_arrow(minimap, at, camera->angle, 6, RGB(255, 255, 255));
}

void minimap_draw_round(const Layout *layout, const View *view, MinimapContents contents, Vec2 middle,
                        float radius) {
    Frame *frame = layout->frame;
    float cell_size = radius / CELLS_IN_RADIUS, unit = layout->unit, outer = radius + 9 * unit;
    Vec2 origin = vec_sub(middle, vec_scale(view->camera.position, cell_size));
    Minimap minimap = {frame, layout->world, view,  contents.explored, origin, cell_size,
                       unit,  middle,        radius};
    draw_cells(&minimap, (Vec2){radius, radius});
    if (panel_begin(layout, (Box){middle.x - outer, middle.y - outer, middle.x + outer, middle.y + outer}, "",
                    0)) {
        Vec2 north = {middle.x, middle.y - radius - unit};
        paint_ring(frame, middle, radius + unit, 5 * unit, (Vec2){0, 0}, RIM);
        paint_ring(frame, middle, radius + unit, 1.5f * unit, (Vec2){0, 0}, RGB(176, 184, 208));
        paint_disc(frame, north, 7 * unit, RIM);
        text_draw(frame, north, "N", layout_text(layout, 7, WHITE, ALIGN_MIDDLE));
        panel_end(layout);
    }
    draw_marks(&minimap, contents);
}

static float cell_size_in(Box room, Vec2 cells, float border) {
    return float_min((room.right - room.left - 2 * border) / cells.x,
                     (room.bottom - room.top - 2 * border) / cells.y);
}

void minimap_draw_whole(const Layout *layout, const View *view, MinimapContents contents, Box room,
                        Box taken) {
    const Explored *explored = contents.explored;
    Vec2 first = {(float)explored->low.x, (float)explored->low.y},
         cells = vec_sub((Vec2){(float)explored->high.x + 1, (float)explored->high.y + 1}, first);
    float unit = layout->unit, border = 10 * unit;
    Box beside = room;
    beside.left = float_max(room.left, taken.right);
    if (taken.top > layout->safe.top)
        room.bottom = taken.top;
    else
        room.top = float_max(room.top, taken.bottom);
    if (cell_size_in(beside, cells, border) > cell_size_in(room, cells, border)) room = beside;
    float cell_size = float_min(cell_size_in(room, cells, border), (explored->cells ? 20.0f : 32.0f) * unit);
    if (cell_size <= 0) return;
    if (cell_size > 2) cell_size = floorf(cell_size);

    Vec2 half = vec_scale(cells, cell_size / 2), outer = vec_add(half, (Vec2){border, border});
    Vec2 middle = {layout_centered(layout, room, 2 * outer.x),
                   float_clamp(layout->middle.y, room.top + outer.y, room.bottom - outer.y)};
    Vec2 origin = vec_sub(vec_sub(middle, half), vec_scale(first, cell_size));
    Minimap minimap = {layout->frame, layout->world, view, explored, origin, cell_size, unit, middle, 0};
    paint_box(layout->frame,
              (Box){middle.x - outer.x, middle.y - outer.y, middle.x + outer.x, middle.y + outer.y}, border,
              BACKDROP);
    draw_cells(&minimap, half);
    draw_marks(&minimap, contents);
}
