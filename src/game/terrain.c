#include "game/terrain.h"

#include "base/numbers.h"

static uint8_t flags_of(const Tile *tile) {
    switch (tile->kind) {
    case TILE_OUTSIDE:
    case TILE_WALL:
    case TILE_SECRET: return TERRAIN_WALL;
    case TILE_GRATE: return TERRAIN_GRATE;
    case TILE_WINDOW: return TERRAIN_WINDOW;
    case TILE_DOOR: return TERRAIN_DOOR | TERRAIN_SHUT | (tile->key == KEY_NONE ? 0 : TERRAIN_LOCKED);
    case TILE_ENEMY:
    case TILE_DECOR: return tile->solid ? TERRAIN_PILLAR : 0;
    default: return 0;
    }
}

Terrain terrain_new(Arena *arena, const Map *map, const Ticks *moved, int dynamic_limit) {
    int area = map->width * map->height;
    uint8_t *cells = ARENA_NEW(arena, uint8_t, area);
    if (!cells) return (Terrain){0};
    uint8_t flags[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < map->tile_count; i++) flags[i] = flags_of(&map->tiles[i]);
    for (int i = 0; i < area; i++) cells[i] = flags[map->cells[i]];
    return (Terrain){map->width,
                     map->height,
                     cells,
                     .dynamic = ARENA_NEW(arena, int, dynamic_limit),
                     .relief = map->has_relief ? map : NULL,
                     .moved = moved};
}

void terrain_make_dynamic(Terrain *terrain, Cell cell) {
    if (terrain_contains(terrain, cell))
        terrain->dynamic[terrain->dynamic_count++] = cell.y * terrain->width + cell.x;
}

void terrain_copy(Terrain *to, const Terrain *from) {
    for (const int *at = from->dynamic, *end = at + from->dynamic_count; at < end; at++)
        to->cells[*at] = from->cells[*at];
}

static unsigned changeable_flags(const Tile *tile) {
    switch (tile->kind) {
    case TILE_FLOOR:
    case TILE_SECRET: return TERRAIN_WALL;
    case TILE_DOOR: return TERRAIN_SHUT | TERRAIN_LOCKED;
    case TILE_ENEMY: return flags_of(tile);
    default: return 0;
    }
}

bool terrain_suits_map(const Terrain *terrain, const Map *map) {
    for (const int *at = terrain->dynamic, *end = at + terrain->dynamic_count; at < end; at++) {
        const Tile *tile = &map->tiles[map->cells[*at]];
        if ((terrain->cells[*at] ^ flags_of(tile)) & ~changeable_flags(tile)) return false;
    }
    return true;
}

Crossing heights_crossing(Heights from, Heights to) {
    float rise = to.floor - from.floor;
    float room = float_min(from.roof, to.roof) - float_max(from.floor, to.floor);
    if (rise > STEP_HEIGHT || room < BODY_HEIGHT) return CROSSING_BLOCKED;
    return rise < -STEP_HEIGHT ? CROSSING_DROP : CROSSING_WALK;
}
