// Puts built-in art in the place of the author's own files, so that a map can be shared without them.
#pragma once

#include "map/load.h"

#include <stdio.h>

// Writes the text of the map or of its game.cubcast, in which no path then leads into the project.
void substitute_built_in(const LoadedMap *loaded, Origin origin, FILE *out);
