// A breadth-first walk of a folder tree. It skips `.git` and what macOS leaves behind, and follows no link
// to a folder, so it always ends.
#pragma once

#include <stdbool.h>

typedef enum {
    WALK_FILE, // a regular file, or a link to one
    WALK_FOLDER,
    WALK_FOLDER_LINK,
    WALK_OTHER,      // a pipe, a device, a dangling link
    WALK_UNREADABLE, // a folder that could not be listed, or an entry that may be one; errno says why
} WalkEntry;

// `path` leads from the walk's folder, for which it is empty. A folder is entered if this returns true.
typedef bool WalkVisitor(void *context, const char *path, WalkEntry entry);

// Visits up to `entry_limit` entries. False if memory ran out.
bool walk_folder(const char *folder, int entry_limit, WalkVisitor *visit, void *context);
