// What stands in each cell right now, as one byte of flags. Doors and secret walls keep their cells up to
// date, so that moving, seeing and path finding each ask one question of one array. Every rule reads heights
// through terrain_heights.
#pragma once

#include "map/map.h"

#define STEP_HEIGHT ((float)HEIGHT_STEP / HEIGHT_ONE) // the most that anyone walks up
// Of everyone, whatever their picture. A step and a body together are one storey, so stairs need no taller
// roof.
#define BODY_HEIGHT ((float)HEIGHT_BODY / HEIGHT_ONE)

enum {
    TERRAIN_WALL = 1,
    TERRAIN_GRATE = 2,
    TERRAIN_WINDOW = 4,
    TERRAIN_PILLAR = 8, // a solid decoration or an explosive, which is round
    TERRAIN_DOOR = 16,
    TERRAIN_SHUT = 32,   // a door that is not open enough to pass
    TERRAIN_LOCKED = 64, // a door that has never been unlocked, or that its tag keeps shut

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
    const Map *relief;  // the map, if its heights bear on play
    const Ticks *moved; // by tile: how long a floor that moves is on its way
} Terrain;

// As the map starts, with room for so many dynamic cells. The arena says whether memory ran out.
Terrain terrain_new(Arena *arena, const Map *map, const Ticks *moved, int dynamic_limit);
// A cell beyond the grid is ignored.
void terrain_make_dynamic(Terrain *terrain, Cell cell);
// Between two terrains of one grid.
void terrain_copy(Terrain *to, const Terrain *from);
// Whether each dynamic cell has flags that play could give it.
bool terrain_suits_map(const Terrain *terrain, const Map *map);

static inline bool terrain_contains(const Terrain *terrain, Cell cell) {
    return (unsigned)cell.x < (unsigned)terrain->width && (unsigned)cell.y < (unsigned)terrain->height;
}

// Beyond the grid is wall.
static inline unsigned terrain_at(const Terrain *terrain, Cell cell) {
    return terrain_contains(terrain, cell) ? terrain->cells[cell.y * terrain->width + cell.x] : TERRAIN_WALL;
}

static inline bool terrain_has_relief(const Terrain *terrain) {
    return terrain->relief;
}

// PlayHeights, in cells.
typedef struct {
    float floor, roof, top, filled;
} Heights;

static inline Heights terrain_heights(const Terrain *terrain, Cell cell) {
    if (!terrain->relief) return (Heights){0, 1, 1, 1};
    PlayHeights own = map_play_heights(terrain->relief, cell, terrain->moved);
    return (Heights){height_in_cells(own.floor), height_in_cells(own.roof), height_in_cells(own.top),
                     height_in_cells(own.filled)};
}

// Whether it is a wall with room for a body above it. A secret wall fills its cell.
static inline bool terrain_is_low_wall(const Terrain *terrain, Cell cell) {
    const Map *relief = terrain->relief;
    if (!relief || terrain_at(terrain, cell) != TERRAIN_WALL || map_is_outside(relief, cell)) return false;
    Heights heights = terrain_heights(terrain, cell);
    return heights.filled == heights.floor && heights.floor + BODY_HEIGHT <= heights.roof;
}

// All is solid from here up. It is the roof of the outside.
static inline float terrain_height_limit(const Terrain *terrain) {
    return terrain_heights(terrain, (Cell){-1, -1}).roof;
}

// How heights let a body go from a cell to the one beside it, whatever stands in them.
typedef enum {
    CROSSING_BLOCKED,
    CROSSING_DROP, // with no way straight back
    CROSSING_WALK,
} Crossing;

Crossing heights_crossing(Heights from, Heights to);

static inline Crossing terrain_crossing(const Terrain *terrain, Cell from, Cell to) {
    if (!terrain->relief) return CROSSING_WALK;
    return heights_crossing(terrain_heights(terrain, from), terrain_heights(terrain, to));
}

// The cell must be dynamic.
static inline void terrain_set(Terrain *terrain, Cell cell, unsigned flags) {
    terrain->cells[cell.y * terrain->width + cell.x] = (uint8_t)flags;
}
