// Finds the pictures and sounds that a string in C source means. Programs build their paths as they run, so
// the string may be a whole path, a format such as `walk_%d.xpm`, a template such as `walk_x.xpm`, the start
// of numbered files, or a folder.
#pragma once

#include "guess/program.h"

// Sorted without regard to letter case.
typedef struct {
    PathList by_path, by_name;
} Assets;

Assets assets_new(PathList paths, Arena *arena);
// In natural order; none if it means nothing. The paths are those given to assets_new.
PathList assets_find(const Assets *assets, Span string, Arena *arena);
// Those that start so, and go on with a number. Of several endings, `ending` is preferred; it may be NULL.
PathList assets_numbered(const Assets *assets, Span start, const char *ending, Arena *arena);
// A pattern with a `*` that matches these files and no others, or NULL.
const char *assets_pattern(const Assets *assets, PathList files, Arena *arena);
