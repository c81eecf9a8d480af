// The files under a folder, sorted by name so that every look-up is a binary search.
// A zeroed FileIndex is empty and ready. When memory runs out, its arena says so.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *path; // from the folder
    const char *key;  // the path in FORM_FOLDED, which is also the form that look-ups take
    const char *name; // the last part of the key
    int depth;        // how many folders the path has
} IndexEntry;

typedef struct {
    const IndexEntry *first, *end;
} IndexRange;

typedef struct {
    IndexEntry *entries;
    int count;
    Arena arena;
} FileIndex;

// Takes in the regular files that walk_folder visits.
void file_index_walk(FileIndex *index, const char *folder, int entry_limit);
// From paths, one a line.
void file_index_list(FileIndex *index, const char *listing);
void file_index_free(FileIndex *index);

IndexRange file_index_with_key(const FileIndex *index, const char *key);
IndexRange file_index_with_name(const FileIndex *index, const char *name);
// The file whose name this one is probably a typo for, or NULL. An image with another ending counts.
const IndexEntry *file_index_nearest(const FileIndex *index, const char *name);
