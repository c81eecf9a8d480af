// A grid's symbols, read out of a map's text for editing, and written back with as few changes as will do.
#pragma once

#include "edit/layer_buffer.h"

// The UTF-8 bytes of one character, the first lowest; 0 for no symbol.
typedef uint32_t Symbol;

struct GridBuffer {
    const Source *source;
    Arena *arena;
    Cell origin; // where the text's top left cell lies in the buffer
    int width, height;
    Symbol *symbols;
    bool *changed;                     // for each row
    LayerBuffer layers[HEIGHT_LAYERS]; // which move with the symbols
};

Symbol symbol_of(Span character);

// The buffer covers the grid and these cells, with an empty margin all round. False if the text could not be
// read, the grid would pass its limit, or memory runs out.
bool grid_buffer_read(GridBuffer *grid, const Source *source, const Cell *cells, int count, Arena *arena);

// `cell` counts from the text's top left cell.
static inline int grid_buffer_index(const GridBuffer *grid, Cell cell) {
    return (cell.y + grid->origin.y) * grid->width + cell.x + grid->origin.x;
}

void grid_buffer_set(GridBuffer *grid, int index, Symbol symbol);
// The whole new text, which is the caller's to free; NULL if it would pass its limit or memory runs out.
// `shift` is how far the old cells have moved.
char *grid_buffer_write(GridBuffer *grid, Cell *shift);
