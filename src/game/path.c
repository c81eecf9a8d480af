#include "game/path.h"

#include "base/numbers.h"

#include <stdlib.h>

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

bool flood_reached(const Flood *flood, Cell cell) {
    return mark_at(flood, cell) > 0;
}

static void flood_mark(Flood *flood, int slot, int mark) {
    flood->marks[slot] = (uint8_t)mark;
    flood->reached[flood->reached_count++] = (uint16_t)slot;
}

static void flood_restart(Flood *flood, Cell source) {
    while (flood->reached_count > 0) flood->marks[flood->reached[--flood->reached_count]] = 0;
    flood->source = source;
    flood_mark(flood, slot_of(flood, source), 1);
}

// Stops early on reaching the slot `wanted`, whatever stands there.
static void flood_run(Flood *flood, const Terrain *terrain, unsigned stops, int reach, int wanted) {
    static const int SLOT_STEPS[COMPASS_POINTS] = {-FLOOD_SIDE, 1, FLOOD_SIDE, -1};
    for (int i = 0; i < flood->reached_count; i++) {
        int slot = flood->reached[i], mark = flood->marks[slot];
        if (slot == wanted || mark > reach || flood->reached_count > FLOOD_CELL_LIMIT - COMPASS_POINTS)
            return;
        Cell cell = {flood->source.x + slot % FLOOD_SIDE - FLOOD_REACH,
                     flood->source.y + slot / FLOOD_SIDE - FLOOD_REACH};
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            int next = slot + SLOT_STEPS[way];
            if (flood->marks[next]) continue;
            if (next == wanted || !(terrain_at(terrain, cell_toward(cell, way)) & stops))
                flood_mark(flood, next, mark + 1);
        }
    }
}

void flood_spread(Flood *flood, const Terrain *terrain, Cell source, unsigned stops, int reach) {
    flood_restart(flood, source);
    flood_run(flood, terrain, stops, int_min(reach, FLOOD_REACH), -1);
}

// A neighbour nearer to the source: across a corner where all is open floor, else to one side.
static Cell downhill(const Flood *flood, const Terrain *terrain, Cell cell) {
    int mark = mark_at(flood, cell);
    Cell beside = cell;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
        Compass turned = (way + 1) % COMPASS_POINTS;
        Cell one = cell_toward(cell, way), other = cell_toward(cell, turned),
             across = cell_toward(one, turned);
        if (mark_at(flood, one) != mark - 1) continue;
        beside = one;
        bool open = !(terrain_at(terrain, one) | terrain_at(terrain, other) | terrain_at(terrain, across));
        if (open && mark > 2 && mark_at(flood, across) == mark - 2) return across;
    }
    return beside;
}

bool route_plan(Route *route, Flood *flood, const Terrain *terrain, Cell from, Cell goal) {
    *route = (Route){.goal = goal, .next = from};
    flood_restart(flood, goal);
    int wanted = slot_of(flood, from);
    if (wanted < 0) return false;
    flood_run(flood, terrain, STOPS_ROUTES, FLOOD_REACH, wanted);
    if (!flood->marks[wanted]) return false;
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
