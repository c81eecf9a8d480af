// What stands in each cell right now, as one byte of flags. Doors and secret walls keep their cells up to
// date, so that moving, seeing and path finding each ask one question of one array.
#pragma once

#include "map/map.h"

enum {
    TERRAIN_WALL = 1,
    TERRAIN_GRATE = 2,
    TERRAIN_WINDOW = 4,
    TERRAIN_PILLAR = 8, // a solid decoration, which is round
    TERRAIN_DOOR = 16,
    TERRAIN_SHUT = 32,   // a door that is not open enough to pass
    TERRAIN_LOCKED = 64, // a door that has never been unlocked

    STOPS_SIGHT = TERRAIN_WALL | TERRAIN_DOOR,
    STOPS_SHOTS = STOPS_SIGHT | TERRAIN_WINDOW,
    STOPS_ROUTES = TERRAIN_WALL | TERRAIN_GRATE | TERRAIN_WINDOW | TERRAIN_PILLAR | TERRAIN_LOCKED,
    STOPS_BODIES = STOPS_ROUTES | TERRAIN_SHUT,
};

typedef struct {
    int width, height;
    uint8_t *cells;
    int *dynamic; // indexes of the only cells that may change, which are all that a snapshot needs
    int dynamic_count;
} Terrain;

// As the map starts, with room for so many dynamic cells. The arena says whether memory ran out.
Terrain terrain_new(Arena *arena, const Map *map, int dynamic_limit);
// A cell beyond the grid is ignored.
void terrain_make_dynamic(Terrain *terrain, Cell cell);
// Between two terrains of one grid.
void terrain_copy(Terrain *to, const Terrain *from);

static inline bool terrain_contains(const Terrain *terrain, Cell cell) {
    return (unsigned)cell.x < (unsigned)terrain->width && (unsigned)cell.y < (unsigned)terrain->height;
}

// Beyond the grid is wall.
static inline unsigned terrain_at(const Terrain *terrain, Cell cell) {
    return terrain_contains(terrain, cell) ? terrain->cells[cell.y * terrain->width + cell.x] : TERRAIN_WALL;
}

// The cell must be dynamic.
static inline void terrain_set(Terrain *terrain, Cell cell, unsigned flags) {
    terrain->cells[cell.y * terrain->width + cell.x] = (uint8_t)flags;
}
