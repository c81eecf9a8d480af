// Changes the `LEVEL` lines of a game.cubcast.
#pragma once

#include "map/reader/manifest.h"

#include <stdio.h>

typedef struct {
    int line; // of a level that stays as it was typed; with 0, the rest is written
    const char *path, *story;
    bool secret;
} ListedLevel;

// Writes the text with these levels where its `LEVEL` lines stood, and the rest byte for byte.
void level_list_set(Span text, const ListedLevel *levels, int count, FILE *out);
