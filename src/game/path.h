// Path finding and the spread of sound, both by a flood from one cell. A flood stays inside a window round
// its source, so its cost does not grow with the map.
#pragma once

#include "game/terrain.h"

enum { FLOOD_REACH = 63, FLOOD_SIDE = 2 * FLOOD_REACH + 1, FLOOD_CELL_LIMIT = 4096, ROUTE_LIMIT = 24 };

typedef struct {
    Cell source;
    uint8_t marks[FLOOD_SIDE * FLOOD_SIDE]; // steps from the source, plus 1; 0 where it has not come
    uint16_t reached[FLOOD_CELL_LIMIT];     // indexes into `marks`, nearest first
    int reached_count;
} Flood;

// The first part of a way to `goal`.
typedef struct {
    Cell goal, next;
    struct {
        int8_t x, y;
    } steps[ROUTE_LIMIT]; // those after `next`
    int taken, count;
    bool planned;
} Route;

// Spreads at most `reach` steps through cells with none of the flags in `stops`.
void flood_spread(Flood *flood, const Terrain *terrain, Cell source, unsigned stops, int reach);
bool flood_reached(const Flood *flood, Cell cell);

// Plans through unlocked doors, open or not. False if no way is near enough. The flood is scratch space.
bool route_plan(Route *route, Flood *flood, const Terrain *terrain, Cell from, Cell goal);
// Moves on from `next`. After its last step a route is no longer planned.
void route_advance(Route *route);
