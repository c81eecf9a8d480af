// Loads a map with its pictures. A bad file never ends the program or touches another map: the result
// is whole, or holds the reasons why not.
#pragma once

#include "base/diagnostics.h"
#include "files/finder.h"
#include "image/image_cache.h"
#include "map/map.h"
#include "map/reader/manifest.h"
#include "map/syntax/layers.h"

enum { NAME_LIMIT = 60, HINT_LIMIT = 200, STORY_LIMIT = 1000 }; // in characters

// What a player can switch on.
typedef struct {
    bool weapon, sky, music; // for a map that has none of its own
    bool literal;            // nothing is guessed
    Mode mode;               // a game of several needs more pictures
} Extras;

// What a map's author probably meant.
typedef struct {
    Span text; // lines of a header, each below a comment that says why
    ExplainedLines explained;
} Guesses;

typedef struct Guesser Guesser;

typedef struct {
    Finder *finder;     // where files are looked for; with NULL, none are
    ImageCache *images; // outlives the map, so that loading again after an edit decodes nothing
    Guesser *guesser;   // for guess_and_load, which fills in `guesses`
    Guesses guesses;
    Extras extras;
    bool skips_opening; // leave out an INTRO and a STORY that are not the map's own: they play once in a game
    bool names_only;    // find the files that the map needs, but open none; the map is then not for drawing
    bool skips_winnable; // leave out the search behind the `unwinnable` warning
    bool defers_pixels;  // only check the pictures: a renderer that discards pixels decodes each again in its
                         // turn
} LoadOptions;

typedef struct {
    char symbol[5];
    int count, line; // of its cells; of the first
} UnknownSymbol;

// How a tile's symbol stands in the grid.
typedef struct {
    bool in_grid;
    int in_outer_wall; // cells that touch the outside, and so have become walls
} SymbolUse;

// One place where the map names a file.
typedef struct {
    Span written; // the path in the text of its origin, with its quotes if it has any
    Origin origin;
    int line;
    const char *file;  // the file that was found, or NULL
    FrameFiles frames; // all of them, if the path is a pattern, a list or a folder
    bool built_in;
    bool broken; // the file holds no picture
} FileUse;

// The path of another level, or of the game's cover.
typedef struct {
    const char *path; // as written, but without quotes and backslashes
    Origin origin;
} NamedPath;

// A shortest walk from the start to the outside, by the cells where it starts, turns and ends.
typedef struct {
    Cell *corners;
    int count; // 0 where the map is closed
    Cell hole; // the last cell inside
} Leak;

typedef struct {
    Map map; // fit to play only if `playable`; else it holds what could be read
    bool playable, strict;
    Diagnostics diagnostics;
    const char **files; // every file that the map uses, once each
    int file_count;
    const char **missing; // the paths, as written, that lead to no file
    int missing_count;
    FileUse *uses;
    int use_count;
    UnknownSymbol unknown[MAP_TILE_LIMIT];
    int unknown_count;
    SymbolUse symbols[MAP_TILE_LIMIT]; // by tile
    Leak leak;
    bool has_start;                        // else `map.start` is {-1, -1}
    bool floor_is_image, ceiling_is_image; // of `F` and `C`
    bool legend_has_levels;
    const char *root; // the project's folder, if files were looked for
    Source source;
    Layers layers;

    const char *file;      // its own, spelt as the files that it names are; NULL unless files were looked for
    const char *game_file; // the project's GAME_FILE, or NULL
    Source *game;          // its lines, or NULL
    Manifest manifest;
    const Level *level; // this map among the manifest's, or NULL
    NamedPath *named;
    int named_count;
    // What is wrong with that file, as this map uses it. It never changes the map's verdicts.
    Diagnostics game_diagnostics;

    ImageCache *cache;
    const Image **acquired;
    int acquired_count;
} LoadedMap;

// These return NULL only when memory runs out at once.
LoadedMap *map_load(const char *path, const LoadOptions *options);
// As if `path` held this text.
LoadedMap *map_load_text(const char *path, const char *text, size_t length, const LoadOptions *options);
// Reads a GAME_FILE alone, as a map of one wall beside it would use it.
LoadedMap *map_load_game(const char *path, const LoadOptions *options);
void map_unload(LoadedMap *loaded);
