// All that a player could ever get to, take and fire. A flood fill from the start alternates with working out
// which keys and tags it has earned, until nothing more opens. It errs toward yes: whatever has opened stays
// open, every drop can be climbed again, and a shot goes round corners.
#pragma once

#include "map/map.h"

typedef enum { BY_FOOT, BY_SHOT, REACH_WAYS } ReachWay;

typedef struct {
    int *items;
    int count, capacity;
} IndexList;

typedef struct {
    const Map *map;
    bool is_armed;
    uint8_t *marks; // for each cell, a bit for each ReachWay that gets there
    unsigned keys;
    TagSet fired;
    bool changed[MAP_TILE_LIMIT];
    int cells[MAP_TILE_LIMIT], reached[REACH_WAYS][MAP_TILE_LIMIT];

    bool follows_shots, failed;
    int row;                                           // that the flood is in
    IndexList ring, frontier, waiting[MAP_TILE_LIMIT]; // cells to go on from: now, next, once a tile opens
} Reach;

// With `opens_all`, every key is held and every tag fired from the start. False when memory runs out.
bool reach_find(Reach *reach, const Map *map, bool is_armed, bool opens_all);
void reach_free(Reach *reach);

// How many things of this tile there are, dropped ones too, and how many are taken, defeated, used or
// reached.
typedef struct {
    int done, total;
} Tally;

Tally reach_tally(const Reach *reach, const Tile *tile);

static inline ReachWay reach_way_of(const Reach *reach, const Tile *tile) {
    return tile->kind == TILE_ENEMY && reach->follows_shots ? BY_SHOT : BY_FOOT;
}

static inline bool reach_has(const Reach *reach, Cell cell, ReachWay way) {
    return !map_is_outside(reach->map, cell) && reach->marks[cell.y * reach->map->width + cell.x] >> way & 1;
}

// Whether what stands in the cell lets one through, and whether the heights of two neighbours do.
bool reach_passes(const Reach *reach, Cell cell, ReachWay way);
bool reach_climbs(const Reach *reach, Cell from, Cell to);

// False when memory runs out.
bool index_list_add(IndexList *list, int index);
