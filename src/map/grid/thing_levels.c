// A start, a door or any other thing that names no level takes it from the floors round it. No rule here
// prefers a direction, so a map that is turned or mirrored keeps its levels.
#include "base/numbers.h"
#include "map/reader/reader.h"

// HEIGHT_NONE unless the cell is a floor that says its own level.
static int floor_level(const Reader *reader, Cell cell) {
    const Tile *tile = map_tile(reader->map, cell);
    const TileInfo *info = &reader->tile_info[tile - reader->map->tiles];
    if (tile->kind != TILE_FLOOR) return HEIGHT_NONE;
    return info->level == HEIGHT_NONE && info->is_ground ? 0 : info->level;
}

static int count_level(const int levels[COMPASS_POINTS], int level) {
    int count = 0;
    for (int i = 0; i < COMPASS_POINTS; i++) count += levels[i] == level;
    return count;
}

// The corner of a gallery or a pit has one diagonal neighbour of its own level, and three of the other.
static bool is_corner_of(const Reader *reader, Cell cell, int level, int other) {
    int diagonals[COMPASS_POINTS];
    for (int i = 0; i < COMPASS_POINTS; i++)
        diagonals[i] = floor_level(reader, (Cell){cell.x + (i & 1 ? 1 : -1), cell.y + (i & 2 ? 1 : -1)});
    return count_level(diagonals, level) < count_level(diagonals, other);
}

static int level_among(const Reader *reader, Cell cell, const int around[COMPASS_POINTS]) {
    int sorted[COMPASS_POINTS], count = 0;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        if (around[way] == HEIGHT_NONE) continue;
        int at = count++;
        for (; at > 0 && sorted[at - 1] > around[way]; at--) sorted[at] = sorted[at - 1];
        sorted[at] = around[way];
    }
    if (count == 0) return HEIGHT_NONE;
    int low = sorted[(count - 1) / 2], high = sorted[count / 2], stair = HEIGHT_NONE;
    if (2 * count_level(around, high) > count) return high;
    if (count_level(around, low) == 2 && count_level(around, high) == 2 && around[NORTH] != around[SOUTH])
        return is_corner_of(reader, cell, low, high) ? low : high;
    // Between floors that are two steps apart, it is the missing step.
    for (int way = 0; way < COMPASS_POINTS; way++)
        if (around[way] - around[(way + 2) % COMPASS_POINTS] == 2 * HEIGHT_STEP)
            stair = int_max(stair, around[way] - HEIGHT_STEP);
    return stair != HEIGHT_NONE ? stair : high;
}

Height thing_level(Reader *reader, Cell cell) {
    Map *map = reader->map;
    int index = cell.y * map->width + cell.x, around[COMPASS_POINTS];
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        around[way] = floor_level(reader, cell_toward(cell, way));
        // A lift does not start where it goes to.
        if (around[way] == map_tile(map, cell)->wiring.to) around[way] = HEIGHT_NONE;
    }
    int level = level_among(reader, cell, around);
    uint8_t *ground = &map->grounds[index];
    Height voted = reader->tile_info[*ground].level;
    if (level == HEIGHT_NONE) return voted;
    if (*ground == map->cells[index] || level == height_or(voted, 0)) return (Height)level;
    // Its roof and pictures come from the floor that it stands on, or the step above.
    int nearest = HEIGHT_HIGHEST + 1;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        if (around[way] < level || around[way] >= nearest) continue;
        nearest = around[way];
        Cell next = cell_toward(cell, way);
        *ground = map->grounds[next.y * map->width + next.x];
    }
    return (Height)level;
}
