// The files of an animation: those that a pattern such as `walk_*.xpm` matches, or the images of a folder.
#pragma once

#include "base/arena.h"
#include "files/file_index.h"

typedef struct {
    const char **files;
    int count;
} FrameFiles;

// Like strcmp, but numbers compare by value, so 2 comes before 10, and letter case only breaks ties.
int natural_compare(const char *a, const char *b);

// A `*` stands for any part of one name, and never for a slash.
bool pattern_matches(const char *pattern, const char *path);

// The images that match a clean pattern, as paths from the index's folder, in natural order. Of those that
// differ only in their ending, it takes the first of IMAGE_ENDINGS. Hidden files are left out.
// The paths are the index's own.
FrameFiles frames_in_index(const FileIndex *index, const char *pattern, bool ignore_case, Arena *arena);
