// Changes to the lines above a map's grid. Each writes the whole new text, the rest of it byte for byte.
#pragma once

#include "map/load.h"

#include <stdio.h>

// Changes the key's value where it stands, or adds a line after the other keys. An empty value removes the
// key.
void header_set(const Source *source, HeaderKey key, const char *value, FILE *out);

// The same for any line. A legend line is known by its symbol, the `subject`, and `value` is what follows
// that.
void header_set_line(const Source *source, HeaderKey key, Span subject, const char *value, FILE *out);

// Respells the path of `loaded->uses[i]` as `paths[i]`, unless that is empty.
void header_relink(const LoadedMap *loaded, const Span *paths, FILE *out);
