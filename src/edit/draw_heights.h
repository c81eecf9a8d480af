// Paints heights by rewriting a map's layers. The grid and all other lines keep their bytes.
#pragma once

#include "map/load.h"

typedef enum { HEIGHT_TOOL_RAISE, HEIGHT_TOOL_LOWER, HEIGHT_TOOL_STAIRS, HEIGHT_TOOL_ROOF } HeightTool;

// A rectangle, by two opposite cells. One that starts on a wall changes the tops of its walls, and any other
// leaves the walls alone. Stairs run along its longer side, from the level of `from` to that of `to`, or up a
// step a cell if those are the same.
typedef struct {
    HeightTool tool;
    Cell from, to;
    float amount; // in cells: how far to raise or lower, or where the roof is
    bool erases;  // takes the paint off, in place of that
} HeightStroke;

// The new text, which is the caller's to free. NULL if it would pass its limit or memory runs out.
char *draw_heights(const LoadedMap *loaded, HeightStroke stroke);
