// Projects in the page's file system, and how a call names their maps and files.
#pragma once

#include "map/load.h"
#include "platform/web/api/reply.h"

// A project's folder in the page's file system. Its maps reach its files and the built-in art, and no others.
typedef struct Mount Mount;

// `listing` has the paths from `root`, one a line. A file need not be written until a map is known to use it.
Mount *web_mount(const char *root, const char *built_in_root, const char *listing);
void web_unmount(Mount *mount);

// A map file. Calls in a row that give the same values share one parse.
typedef struct {
    Mount *mount;
    const char *path;
    Extras extras;
    bool opens_game; // else the intro and the story that the map only inherits are left out
    int revision;    // the page changes it whenever it writes a file or mounts a project
} MapSource;

// A file that the engine found.
typedef struct {
    const char *path; // from the project's root, or from the built-in game's
    bool built_in;
} FileRef;
typedef LIST(FileRef) FileList;
