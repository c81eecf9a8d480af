#include "map/map.h"

#include "base/numbers.h"

PlayHeights map_play_heights(const Map *map, Cell cell, const Ticks *moved) {
    CellHeights own = map_heights(map, cell);
    const Tile *tile = map_tile(map, cell);
    if (tile->moves) own = heights_moved(own, tile, (float)moved[tile - map->tiles]);
    int limit = map->highest_floor + HEIGHT_ONE;
    bool has_roof = heights_have_roof(own);
    bool is_filled = tile->kind == TILE_DOOR || tile->kind == TILE_WINDOW || tile->kind == TILE_SECRET;
    int filled = tile_is_wall(tile) ? own.floor : has_roof || is_filled ? own.roof : own.floor + HEIGHT_ONE;
    return (PlayHeights){
        (Height)int_min(own.floor, limit), (Height)(has_roof ? int_min(own.roof, limit) : limit),
        (Height)(has_roof ? int_min(own.top, limit) : limit), (Height)int_min(filled, limit)};
}

// How strongly this neighbour suggests that a pane is attached to it.
static int support(const Map *map, Cell cell) {
    const Tile *tile = map_tile(map, cell);
    if (tile_looks_like_wall(tile)) return 3;
    return tile_is_pane(tile) ? 2 : 0;
}

Axis map_pane_axis(const Map *map, Cell cell) {
    int along_x = support(map, cell_toward(cell, WEST)) + support(map, cell_toward(cell, EAST));
    int along_y = support(map, cell_toward(cell, NORTH)) + support(map, cell_toward(cell, SOUTH));
    return along_x >= along_y ? AXIS_X : AXIS_Y;
}

const Tile *map_wall_behind(const Map *map, Cell cell) {
    static const Compass WAYS[][COMPASS_POINTS] = {
        [AXIS_X] = {WEST, EAST, NORTH, SOUTH}, [AXIS_Y] = {NORTH, SOUTH, WEST, EAST}};
    const Compass *ways = WAYS[map_pane_axis(map, cell)];
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const Tile *tile = map_tile(map, cell_toward(cell, ways[i]));
        if (tile->kind == TILE_WALL && !tile->is_decal) return tile;
    }
    return map_tile(map, cell);
}

// A relay needs no cell. Any other line may be one of game.cubcast's that this level does not use.
bool map_has_goal(const Map *map) {
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if ((tile->is_used || tile->wiring.role == ROLE_RELAY) &&
            (tile->wiring.ends || tile->kind == TILE_EXIT || tile_is_medal(tile) || tile->enemy_def.is_boss))
            return true;
    return false;
}
