// A map's wires as the editor shows them, and the cells that the end of a new one would take hold of.
#pragma once

#include "edit/clip.h"

// What a new wire does to its effect.
typedef enum {
    EFFECT_ANSWER, // what it does anyway: a door opens, or an explosive blows up
    EFFECT_WITH_OTHERS,
    EFFECT_RESET,
    EFFECT_WAKE,
    EFFECT_APPEAR,
    EFFECT_LIGHT_ON,
    EFFECT_LIGHT_OFF,
    EFFECT_MOVE_TO,
    EFFECT_MOVE_FROM,
    EFFECT_ARRIVE, // this and those after it are about one cell, which becomes an arrival or a relay
    EFFECT_SAY,
    EFFECT_SOUND,
    EFFECT_CHECKPOINT,
    EFFECT_END,
    EFFECT_RELAY,
} Effect;

typedef struct {
    Cell *cells; // the first is the one that was given
    int count;
    bool can_fire;
    unsigned effects; // a bit for each that it offers
} WireEnd;

// The cells of its kind in the selection, if it lies there. Else the connected patch of a door, a trigger or
// a small floor, and else the cell alone. `selection` may be NULL.
WireEnd wire_end(const Map *map, Cell cell, const Area *selection, Arena *arena);

// One line of a wire between two symbols. It joins the middles of two patches. A relay that is not in the
// grid has a place above it.
typedef struct {
    const char *cause, *effect; // symbols
    Cell from, to;
    bool resets;
} Wire;

enum { WIRE_LIMIT = 2000 };

// Each patch at either end gets a line to the nearest at the other. Past the limit, the rest are left out.
Wire *wires_list(const Map *map, Arena *arena, int *count);
