// Joins a cause to its effect, and parts them again. Tags belong to symbols, so the cells at either end first
// get symbols of their own.
#pragma once

#include "edit/wire_ends.h"

typedef struct {
    Cell from, to;
    const Area *selection; // as for wire_end
    Effect effect;
    const char *value; // the level, the message, the sound or the next map, for an effect that takes one
} Connection;

// Plain floor becomes a trigger, and a wall a switch.
Edited wire_connect(const LoadedMap *loaded, Connection connection);
// All other wires stay. An end that has none left is again what it was before.
Edited wire_remove(const LoadedMap *loaded, Span cause, Span effect);
