// Path finding and the spread of sound, both by a breadth-first flood fill. A flood stays inside a window
// round its source, so its cost does not grow with the map. A route is searched from its goal, so one flood
// serves all who have that goal, and growing it for the next costs only the new cells.
#pragma once

#include "game/terrain.h"

enum { FLOOD_REACH = 63, FLOOD_SIDE = 2 * FLOOD_REACH + 1, FLOOD_CELL_LIMIT = 4096, ROUTE_LIMIT = 24 };

typedef struct {
    Cell source;
    uint8_t marks[FLOOD_SIDE * FLOOD_SIDE]; // steps from the source, plus 1; 0 where it has not come
    uint16_t reached[FLOOD_CELL_LIMIT];     // indexes into `marks`, nearest first
    int reached_count, expanded_count;      // the frontier lies between these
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

void flood_start(Flood *flood, Cell source);
// Sound: whether it gets to this cell in at most `reach` steps, through cells with none of the flags in
// `stops`, up and down any ledge, and over low walls. The flood grows only until it can tell.
bool flood_carries_to(Flood *flood, const Terrain *terrain, Cell cell, unsigned stops, int reach);
// Spreads to where one can walk from the source with every door open, until it has about so many cells.
void flood_roam(Flood *flood, const Terrain *terrain, Cell source, int cells, bool takes_drops);
// By its place in `reached`.
Cell flood_cell(const Flood *flood, int index);
// Call it when the terrain may have changed.
void flood_clear(Flood *flood);

// Whether the flood has yet to tell if there is a way.
bool route_needs_search(const Flood *flood, const Terrain *terrain, Cell from, Cell goal);
// Floods through unlocked doors, open or not, until it can tell. A way may drop off a ledge. Returns how many
// cells that took.
int route_search(Flood *flood, const Terrain *terrain, Cell from, Cell goal);
// Searches, and tells whether there is a way near enough.
bool route_exists(Flood *flood, const Terrain *terrain, Cell from, Cell goal);
// Reads the way from a flood that needs no more search. False if none is near enough.
bool route_plan(Route *route, const Flood *flood, const Terrain *terrain, Cell from, Cell goal);
// Moves on from `next`. After its last step a route is no longer planned.
void route_advance(Route *route);
