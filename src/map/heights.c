// Gives each cell its heights: those that its symbol names, else its ground's, and tops that leave no gap.
#include "base/numbers.h"
#include "map/reader.h"

static Height either(Height own, int fallback) {
    return (Height)(own != HEIGHT_NONE ? own : fallback);
}

static bool names_heights(const Reader *reader) {
    for (int i = 0; i < reader->map->tile_count; i++) {
        const TileInfo *info = &reader->tile_info[i];
        if (info->uses &&
            (info->level != HEIGHT_NONE || info->roof != HEIGHT_NONE || info->height != HEIGHT_NONE))
            return true;
    }
    return false;
}

bool heights_may_make_relief(const Reader *reader) {
    for (const TileInfo *info = reader->tile_info; info < reader->tile_info + reader->map->tile_count; info++)
        if (info->uses && (either(info->level, 0) != 0 || either(info->roof, HEIGHT_ONE) < HEIGHT_ONE ||
                           either(info->height, HEIGHT_ONE) < HEIGHT_ONE))
            return true;
    return false;
}

// A door is an opening in a wall, so it is not as high as the hall that it leads to.
static bool is_opening(const Tile *tile) {
    return tile_is_pane(tile) || tile->kind == TILE_SECRET;
}

static CellHeights own_heights(const Reader *reader, int index) {
    const Map *map = reader->map;
    uint8_t own = map->cells[index], ground = map->grounds[index];
    const Tile *tile = &map->tiles[own];
    const TileInfo *info = &reader->tile_info[own], *below = &reader->tile_info[ground];
    if (tile->kind == TILE_OUTSIDE) return (CellHeights){HEIGHT_LOWEST, HEIGHT_LOWEST, HEIGHT_NONE, own};
    Height floor = either(info->level, either(below->level, 0));
    Height roof =
        either(info->roof, is_opening(tile) ? floor + HEIGHT_ONE : either(below->roof, floor + HEIGHT_ONE));
    bool is_roofed = !map->tiles[ground].open_sky;
    if (tile->kind == TILE_WALL) {
        Height top = either(info->height, either(info->level, 0) + HEIGHT_ONE);
        // Less than a storey high, it is a parapet or a counter, and the ceiling goes on above it.
        bool is_low = info->height != HEIGHT_NONE && top < floor + HEIGHT_ONE && top < roof && is_roofed;
        return is_low ? (CellHeights){top, roof, (Height)int_max(roof, either(below->height, roof)), own}
                      : (CellHeights){top, top, HEIGHT_NONE, own};
    }
    roof = (Height)int_max(roof, floor);
    Height top =
        (Height)(is_roofed ? int_max(roof, either(info->height, either(below->height, roof))) : HEIGHT_NONE);
    return (CellHeights){floor, roof, top,
                         info->has_side                         ? own
                         : below->has_side && !is_opening(tile) ? ground
                                                                : PLAIN_WALL_TILE};
}

// Above an opening, the lowest wall beside it goes on.
static void match_walls(const Map *map, Cell cell, CellHeights *heights) {
    int lowest = HEIGHT_HIGHEST, walls = 0;
    uint8_t side = PLAIN_WALL_TILE;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        Cell next = cell_toward(cell, way);
        if (map_tile(map, next)->kind != TILE_WALL) continue;
        CellHeights wall = map_heights(map, next);
        if (walls++ == 0 || wall.floor < lowest) lowest = wall.floor, side = wall.side;
    }
    if (heights->side == PLAIN_WALL_TILE) heights->side = side;
    if (walls > 0 && lowest > heights->roof) heights->top = (Height)int_max(heights->top, lowest);
}

// Walls and buildings reach the ceilings beside them.
static void close_gaps(const Map *map, Cell cell, CellHeights *heights) {
    bool is_full_wall = map_tile(map, cell)->kind == TILE_WALL && !heights_have_roof(*heights);
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        CellHeights next = map_heights(map, cell_toward(cell, way));
        if (!heights_have_roof(next)) continue;
        if (is_full_wall && next.roof > heights->floor) heights->floor = heights->roof = next.roof;
        if (heights_have_roof(*heights) && next.roof > heights->top) heights->top = next.roof;
    }
}

// A level floor with a storey of room above it, and walls that nobody sees over, plays as a flat map does.
static void note_extremes(Map *map, Cell cell, CellHeights heights) {
    const Tile *tile = map_tile(map, cell);
    map->highest_top = (Height)int_max(map->highest_top, int_max(heights.floor, heights.top));
    if (tile->kind == TILE_WALL) {
        map->has_relief |= heights.floor < HEIGHT_ONE;
        return;
    }
    map->highest_floor = (Height)int_max(map->highest_floor, heights.floor);
    map->has_relief |= heights.floor != 0 || heights.roof < HEIGHT_ONE;
}

void heights_resolve(Reader *reader) {
    Map *map = reader->map;
    map->highest_top = HEIGHT_ONE;
    if (!map->cells || !names_heights(reader)) return;
    CellHeights *heights = ARENA_NEW(&map->arena, CellHeights, map->width * map->height);
    if (!heights) return;
    for (int i = 0; i < map->width * map->height; i++) heights[i] = own_heights(reader, i);
    map->heights = heights;
    map->highest_top = map->highest_floor = HEIGHT_LOWEST;
    for (int pass = 0; pass < 3; pass++)
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++) {
                CellHeights *own = &heights[cell.y * map->width + cell.x];
                if (map_is_outside(map, cell)) continue;
                if (pass == 0 && is_opening(map_tile(map, cell))) match_walls(map, cell, own);
                if (pass == 1) close_gaps(map, cell, own);
                if (pass == 2) note_extremes(map, cell, *own);
            }
}
