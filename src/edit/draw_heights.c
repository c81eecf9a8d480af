#include "edit/draw_heights.h"

#include "base/numbers.h"
#include "edit/grid_buffer.h"

#include <stdlib.h>

static bool is_wall(const Map *map, Cell cell) {
    return map_tile(map, cell)->kind == TILE_WALL;
}

static int stair_level(const Map *map, HeightStroke stroke, Cell cell) {
    Cell from = stroke.from, to = stroke.to;
    bool runs_across = abs(to.x - from.x) >= abs(to.y - from.y);
    int length = runs_across ? abs(to.x - from.x) : abs(to.y - from.y);
    int step = runs_across ? abs(cell.x - from.x) : abs(cell.y - from.y);
    int foot = tile_is_wall(map_tile(map, from)) ? 0 : map_heights(map, from).floor;
    int rise = tile_is_wall(map_tile(map, to)) ? 0 : map_heights(map, to).floor - foot;
    return foot + (rise ? (int)((int64_t)rise * step / length) : step * HEIGHT_STEP);
}

static int new_height(const Map *map, HeightStroke stroke, Cell cell) {
    int amount = (int)(float_clamp(stroke.amount, -64, 64) * HEIGHT_ONE);
    switch (stroke.tool) {
    case HEIGHT_TOOL_RAISE: return map_heights(map, cell).floor + amount;
    case HEIGHT_TOOL_LOWER: return map_heights(map, cell).floor - amount;
    case HEIGHT_TOOL_STAIRS: return stair_level(map, stroke, cell);
    default: return amount;
    }
}

static void paint_rectangle(GridBuffer *grid, const LoadedMap *loaded, HeightStroke stroke) {
    const Map *map = &loaded->map;
    Cell from = stroke.from, to = stroke.to;
    bool on_walls = stroke.tool != HEIGHT_TOOL_STAIRS && is_wall(map, from);
    HeightLayer layer = on_walls || stroke.tool == HEIGHT_TOOL_ROOF ? LAYER_ROOFS : LAYER_LEVELS;
    // A floor that is back at level 0 needs no paint, unless the legend could put it elsewhere.
    Paint needless = layer == LAYER_LEVELS && !loaded->legend_has_levels ? paint_of(0) : UNPAINTED;
    Cell low = {int_max(int_min(from.x, to.x), 0), int_max(int_min(from.y, to.y), 0)};
    Cell high = {int_min(int_max(from.x, to.x), map->width - 1),
                 int_min(int_max(from.y, to.y), map->height - 1)};
    for (Cell cell = low; cell.y <= high.y; cell.y++)
        for (cell.x = low.x; cell.x <= high.x; cell.x++) {
            if (map_is_outside(map, cell) || is_wall(map, cell) != on_walls) continue;
            Paint paint = stroke.erases ? UNPAINTED : paint_of(new_height(map, stroke, cell));
            layer_buffer_set(grid, layer, grid_buffer_index(grid, cell),
                             paint == needless ? UNPAINTED : paint);
        }
}

char *draw_heights(const LoadedMap *loaded, HeightStroke stroke) {
    Arena arena = {0};
    GridBuffer grid;
    Cell shift;
    bool is_read = grid_buffer_read(&grid, &loaded->source, NULL, 0, &arena);
    if (is_read) paint_rectangle(&grid, loaded, stroke);
    char *text = is_read && !arena.exhausted ? grid_buffer_write(&grid, &shift) : NULL;
    arena_free(&arena);
    return text;
}
