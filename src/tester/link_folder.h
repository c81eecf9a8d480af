// A folder to run a program in that is particular about paths. From there, a map is `maps/plain_name.cub` and
// a texture has no digit in its path. It is made of links, so the program finds its own assets too.
#pragma once

#include "tester/work_folder.h"

// Under each of these names, the link folder has the work folder's maps.
enum { LINKED_MAP_FOLDER_COUNT = 2 };
extern const char *const LINKED_MAP_FOLDERS[LINKED_MAP_FOLDER_COUNT];

// Returns its absolute path, or NULL with errno. `assets` is the folder that it stands in for.
const char *link_folder_create(const WorkFolder *work, const char *assets, Arena *arena);

// These take the absolute path of a file in the work folder, and give its path from the link folder, or NULL.
const char *link_folder_texture_path(const char *path, Arena *arena);
const char *link_folder_map_path(const WorkFolder *work, const char *map_folder, const char *path,
                                 Arena *arena);
