// The names that converted images get in one folder or zip.
#pragma once

#include "base/arena.h"

// For each path, its file's name with the ending `.xpm`. Of several that would get one name, whatever its
// letter case, the later ones are numbered: `wall-2.xpm`. An XPM comes first, so that converting a folder
// in place leaves its name to it. NULL if memory runs out.
const char **convert_names(const char *const *paths, int count, Arena *arena);
