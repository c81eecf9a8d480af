// Writes guesses down as the lines of a game.cubcast, where they stay as they are, and can be corrected.
#pragma once

#include "map/load.h"

#include <stdio.h>

// The lines that make this one map play the same with no evidence: those that it takes from its project's
// game.cubcast and from guesses, but for the intro, and those that keep new guesses out. A plain map needs
// none.
void game_file_write(const LoadedMap *loaded, FILE *out);

// The project's game.cubcast as it is, and then each guess on which all the playable maps that it concerns
// agree. `maps` are their paths from the current directory, which is the project's root. False if memory runs
// out.
bool game_file_import(const char *const *maps, int count, const LoadOptions *options, FILE *out);
