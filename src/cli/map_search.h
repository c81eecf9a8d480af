// Lists the `.cub` files under a folder, and the places where some may have been missed. Links to folders are
// followed, and each folder is searched once, by its real path if it has one under the top.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *path; // starts with the folder as it was given
    int error;        // 0 for a map; else the errno of a folder that could not be searched
} SearchResult;

typedef struct {
    SearchResult *items; // sorted by path
    int count;
} SearchResults;

// When memory runs out, the arena says so.
SearchResults map_search(const char *folder, Arena *arena);
