#include "game/path.h"

#include "base/numbers.h"

#include <stdlib.h>

// Beside the terrain's flags in `stops`: a flood that walks from its source, and one that also can walk back.
enum { ROAMS = 1 << 8, RETURNS = 1 << 9 };

// Where a cell is in `marks`, or -1 outside the window.
static int slot_of(const Flood *flood, Cell cell) {
    int x = cell.x - flood->source.x, y = cell.y - flood->source.y;
    if (abs(x) > FLOOD_REACH || abs(y) > FLOOD_REACH) return -1;
    return (y + FLOOD_REACH) * FLOOD_SIDE + x + FLOOD_REACH;
}

static int mark_at(const Flood *flood, Cell cell) {
    int slot = slot_of(flood, cell);
    return slot < 0 ? 0 : flood->marks[slot];
}

Cell flood_cell(const Flood *flood, int index) {
    int slot = flood->reached[index];
    return (Cell){flood->source.x + slot % FLOOD_SIDE - FLOOD_REACH,
                  flood->source.y + slot / FLOOD_SIDE - FLOOD_REACH};
}

static int steps_between(Cell a, Cell b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static void flood_mark(Flood *flood, int slot, int mark) {
    flood->marks[slot] = (uint8_t)mark;
    flood->reached[flood->reached_count++] = (uint16_t)slot;
}

void flood_clear(Flood *flood) {
    while (flood->reached_count > 0) flood->marks[flood->reached[--flood->reached_count]] = 0;
    flood->expanded_count = 0;
}

void flood_start(Flood *flood, Cell source) {
    flood_clear(flood);
    flood->source = source;
    flood_mark(flood, slot_of(flood, source), 1);
}

static bool flood_can_grow(const Flood *flood, int reach) {
    return flood->expanded_count < flood->reached_count &&
           flood->reached_count <= FLOOD_CELL_LIMIT - COMPASS_POINTS &&
           flood->marks[flood->reached[flood->expanded_count]] <= reach;
}

// Sound needs a gap between two cells. It gets over a wall that stands less than a storey above the floor.
static bool carries_sound(const Terrain *terrain, Cell from, Cell to, unsigned stops) {
    unsigned flags = terrain_at(terrain, to) & stops;
    if (flags & ~(unsigned)TERRAIN_WALL) return false;
    Heights near = terrain_heights(terrain, from), far = terrain_heights(terrain, to);
    bool from_wall = terrain_at(terrain, from) & TERRAIN_WALL;
    if (flags && (from_wall ? far.filled > near.filled : far.filled >= near.floor + 1)) return false;
    return float_max(near.floor, flags ? far.filled : far.floor) < float_min(near.roof, far.roof);
}

// A route's flood runs against the way that it is walked.
static bool floods_into(const Terrain *terrain, Cell from, Cell to, unsigned stops) {
    if (stops != STOPS_ROUTES && !(stops & ROAMS)) return carries_sound(terrain, from, to, stops);
    if (terrain_at(terrain, to) & stops) return false;
    if (stops & ROAMS && terrain_crossing(terrain, from, to) == CROSSING_BLOCKED) return false;
    return (stops & (ROAMS | RETURNS)) == ROAMS || terrain_crossing(terrain, to, from) != CROSSING_BLOCKED;
}

// Moves the whole frontier one step out.
static void flood_grow(Flood *flood, const Terrain *terrain, unsigned stops) {
    static const int SLOT_STEPS[COMPASS_POINTS] = {-FLOOD_SIDE, 1, FLOOD_SIDE, -1};
    int mark = flood->marks[flood->reached[flood->expanded_count]];
    bool has_relief = terrain_has_relief(terrain);
    while (flood_can_grow(flood, mark)) {
        int slot = flood->reached[flood->expanded_count];
        Cell cell = flood_cell(flood, flood->expanded_count++);
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            int next = slot + SLOT_STEPS[way];
            if (flood->marks[next]) continue;
            Cell beside = cell_toward(cell, way);
            if (has_relief ? floods_into(terrain, cell, beside, stops)
                           : !(terrain_at(terrain, beside) & stops))
                flood_mark(flood, next, mark + 1);
        }
    }
}

bool flood_carries_to(Flood *flood, const Terrain *terrain, Cell cell, unsigned stops, int reach) {
    if (steps_between(flood->source, cell) > reach) return false;
    while (!mark_at(flood, cell) && flood_can_grow(flood, reach)) flood_grow(flood, terrain, stops);
    return mark_at(flood, cell) > 0;
}

