// Works out what a map's author meant by the symbols and keys that only their own program knows, and which
// of the project's files are its sky, weapon, intro and music. The result is lines of a header, which the
// map reader takes as its lowest layer.
#pragma once

#include "map/load.h"

// A Guesser keeps what it has read of the last project, so that all its maps share one reading. It serves
// one Finder. NULL when memory runs out.
Guesser *guesser_new(void);
void guesser_free(Guesser *guesser);

// As map_load, with guesses unless the options are literal or have no guesser or finder. A guess may depend
// on whether a picture is transparent, even with `names_only`; that picture is then among the map's files.
LoadedMap *guess_and_load(const char *path, const LoadOptions *options);
