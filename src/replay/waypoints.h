// Where a player went, coarsely. It needs no rules, so it makes a ghost, and shows a run that they no longer
// reproduce.
#pragma once

#include "base/angle.h"
#include "game/terrain.h"

enum {
    WAYPOINT_TICKS = 12,
    WAYPOINT_UNITS = 16, // to a cell
    WAYPOINT_LIMIT = MAP_SIDE_LIMIT * WAYPOINT_UNITS,
};

typedef struct {
    int32_t x, y;
    Angle angle;
} Waypoint;

typedef struct {
    const Waypoint *points; // at tick 0, every WAYPOINT_TICKS from then, and at the last tick
    int ticks;
} Waypoints;

// The index of the first point at or after this tick.
static inline int waypoint_index(int tick) {
    return (tick + WAYPOINT_TICKS - 1) / WAYPOINT_TICKS;
}

Waypoint waypoint_at(Vec2 position, Angle angle);
Vec2 waypoint_position(Waypoint point);
// Where a steady walk would have taken the player. A file holds the difference, which is mostly 0.
Waypoint waypoint_expected(const Waypoint *points, int index);

typedef struct {
    Vec2 position;
    Angle angle;
    bool finished; // the run was over by then; it stays where it ended
} GhostPlace;

// Where the player was at a time in ticks, which may lie between two.
GhostPlace waypoints_place(Waypoints path, float tick);
// The level of the feet at that time. The path holds none, so it comes from the floors at its points.
float waypoints_level(Waypoints path, const Terrain *terrain, float tick);
