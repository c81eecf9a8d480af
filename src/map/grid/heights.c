// Gives each cell its heights: those painted on it, else those that its symbol names, else its ground's, and
// tops that leave no gap.
#include "base/numbers.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"

void heights_read_layers(Reader *reader) {
    Map *map = reader->map;
    for (HeightLayer layer = 0; layer < HEIGHT_LAYERS && map->cells; layer++) {
        if (!height_layer_heading(reader->source, layer)->number) continue;
        Paint *cells = reader->painted[layer] = ARENA_NEW(&map->arena, Paint, map->width * map->height);
        if (cells)
            height_layer_read(reader->source, layer, cells, map->width, map->width, reader->diagnostics);
    }
}

static Height painted(const Reader *reader, HeightLayer layer, int index) {
    return paint_height(reader->painted[layer] ? reader->painted[layer][index] : UNPAINTED);
}

static bool names_heights(const Reader *reader) {
    for (int i = 0; i < reader->map->tile_count; i++) {
        const TileInfo *info = &reader->tile_info[i];
        if (info->uses && (reader->map->tiles[i].moves || info->level != HEIGHT_NONE ||
                           info->roof != HEIGHT_NONE || info->height != HEIGHT_NONE))
            return true;
    }
    return reader->painted[LAYER_LEVELS] || reader->painted[LAYER_ROOFS];
}

static bool may_make_relief(Height level, Height roof) {
    return height_or(level, 0) != 0 || height_or(roof, HEIGHT_ONE) < HEIGHT_ONE;
}

bool heights_may_make_relief(const Reader *reader) {
    const Map *map = reader->map;
    if (!names_heights(reader)) return false;
    for (const TileInfo *info = reader->tile_info; info < reader->tile_info + map->tile_count; info++)
        if (info->uses && (map->tiles[info - reader->tile_info].moves ||
                           may_make_relief(info->level, info->roof) || may_make_relief(0, info->height)))
            return true;
    for (int i = 0; i < map->width * map->height; i++)
        if (may_make_relief(painted(reader, LAYER_LEVELS, i), painted(reader, LAYER_ROOFS, i))) return true;
    return false;
}

// A door is an opening in a wall, so it is not as high as the hall that it leads to.
static bool is_opening(const Tile *tile) {
    return tile_is_pane(tile) || tile->kind == TILE_SECRET;
}

static void warn(Reader *reader, Cell cell, const char *what, int height, int floor, const char *advice) {
    if (!diagnostics_fold(reader->diagnostics, &ODD_HEIGHT))
        diagnose(reader->diagnostics, &ODD_HEIGHT, source_cell_location(reader->source, cell),
                 "%s is at %g and its floor at %g, %s", what, (double)height_in_cells(height),
                 (double)height_in_cells(floor), advice);
}

// A roof painted in the open air needs a ground with a ceiling: the map's, else one like its floor.
static uint8_t roofed_ground(Reader *reader, uint8_t ground) {
    Map *map = reader->map;
    TileInfo *info = &reader->tile_info[ground];
    if (!info->as_roofed && map->tile_count < MAP_TILE_LIMIT) {
        info->as_roofed = (uint8_t)map->tile_count++;
        reader->tile_info[info->as_roofed] = reader->tile_info[SPACE_TILE];
        Tile *tile = &map->tiles[info->as_roofed];
        *tile = map->tiles[SPACE_TILE];
        tile->floor = map->tiles[ground].floor;
        tile->gloss = map->tiles[ground].gloss;
        if (!tile->ceiling.image) tile->ceiling = tile->floor;
        tile->open_sky = false;
    }
    return info->as_roofed ? info->as_roofed : ground;
}

// The higher end of its way, if it moves.
static int highest_level(const Tile *tile, Height own) {
    return tile->moves ? int_max(own, int_max(tile->wiring.from, tile->wiring.to)) : own;
}

static CellHeights open_heights(Reader *reader, Cell cell) {
    Map *map = reader->map;
    int index = cell.y * map->width + cell.x;
    uint8_t own = map->cells[index];
    const TileInfo *info = &reader->tile_info[own];
    bool inherits = reader->loaded->legend_has_levels && info->level == HEIGHT_NONE && !info->is_ground;
    Height level = height_or((Height)(inherits ? thing_level(reader, cell) : info->level), 0);
    uint8_t ground = map->grounds[index];
    const TileInfo *below = &reader->tile_info[ground];
    bool fits_wall = is_opening(&map->tiles[own]), is_roofed = !map->tiles[ground].open_sky;

    Height floor = height_or(painted(reader, LAYER_LEVELS, index), level);
    int highest = highest_level(&map->tiles[own], floor);
    // A painted pit does not pull the ceiling down with it.
    int usual = fits_wall ? floor + HEIGHT_ONE : height_or(below->roof, int_max(highest, level) + HEIGHT_ONE);
    Height own_roof = painted(reader, LAYER_ROOFS, index);
    Height roof = height_or(own_roof, height_or(info->roof, usual));
    int top = height_or(info->height, height_or(below->height, roof));
    if (!is_roofed && !fits_wall && own_roof != HEIGHT_NONE) {
        map->grounds[index] = roofed_ground(reader, ground);
        top = int_max(top, int_min(roof + HEIGHT_STEP, HEIGHT_HIGHEST));
        is_roofed = true;
    }
    if (roof < floor && (is_roofed || fits_wall))
        warn(reader, cell, "this cell's roof", roof, floor, "so it is solid; both count from level 0");
    else if (is_roofed && roof - floor < HEIGHT_BODY && cell_equal(cell, map->start))
        warn(reader, cell, "the start's roof", roof, floor,
             "so there is no room to stand; a player needs 0.75");
    if (!is_roofed && info->height != HEIGHT_NONE && cell_equal(cell, info->first))
        warn(reader, cell, "this cell's `height=`", info->height, floor,
             "but it has no roof to build on; use `level=` to raise a floor, or give it a `ceiling=`");
    roof = (Height)int_max(roof, is_roofed || !map->tiles[own].moves ? floor : highest);
    uint8_t side = info->has_side ? own : below->has_side && !fits_wall ? ground : PLAIN_WALL_TILE;
    return (CellHeights){floor, roof, (Height)(is_roofed ? int_max(roof, top) : HEIGHT_NONE), side};
}

