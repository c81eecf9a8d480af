// Changes to the lines above a map's grid, or of a game.cubcast. Each writes the whole new text, the rest of
// it byte for byte.
#pragma once

#include "map/load.h"

#include <stdio.h>

// Changes a line's value where it stands, or adds the line after the other keys. An empty value removes it.
// `name` is how it starts: a key, or `DEF` and a symbol.
void header_set_line(Span text, Origin origin, const char *name, const char *value, FILE *out);
// The text's first line end, or "\n".
Span header_newline(Span text);

// Respells the path of `loaded->uses[i]` as `paths[i]`, unless that is empty.
void header_relink(const LoadedMap *loaded, const Span *paths, FILE *out);
