// All that a player could ever get to, take and fire. A flood fill from the start alternates with working out
// which keys and tags it has earned, until nothing more opens. It errs toward yes: whatever has opened stays
// open, what is taken below a drop is kept, and a shot goes round corners.
#pragma once

#include "map/map.h"

typedef enum { BY_FOOT, BY_SHOT, REACH_WAYS } ReachWay;
// A cell's mark has a bit for each ReachWay that gets there, and these, which pits.c sets.
enum { MARK_IN_PIT = 1 << REACH_WAYS, MARK_LEADS_OUT = MARK_IN_PIT << 1, MARK_BY_RIM = MARK_IN_PIT << 2 };

enum { LEAP_LIMIT = 10 }; // in cells

typedef struct {
    int *items;
    int count, capacity;
} IndexList;

typedef struct {
    const Map *map;
    bool is_armed;
    uint8_t *marks; // for each cell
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
// Searches again, without the items that are marked MARK_IN_PIT. False when memory runs out.
bool reach_find_again(Reach *reach);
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

static inline uint8_t *reach_mark(const Reach *reach, Cell cell) {
    return &reach->marks[cell.y * reach->map->width + cell.x];
}

static inline bool reach_has(const Reach *reach, Cell cell, ReachWay way) {
    return !map_is_outside(reach->map, cell) && *reach_mark(reach, cell) >> way & 1;
}

// The levels that a cell's floor can have.
typedef struct {
    int low, high, roof;
} Levels;

Levels reach_levels(const Reach *reach, Cell cell);
// How far a runner who goes over a ledge has fallen, with so many whole cells flown.
int leap_fall(int flown);

// Whether what stands in the cell lets one through, and whether the heights of two neighbours do.
bool reach_passes(const Reach *reach, Cell cell, ReachWay way);
bool reach_climbs(const Reach *reach, Cell from, Cell to);

// False when memory runs out.
bool index_list_add(IndexList *list, int index);
