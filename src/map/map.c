#include "map/map.h"

#include "base/hash.h"
#include "base/numbers.h"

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

// All of a tile that affects play, in 16 bits.
static uint16_t hashed_bits(const Tile *tile) {
    unsigned detail = 0;
    if (tile->kind == TILE_DOOR) detail = tile->key;
    if (tile->kind == TILE_DECOR) detail = tile->solid;
    if (tile->kind == TILE_ITEM) detail = tile->item | tile->key << 4;
    if (tile->kind == TILE_ENEMY) detail = tile->enemy | tile->facing << 4 | (unsigned)tile->catches << 6;
    return (uint16_t)(tile->kind | detail << 4);
}

uint64_t map_hash(const Map *map) {
    const int fields[] = {map->width,   map->height,      map->start.x,
                          map->start.y, (int)map->facing, (int)map->weapons};
    uint64_t hash = 0, bits[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < COUNT_OF(fields); i++) hash = hash_mix(hash, (uint32_t)fields[i]);
    for (int i = 0; i < map->tile_count; i++) bits[i] = hashed_bits(&map->tiles[i]);
    const uint8_t *cells = map->cells;
    int total = map->width * map->height, i = 0;
    for (; i + 4 <= total; i += 4)
        hash = hash_mix(hash, bits[cells[i]] | bits[cells[i + 1]] << 16 | bits[cells[i + 2]] << 32 |
                                  bits[cells[i + 3]] << 48);
    for (; i < total; i++) hash = hash_mix(hash, bits[cells[i]]);
    return hash;
}
