#include "render/clearance.h"

#include "game/world.h"

enum { FARTHEST = 254 };

static void mark_if_on_grid(Scenery *scenery, int x, int y) {
    const Map *map = scenery->map;
    if (x >= 0 && y >= 0 && x < map->width && y < map->height) scenery->clearance[y * map->width + x] = 0;
}

static void mark_secret_paths(Scenery *scenery) {
    const Map *map = scenery->map;
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            if (map_tile(map, (Cell){x, y})->kind != TILE_SECRET) continue;
            for (int offset = -SECRET_TRAVEL; offset <= SECRET_TRAVEL; offset++) {
                mark_if_on_grid(scenery, x + offset, y);
                mark_if_on_grid(scenery, x, y + offset);
            }
        }
}

static void mark_seams(Scenery *scenery) {
    const Map *map = scenery->map;
    for (int y = 1; y < map->height; y++)
        for (int x = 1; x < map->width; x++) {
            Cell cell = {x, y}, neighbours[] = {{x - 1, y}, {x, y - 1}};
            for (int i = 0; i < COUNT_OF(neighbours); i++) {
                if (scenery_ground(scenery, cell) == scenery_ground(scenery, neighbours[i])) continue;
                if (tile_is_wall(map_tile(map, cell)) || tile_is_wall(map_tile(map, neighbours[i]))) continue;
                mark_if_on_grid(scenery, x, y);
                mark_if_on_grid(scenery, neighbours[i].x, neighbours[i].y);
            }
        }
}

// One pass of a distance transform, from the top left when `step` is 1 and from the bottom right when -1.
static void spread(uint8_t *clearance, int width, int height, int step) {
    for (int y = step > 0 ? 1 : height - 2; y > 0 && y < height - 1; y += step) {
        uint8_t *restrict row = clearance + (ptrdiff_t)y * width;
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

bool clearance_measure(Scenery *scenery) {
    const Map *map = scenery->map;
    scenery->clearance = ARENA_NEW(&scenery->arena, uint8_t, map->width * map->height);
    if (!scenery->clearance) return false;
    uint8_t of_tile[MAP_TILE_LIMIT];
    for (int i = 0; i < map->tile_count; i++)
        of_tile[i] = tile_is_wall(&map->tiles[i]) || tile_is_pane(&map->tiles[i]) ? 0 : FARTHEST;
    // The rim stays 0, so no leap leaves the grid.
    for (int y = 1; y < map->height - 1; y++)
        for (int i = y * map->width + 1, end = i + map->width - 2; i < end; i++)
            scenery->clearance[i] = of_tile[map->cells[i]];
    if (scenery->has_secrets) mark_secret_paths(scenery);
    if (scenery->ground_count > 1) mark_seams(scenery);
    spread(scenery->clearance, map->width, map->height, 1);
    spread(scenery->clearance, map->width, map->height, -1);
    return true;
}
