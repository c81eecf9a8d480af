// A map's grid together with its legend, for edits that change what symbols mean as well as where they stand.
#pragma once

#include "edit/grid_buffer.h"
#include "edit/meaning.h"
#include "map/load.h"

// A symbol that a line defines, that stands in the grid, or that has a meaning by itself.
typedef struct {
    Symbol symbol;
    const char *meaning;
    DefKind kind;
    int cells;
    bool has_line, is_own; // the second: in the map's own text, or about to be
    bool is_changed, is_removed;
    bool is_dropped; // by some enemy
    bool is_written; // the text has a line for it
} Entry;

enum { ENTRY_LIMIT = 512, ENTRY_SLOTS = 2 * ENTRY_LIMIT };

typedef struct {
    Arena arena;
    const Map *map;
    GridBuffer grid;
    Entry entries[ENTRY_LIMIT]; // the first is for no symbol
    int count;
    uint16_t slots[ENTRY_SLOTS]; // a hash table of entries, by symbol
    const char *problem;         // why the edit cannot be made
} MapBuffer;

typedef struct {
    char *text;          // the caller's to free
    Cell shift;          // how far the old cells have moved
    const char *problem; // in place of a text
} Edited;

// NOLINTBEGIN(bugprone-macro-parentheses): `entry` is the name that is declared
#define FOR_ENTRIES(entry, buffer)                                                                           \
    for (Entry *entry = (buffer)->entries + 1; entry < (buffer)->entries + (buffer)->count; entry++)
// NOLINTEND(bugprone-macro-parentheses)

// The grid covers these cells too. `inherited` gives the lines that are not the map's own. NULL if the grid
// would pass its limit, or memory runs out.
MapBuffer *map_buffer_read(const LoadedMap *loaded, const Layers *inherited, const Cell *cells, int count);
void map_buffer_free(MapBuffer *buffer);
// Writes the new text, and frees the buffer, which may be NULL. A symbol that has come to mean the same as
// another gives way to that one, so an edit and its opposite leave no line behind.
Edited map_buffer_finish(MapBuffer *buffer);

// NULL for a free symbol.
Entry *map_buffer_find(MapBuffer *buffer, Symbol symbol);
// The symbol that an option such as `drop=` names, or NULL.
Entry *map_buffer_named(MapBuffer *buffer, Span word);
// A free symbol becomes an unknown one.
Entry *map_buffer_entry(MapBuffer *buffer, Symbol symbol);
// A new line, for this symbol if it is free, and otherwise for another.
Entry *map_buffer_add(MapBuffer *buffer, Symbol symbol, const char *meaning);
// Of the symbols that mean this, the one with the most cells, or NULL.
Entry *map_buffer_twin(MapBuffer *buffer, const char *meaning, const Entry *except);
// A new line, unless some symbol means that already.
Entry *map_buffer_entry_for(MapBuffer *buffer, Symbol symbol, const char *meaning);
void entry_define(Entry *entry, const char *meaning);
bool entry_is_wired(const Entry *entry);
const char *entry_symbol(MapBuffer *buffer, const Entry *entry);

// A relay needs no cell, and nor does an item that is dropped.
static inline bool entry_is_in_play(const Entry *entry) {
    return entry->cells > 0 || entry->kind == DEF_RELAY || entry->is_dropped;
}

static inline Entry *map_buffer_at(MapBuffer *buffer, int index) {
    return map_buffer_entry(buffer, buffer->grid.symbols[index]);
}

void map_buffer_set(MapBuffer *buffer, int index, Entry *entry);

// The tags of all its symbols, as one list.
Span map_buffer_tags(MapBuffer *buffer, bool only_in_grid);
