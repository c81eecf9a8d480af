// One room of a generated map. Passages may enter within one cell of either of its middle lines.
#pragma once

#include "generator/grid.h"
#include "map/map.h"

typedef struct Room {
    Cell middle, half; // the floor reaches `half` cells from the middle
    unsigned outer;    // a bit for each side that looks out of the map
    const struct Room *parent;
    const RoomStyle *style;
    int order; // from 1; 0 until it joins
    int children;
    KeyColor zone;
    char reward; // what lies in its middle, or 0
    bool is_vault, has_boss;
} Room;

// Draws its walls and all that is in it. Every free cell stays within reach of every entrance.
void room_build(Grid *grid, const ThemeDef *theme, const Room *room);
