// The files under a folder, as paths from it, sorted by file name with letter case ignored.
// A zeroed FileIndex is empty and ready. When memory runs out, its arena says so.
#pragma once

#include "base/arena.h"

typedef struct {
    const char **paths;
    int count, capacity;
    Arena arena;
} FileIndex;

// Looks at up to `entry_limit` entries, the shallowest first. Passes over `.git`, what macOS leaves behind,
// and links to folders.
void file_index_walk(FileIndex *index, const char *folder, int entry_limit);
// From paths, one a line.
void file_index_list(FileIndex *index, const char *listing);
// The paths that end in this name, in any letter case.
const char *const *file_index_named(const FileIndex *index, const char *name, int *count);
void file_index_free(FileIndex *index);
