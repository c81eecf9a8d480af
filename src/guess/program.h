// The part of a project that is one student's program: its folder, its C sources and its art, without the
// libraries and other games beside it. It is told from names alone.
#pragma once

#include "files/finder.h"

enum { SOURCE_FILE_LIMIT = 256 << 10, SOURCE_COUNT_LIMIT = 1000 };

typedef struct {
    const char **items;
    int count;
} PathList;

// Adds nothing if `path` is NULL.
void path_list_add(PathList *list, const char *path, Arena *arena);
// By a comparison for qsort; with NULL, in natural order.
void path_list_sort(PathList *list, int (*compare)(const void *, const void *));

typedef struct {
    const char *folder; // a clean path
    PathList sources;   // from the folder, in natural order; a larger file than SOURCE_FILE_LIMIT is not read
    PathList assets;    // pictures and sounds, likewise
} Program;

typedef struct {
    Program *items;
    int count;
} Programs;

// A map's program is in the outermost folder that has a Makefile, from the project's root down to the map; or
// in the root if none has. All three paths are clean.
const char *program_folder(Finder *finder, const char *root, const char *map_folder, Arena *arena);
Program program_list(Finder *finder, const char *folder, Arena *arena);
// Those with a map and any source, under a clean root. Check the arena for want of memory.
Programs programs_find(Finder *finder, const char *root, Arena *arena);
