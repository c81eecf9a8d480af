// The files that a map may use: a project's folder and the built-in art. Finds the file that a path in a map
// means, in the order that docs/checking.md gives. The paths that it takes and gives are ready for open().
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "files/frames.h"
#include "files/walk.h"

enum { PROJECT_ENTRY_LIMIT = 50000 };

typedef struct Finder Finder;

// `data_folder` holds the built-in `textures/`, and may be NULL.
// With a `root`, maps reach nothing but what is under it and the built-in art, as the browser needs.
// With NULL, each map gets its root by the command line's rule, and a path may lead anywhere.
// Returns NULL when memory runs out.
Finder *finder_new(const char *root, const char *data_folder);
void finder_free(Finder *finder);

// Says which files the project has, in place of looking at the disk: paths from the root, one a line.
// Call it again when files come or go. False when memory runs out or there are too many.
bool finder_set_listing(Finder *finder, const char *listing);
// Forgets what it saw of the disk, after files came or went.
void finder_refresh(Finder *finder);

// The nearest file of this name in the map's folder or above it, or NULL.
const char *finder_find_above(Finder *finder, const char *map_path, const char *name, Arena *arena);

// Whether a clean path is a regular file that maps can reach.
bool finder_has_file(Finder *finder, const char *file);
// As walk_folder, under a clean folder; with a listing, it visits what that holds.
bool finder_walk(Finder *finder, const char *folder, WalkVisitor *visit, void *context);
// Whether a file that was found belongs to the built-in art.
bool finder_is_built_in(const Finder *finder, const char *file);
// The clean path of the folder of the map that was last entered.
const char *finder_map_folder(const Finder *finder);

// The rest is for the map reader.

// Makes this the map whose paths are looked up. `paths` are its textures, which the command line's rule
// needs; one that ends in a slash is a folder of them. Returns its root, which lasts until the next call.
const char *finder_enter(Finder *finder, const char *map_path, const char *const *paths, int path_count);

typedef enum {
    MATCH_NONE,
    MATCH_EXACT,
    MATCH_UNICODE_FORM, // the same characters, composed in one and decomposed in the other
    MATCH_CASE,
    MATCH_BUILT_IN,
    MATCH_NAME,
} MatchKind;

typedef struct {
    MatchKind kind;
    const char *file;     // NULL if nothing was found
    const char *spelling; // of a match by case or name: how the map should spell it
    const char *problem;  // why the path as written is no file, such as "is a folder"
} FileMatch;

FileMatch finder_find(Finder *finder, const char *path, Arena *arena);
// The images that a pattern or a folder means, in order; none if it is neither. `kind` may be NULL.
FrameFiles finder_find_frames(Finder *finder, const char *path, MatchKind *kind, Arena *arena);
// The file at this path from the folder of another file, or NULL.
const char *finder_find_beside(Finder *finder, const char *neighbour, const char *path, Arena *arena);
// Where the built-in art has, or would have, a file such as "textures/common/door.xpm"; NULL if there is no
// art.
const char *finder_built_in(Finder *finder, const char *path, Arena *arena);
// What a path that leads nowhere may have meant, or NULL.
const char *finder_suggest(Finder *finder, const char *path, Arena *arena);
