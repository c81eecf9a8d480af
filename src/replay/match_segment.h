// A few seconds of a game of several, as a recording holds them: everybody's commands, and what shows the
// game without the rules. It needs nothing from the segment before it. docs/stored-formats.md gives the bits.
#pragma once

#include "game/input_coding.h"
#include "game/world.h"
#include "replay/waypoints.h"

enum {
    SEGMENT_POINTS = 21,
    SEGMENT_TICK_LIMIT = (SEGMENT_POINTS - 1) * WAYPOINT_TICKS + 1,
    // Three numbers and the commands, then six codes of at most nine bytes for each point.
    SEGMENT_SIZE_LIMIT =
        3 * 4 + INPUTS_SIZE_LIMIT(SEGMENT_TICK_LIMIT) + PLAYER_LIMIT * SEGMENT_POINTS * 6 * 9,
};

typedef struct {
    int health, score, falls;
} PlayerStats;

// A zeroed one is empty.
typedef struct {
    int count;
    Ticks tick, clock; // the world's, after the last of these ticks
    TickInput inputs[SEGMENT_TICK_LIMIT];
    // By slot, after the first tick, every WAYPOINT_TICKS from then, and after the last.
    Waypoint points[PLAYER_LIMIT][SEGMENT_POINTS];
    PlayerStats stats[PLAYER_LIMIT][SEGMENT_POINTS];
} Segment;

// Adds a tick, and the world as it left it. There must be room.
void segment_add(Segment *segment, const World *world, const TickInput *input);

// Of one that is not empty.
void put_segment(Writer *out, const Segment *segment);
// It fills in the points only of those who are present in any of its ticks.
void get_segment(Cursor *in, Segment *segment);
