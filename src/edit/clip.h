// A rectangle of a map with all that it needs to stand in another: its cells, their painted heights, and
// what their symbols mean.
#pragma once

#include "edit/map_buffer.h"

typedef struct {
    Cell corner; // its top left
    int width, height;
} Area;

typedef struct {
    uint8_t symbol; // an index; 0 for the outside, which leaves what it is pasted on alone
    Paint paints[HEIGHT_LAYERS];
} ClipCell;

typedef struct {
    const char *symbol, *meaning;
    bool has_line;
} ClipSymbol;

typedef struct {
    int width, height;
    ClipCell *cells;
    ClipSymbol *symbols; // with those that no cell has but others name, such as what an enemy drops
    int symbol_count;
    const char *inner_tags; // that nothing beyond the rectangle has, with commas between
} GridClip;

typedef enum { TURN_RIGHT, TURN_LEFT, TURN_MIRROR_X, TURN_MIRROR_Y } Turn;

// The options that name another symbol.
enum { LINK_OPTION_COUNT = 2 };
extern const char *const LINK_OPTIONS[LINK_OPTION_COUNT];

static inline Cell area_last(Area area) {
    return (Cell){area.corner.x + area.width - 1, area.corner.y + area.height - 1};
}

static inline bool area_has(Area area, Cell cell) {
    return (unsigned)(cell.x - area.corner.x) < (unsigned)area.width &&
           (unsigned)(cell.y - area.corner.y) < (unsigned)area.height;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `cell` is the name that is declared
#define FOR_CELLS(cell, area)                                                                                \
    for (Cell cell = (area).corner; cell.y < (area).corner.y + (area).height; cell.y++)                      \
        for (cell.x = (area).corner.x; cell.x < (area).corner.x + (area).width; cell.x++)
// NOLINTEND(bugprone-macro-parentheses)

// The clip lies in the arena. False if it has more than 255 symbols, or memory runs out.
bool clip_copy(GridClip *clip, const LoadedMap *loaded, Area area, Arena *arena);
// What faces a way turns too.
GridClip clip_turn(const GridClip *clip, Turn turn, Arena *arena);
