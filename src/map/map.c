#include "map/map.h"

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