void flood_roam(Flood *flood, const Terrain *terrain, Cell source, int cells, bool takes_drops) {
    unsigned stops = (STOPS_ROUTES & ~TERRAIN_LOCKED) | ROAMS | (takes_drops ? 0 : RETURNS);
    flood_start(flood, source);
    while (flood->reached_count < cells && flood_can_grow(flood, FLOOD_REACH))
        flood_grow(flood, terrain, stops);
}

// The mark of the neighbour that way, or 0 if heights bar the step to it.
static int mark_toward(const Flood *flood, const Terrain *terrain, Cell cell, Compass way) {
    Cell next = cell_toward(cell, way);
    int mark = mark_at(flood, next);
    return mark && terrain_crossing(terrain, cell, next) != CROSSING_BLOCKED ? mark : 0;
}

static bool is_level(const Terrain *terrain, Cell cell, Cell next) {
    return terrain_heights(terrain, next).floor == terrain_heights(terrain, cell).floor &&
           terrain_crossing(terrain, cell, next) == CROSSING_WALK;
}

// The mark that a cell would get, whatever stands in it; 0 if the flood has reached no neighbour.
static int mark_from_neighbors(const Flood *flood, const Terrain *terrain, Cell cell) {
    int least = 0;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        int mark = mark_toward(flood, terrain, cell, way);
        if (mark && (!least || mark + 1 < least)) least = mark + 1;
    }
    return least;
}

// A neighbour nearer to the source: across a corner where all is open and level, else to one side.
static Cell downhill(const Flood *flood, const Terrain *terrain, Cell cell) {
    int mark = mark_from_neighbors(flood, terrain, cell);
    Cell beside = cell;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        Compass turned = (way + 1) % COMPASS_POINTS;
        Cell one = cell_toward(cell, way), other = cell_toward(cell, turned),
             across = cell_toward(one, turned);
        if (mark_toward(flood, terrain, cell, way) != mark - 1) continue;
        beside = one;
        bool open = !(terrain_at(terrain, one) | terrain_at(terrain, other) | terrain_at(terrain, across));
        if (open && mark > 2 && mark_at(flood, across) == mark - 2 && is_level(terrain, cell, one) &&
            is_level(terrain, cell, other) && is_level(terrain, cell, across))
            return across;
    }
    return beside;
}

static bool is_beyond_reach(Cell from, Cell goal) {
    return steps_between(from, goal) > FLOOD_REACH;
}

static bool flood_starts_at(const Flood *flood, Cell source) {
    return flood->reached_count > 0 && cell_equal(flood->source, source);
}

bool route_needs_search(const Flood *flood, const Terrain *terrain, Cell from, Cell goal) {
    if (is_beyond_reach(from, goal)) return false;
    return !flood_starts_at(flood, goal) ||
           (!mark_from_neighbors(flood, terrain, from) && flood_can_grow(flood, FLOOD_REACH - 1));
}

int route_search(Flood *flood, const Terrain *terrain, Cell from, Cell goal) {
    if (!flood_starts_at(flood, goal)) flood_start(flood, goal);
    int before = flood->reached_count;
    while (route_needs_search(flood, terrain, from, goal)) flood_grow(flood, terrain, STOPS_ROUTES);
    return flood->reached_count - before;
}

bool route_exists(Flood *flood, const Terrain *terrain, Cell from, Cell goal) {
    if (cell_equal(from, goal)) return true;
    route_search(flood, terrain, from, goal);
    return !is_beyond_reach(from, goal) && mark_from_neighbors(flood, terrain, from);
}

bool route_plan(Route *route, const Flood *flood, const Terrain *terrain, Cell from, Cell goal) {
    *route = (Route){.goal = goal, .next = from};
    if (is_beyond_reach(from, goal) || !mark_from_neighbors(flood, terrain, from)) return false;
    for (Cell cell = from; route->count < ROUTE_LIMIT && !cell_equal(cell, goal); route->count++) {
        Cell next = downhill(flood, terrain, cell);
        route->steps[route->count].x = (int8_t)(next.x - cell.x);
        route->steps[route->count].y = (int8_t)(next.y - cell.y);
        cell = next;
    }
    route_advance(route);
    return true;
}

void route_advance(Route *route) {
    route->planned = route->taken < route->count;
    if (!route->planned) return;
    route->next.x += route->steps[route->taken].x;
    route->next.y += route->steps[route->taken++].y;
}
