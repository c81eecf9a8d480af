// The lines that hold in a map come in three layers: its own, its project's `game.cubcast`, and guesses at
// what its author meant. For each key and each symbol, the first layer that has a line counts.
#pragma once

#include "map/syntax/source.h"

typedef struct {
    Line keys[HEADER_KEYS];
    Line legend[MAP_LEGEND_LIMIT];
    int legend_count;
} Layers;

// `game` and `guesses` may be NULL. A guess at one of the map's own pictures does replace the map's line,
// since it only says how to read that line. Returns the first legend line that found no room, or NULL.
const Line *layers_merge(Layers *layers, const Source *map, const Source *game, const Source *guesses);
// Takes out an INTRO and a STORY that are not the map's own.
void layers_drop_opening(Layers *layers);

// The line that gives this key a value, or NULL. `none` gives it none, whatever the layers below say.
const Line *layers_key(const Layers *layers, HeaderKey key);
// The line that defines this symbol, or NULL.
const Line *layers_symbol(const Layers *layers, Span symbol);
