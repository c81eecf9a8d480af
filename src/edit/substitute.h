// Puts built-in art in the place of the author's own files, so that a map can be shared without them.
#pragma once

#include "map/load.h"

#include <stdio.h>

// Writes the map's text, in which no path then leads into its project. False if memory runs out.
bool substitute_built_in(const LoadedMap *loaded, FILE *out);