// A wall stands on the highest floor that is painted round it, and under the highest painted roof.
static void rise_to_paint(const Reader *reader, Cell cell, int *base, int *roof, uint8_t *ground) {
    const Map *map = reader->map;
    for (int i = 0; i < 9; i++) {
        Cell next = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        int index = next.y * map->width + next.x;
        if (tile_is_wall(map_tile(map, next))) continue;
        Height level = painted(reader, LAYER_LEVELS, index);
        *base = int_max(*base, level);
        if (level == HEIGHT_NONE && painted(reader, LAYER_ROOFS, index) == HEIGHT_NONE) continue;
        if (!heights_have_roof(map->heights[index]) || is_opening(map_tile(map, next))) continue;
        *roof = int_max(*roof, map->heights[index].roof);
        if (map->tiles[*ground].open_sky) *ground = map->grounds[index];
    }
}

static CellHeights wall_heights(Reader *reader, Cell cell) {
    Map *map = reader->map;
    int index = cell.y * map->width + cell.x;
    uint8_t own = map->cells[index], ground = map->grounds[index];
    const TileInfo *info = &reader->tile_info[own], *below = &reader->tile_info[ground];
    Height level = height_or(painted(reader, LAYER_LEVELS, index), info->level);
    const Tile *like = map->tiles[own].is_decal ? map_wall_behind(map, cell) : &map->tiles[own];
    Height own_top = height_or(painted(reader, LAYER_ROOFS, index),
                               height_or(info->height, reader->tile_info[like - map->tiles].height));
    own = (uint8_t)(like - map->tiles);
    int floor = height_or(level, height_or(below->level, 0)), base = height_or(level, 0);
    int roof = height_or(info->roof, height_or(below->roof, floor + HEIGHT_ONE));
    if (reader->painted[LAYER_LEVELS] || reader->painted[LAYER_ROOFS]) {
        int raised = HEIGHT_NONE;
        rise_to_paint(reader, cell, &raised, &roof, &ground);
        floor = int_max(floor, raised);
        if (level == HEIGHT_NONE) base = int_max(base, raised);
    }
    Height top = height_or(own_top, base + HEIGHT_ONE);
    // Less than a storey high, it is a parapet or a counter, and the ceiling goes on above it.
    if (own_top == HEIGHT_NONE || top >= floor + HEIGHT_ONE || top >= roof || map->tiles[ground].open_sky)
        return (CellHeights){top, top, HEIGHT_NONE, own};
    map->grounds[index] = ground;
    return (CellHeights){top, (Height)roof, (Height)int_max(roof, below->height), own};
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
    map->highest_floor =
        (Height)int_max(map->highest_floor, int_min(highest_level(tile, heights.floor), heights.roof));
    map->highest_top = (Height)int_max(map->highest_top, map->highest_floor);
    map->has_relief |= tile->moves || heights.floor != 0 || heights.roof < HEIGHT_ONE;
}

// Each needs the one before it to be done for the whole map.
typedef enum { PASS_OPEN, PASS_WALLS, PASS_OPENINGS, PASS_GAPS, PASS_EXTREMES, PASSES } Pass;

void heights_resolve(Reader *reader) {
    Map *map = reader->map;
    map->highest_top = HEIGHT_ONE;
    if (!map->cells || map->arena.exhausted || !names_heights(reader)) return;
    map->heights = ARENA_NEW(&map->arena, CellHeights, map->width * map->height);
    if (!map->heights) return;
    map->highest_top = map->highest_floor = HEIGHT_LOWEST;
    for (Pass pass = 0; pass < PASSES; pass++)
        for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++) {
                CellHeights *own = &map->heights[cell.y * map->width + cell.x];
                const Tile *tile = map_tile(map, cell);
                if (tile->kind == TILE_OUTSIDE) {
                    *own = map_heights(map, cell);
                    continue;
                }
                if (pass == PASS_OPEN && tile->kind != TILE_WALL) *own = open_heights(reader, cell);
                if (pass == PASS_WALLS && tile->kind == TILE_WALL) *own = wall_heights(reader, cell);
                if (pass == PASS_OPENINGS && is_opening(tile)) match_walls(map, cell, own);
                if (pass == PASS_GAPS) close_gaps(map, cell, own);
                if (pass == PASS_EXTREMES) note_extremes(map, cell, *own);
            }
}
