// Which of a project's maps to open first, where its game.cubcast does not say.
#pragma once

#include "map/load.h"

// Whether its name or its folder calls it broken on purpose. `path` is from the project's root.
bool map_is_test(const char *path);
// How promising a map is by its path alone. Where there are too many to read, those that score highest are.
int map_name_merit(const char *path);
// The best map has the highest. It is negative for one that cannot be played.
int map_merit(const LoadedMap *loaded, const char *path);
