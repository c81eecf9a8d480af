// Arithmetic on paths, without a look at the disk. A clean path is absolute and holds no `.`, `..` or doubled
// slash. The top folder is the empty string, so that a folder, a slash and a name always make a path.
#pragma once

#include "base/span.h"

#include <stddef.h>

enum { PATH_LIMIT = 2048 };

typedef struct {
    char text[PATH_LIMIT];
} Path;

// Where `path` leads from a clean folder. False if that is too long.
bool path_resolve(Path *result, const char *folder, const char *path);
// False at the top folder.
bool path_go_up(Path *path);
// What follows the folder and its slash; "" for the folder itself; NULL if the path is not under it.
const char *path_within(const char *folder, const char *path);
// What follows the last slash.
const char *path_name(const char *path);
// The last dot of its name and what follows, or the path's end. A dot that begins a name begins no ending.
const char *path_ending(const char *path);

static inline Span path_without_ending(const char *path) {
    return span_between(path, path_ending(path));
}

// The lists end with NULL. They stand here so that the page's side of the boundary can be made from them.
static const char *const IMAGE_ENDINGS[] = {".xpm", ".xpm42", ".png", ".jpg", ".jpeg", ".bmp", ".tga", NULL};
// Whether the name ends as an image's does.
bool path_is_image(Span name);

static const char *const SOUND_ENDINGS[] = {".wav", ".mp3", ".ogg", ".oga", NULL};
bool path_is_sound(Span name);
