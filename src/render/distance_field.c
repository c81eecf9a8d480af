#include "render/distance_field.h"

#include "game/world.h"

enum { FARTHEST = 254 };

static void mark_if_on_grid(RenderMap *render_map, int x, int y, uint8_t mark) {
    const Map *map = render_map->map;
    if (x >= 0 && y >= 0 && x < map->width && y < map->height)
        render_map->distance_field[y * map->width + x] = mark;
}

static void mark_secret_paths(RenderMap *render_map, uint8_t mark) {
    const Map *map = render_map->map;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            if (map_tile(map, (Cell){x, y})->kind != TILE_SECRET) continue;
            for (int offset = -SECRET_TRAVEL; offset <= SECRET_TRAVEL; offset++) {
                mark_if_on_grid(render_map, x + offset, y, mark);
                mark_if_on_grid(render_map, x, y + offset, mark);
            }
        }
}

// With heights a ray also comes out of walls.
static bool is_boundary(const RenderMap *render_map, Cell a, Cell b) {
    const Map *map = render_map->map;
    bool has_wall = tile_is_wall(map_tile(map, a)) || tile_is_wall(map_tile(map, b));
    if (has_wall) return map->heights != NULL;
    if (render_map_ground(render_map, a) != render_map_ground(render_map, b)) return true;
    if (!map->heights) return false;
    if (map_tile(map, a) != map_tile(map, b) && (map_tile(map, a)->moves || map_tile(map, b)->moves))
        return true;
    CellHeights first = map_heights(map, a), second = map_heights(map, b);
    return first.floor != second.floor || first.roof != second.roof || first.top != second.top ||
           (heights_have_roof(first) && first.side != second.side);
}

static void mark_boundaries(RenderMap *render_map) {
    const Map *map = render_map->map;
    for (int y = 1; y < map->height; y++)
        for (int x = 1; x < map->width; x++) {
            Cell cell = {x, y}, neighbours[] = {{x - 1, y}, {x, y - 1}};
            for (int i = 0; i < COUNT_OF(neighbours); i++) {
                if (!is_boundary(render_map, cell, neighbours[i])) continue;
                mark_if_on_grid(render_map, x, y, 0);
                mark_if_on_grid(render_map, neighbours[i].x, neighbours[i].y, 0);
            }
        }
}

// One pass of a distance transform, from the top left when `step` is 1 and from the bottom right when -1.
static void transform_pass(uint8_t *distance_field, int width, int height, int step) {
    for (int y = step > 0 ? 1 : height - 2; y > 0 && y < height - 1; y += step) {
        uint8_t *restrict row = distance_field + (ptrdiff_t)y * width;
        const uint8_t *restrict done = row - (ptrdiff_t)step * width;
        for (int x = 1; x < width - 1; x++)
            row[x] = (uint8_t)int_min(row[x], int_min(done[x], int_min(done[x - 1], done[x + 1])) + 1);
        int last = 0;
        for (int x = step > 0 ? 1 : width - 2, left = width - 2; left > 0; x += step, left--) {
            last = int_min(row[x], last + 1);
            row[x] = (uint8_t)last;
        }
    }
}

bool distance_field_build(RenderMap *render_map) {
    const Map *map = render_map->map;
    render_map->distance_field = ARENA_NEW(&render_map->arena, uint8_t, map->width * map->height);
    if (!render_map->distance_field) return false;
    uint8_t of_tile[MAP_TILE_LIMIT];
    for (int i = 0; i < map->tile_count; i++)
        of_tile[i] = tile_is_wall(&map->tiles[i]) || tile_is_pane(&map->tiles[i]) ? 0 : FARTHEST;
    // The rim stays 0, so no skip leaves the grid.
    for (int y = 1; y < map->height - 1; y++)
        for (int i = y * map->width + 1, end = i + map->width - 2; i < end; i++)
            render_map->distance_field[i] = of_tile[map->cells[i]];
    if (render_map->has_secrets) mark_secret_paths(render_map, 0);
    if (render_map->ground_count > 1 || map->heights) mark_boundaries(render_map);
    transform_pass(render_map->distance_field, map->width, map->height, 1);
    transform_pass(render_map->distance_field, map->width, map->height, -1);
    if (render_map->has_secrets) mark_secret_paths(render_map, NEAR_SECRET);
    return true;
}
