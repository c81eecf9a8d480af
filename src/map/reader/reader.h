// The steps of loading a map, and the state that they share. Only map_load calls them, in this order.
#pragma once

#include "map/load.h"
#include "map/syntax/height_layer.h"

// A picture that the map asks for. The files are looked up together, once the grid has shown what is needed.
typedef struct {
    Picture *picture;
    const Line *line;
    Span written;
    Placeholder placeholder;
} PictureRequest;

typedef struct {
    const Line *line;
    Span written;
} SoundRequest;

// What the reader knows of a tile beyond what the Map keeps.
typedef struct {
    const Line *line; // its legend line, or NULL
    Span link;        // what its `drop=` or `for=` names
    Span next;        // and its `next=`
    bool has_floor, has_ceiling, has_side, has_amount;
    Height level, roof, height; // as its line gives them, or HEIGHT_NONE
    bool is_ground;             // things beside it stand on its floor
    bool is_start, is_unknown;
    bool stays_open;   // touching the outside does not make it a wall
    uint8_t as_roofed; // its copy with a ceiling, for under a painted roof
    uint8_t as_wall;   // the tile that it becomes there, once known
    int uses;          // exact for starts and unknown symbols; else only nonzero
    Cell first;
} TileInfo;

// Tiles that every map has. SPACE_TILE is an enclosed space; OVERFLOW_TILE is the marker that unknown symbols
// share once the table of tiles is full.
enum { OUTSIDE_TILE, PLAIN_WALL_TILE, SPACE_TILE, OVERFLOW_TILE, RESERVED_TILES };

enum { SYMBOL_SLOTS = 2 * MAP_TILE_LIMIT };
// An enemy's line names up to thirteen pictures, and that of the key WEAPON three.
enum { REQUEST_LIMIT = 13 * MAP_LEGEND_LIMIT + HEADER_KEYS + 2 };

typedef struct {
    const char *path;
    const LoadOptions *options;
    LoadedMap *loaded;
    Map *map;
    Source *source;
    const Layers *layers;
    Diagnostics *diagnostics;
    Diagnostics unreported; // of guesses, for which the author is not to blame

    Picture floor, ceiling, door, sprite; // of the keys
    PictureRequest requests[REQUEST_LIMIT];
    int request_count;
    SoundRequest sounds[MAP_SOUND_LIMIT + 1];
    int frame_files;    // that patterns, folders and lists have asked for
    StripBudget strips; // what those that were put together have spent
    int64_t pixels;     // decoded for the requests so far
    int kept_pixels;    // of those, in files that are used whole
    TileInfo tile_info[MAP_TILE_LIMIT];
    uint8_t symbol_slots[SYMBOL_SLOTS]; // a hash table of tiles, by symbol
    Paint *painted[HEIGHT_LAYERS];      // for each cell; NULL without that layer
} Reader;

// Where to report what is wrong with this line.
static inline Diagnostics *diagnostics_of(Reader *reader, const Line *line) {
    if (line->origin == ORIGIN_MAP) return reader->diagnostics;
    return line->origin == ORIGIN_GAME ? &reader->loaded->game_diagnostics : &reader->unreported;
}

static inline bool opens_files(const Reader *reader) {
    return reader->options->finder && !reader->options->names_only;
}

void manifest_read(Reader *reader);
void header_read(Reader *reader);
void legend_read(Reader *reader);
void grid_read(Reader *reader);
void heights_read_layers(Reader *reader);
void pictures_find(Reader *reader);
void level_order_find(Reader *reader);
void defaults_apply(Reader *reader);
void grounds_inherit(Reader *reader);
void heights_resolve(Reader *reader);
void wiring_connect(Reader *reader);
void winnable_check(Reader *reader);
// The level that the legend's floors give a thing among them, or HEIGHT_NONE. Its ground is made to agree.
Height thing_level(Reader *reader, Cell cell);
// Whether a symbol in the grid or a layer names a height that could bear on play.
bool heights_may_make_relief(const Reader *reader);

void picture_request(Reader *reader, Picture *picture, const Line *line, Span written,
                     Placeholder placeholder);
// Reads `frames=`, `frame=`, `fps=` or `clear=`. False for any other option.
bool picture_read_option(Reader *reader, const Line *line, Picture *picture, DefOption option, Span value);
// Reads those options off the end of a key's value, and gives the path before them.
Span picture_take_options(Reader *reader, const Line *line, Picture *picture, Span value);
// Without quotes and backslashes.
const char *plain_path(Reader *reader, Span written);
// Asks for a sound file. Past MAP_SOUND_LIMIT it warns and gives 0. A file that is missing leaves its place
// in the map's `sounds` NULL.
SoundId sound_request(Reader *reader, const Line *line, Span written);
// Loads a picture of the built-in art, such as "common/door".
void picture_load_built_in(Reader *reader, Picture *picture, const char *name, Placeholder placeholder);
void picture_placeholder(Reader *reader, Picture *picture, Placeholder placeholder);

// Adds the reserved tiles.
void symbols_begin(Reader *reader);
// A new tile for this symbol.
int symbol_define(Reader *reader, Span symbol, TileKind kind);
// Its tile: from the legend, else with the meaning that the symbol has by itself.
int symbol_tile(Reader *reader, Span symbol);
// An item that no symbol stands for. There must be room for its tile.
Tile *symbols_add_spare(Reader *reader, ItemKind kind);

// Whether the name has this ending. One that is not in lower case gets a note.
bool check_ending(Reader *reader, Span name, const char *ending, TextLocation place);

// Reports a value that cubcast's own keys and options cannot use.
bool read_color(Reader *reader, const Line *line, Span text, Color *color);
bool read_number(Reader *reader, const Line *line, Span text, float low, float high, float *number);
bool read_choice(Reader *reader, const Line *line, Span text, const Word *choices, int *value);
// A copy without its quotes, cut to `limit` characters. A warning calls it `label`.
const char *read_text(Reader *reader, const Line *line, Span text, Span label, int limit);
// The same for the value of a key; NULL without such a line.
const char *read_key_text(Reader *reader, const Line *line, int limit);
