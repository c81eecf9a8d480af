// A grid's symbols, taken out of the text to be changed, and put back with as little respelling as will do.
#pragma once

#include "map/source.h"

#include <stdio.h>

// The UTF-8 bytes of one character, the first lowest; 0 for no symbol.
typedef uint32_t Symbol;

typedef struct {
    const Source *source;
    Cell origin; // where the text's top left cell lies on the sheet
    int width, height;
    Symbol *symbols;
    bool *changed; // for each row
} Sheet;

Symbol symbol_of(Span character);

// The sheet holds the grid and these cells, with an empty margin all round. False if the text could not be
// read, the grid would pass its limit, or memory runs out.
bool sheet_read(Sheet *sheet, const Source *source, const Cell *cells, int count, Arena *arena);
void sheet_set(Sheet *sheet, int index, Symbol symbol);
// `shift` is how far the old cells have moved. False, with nothing written, if memory runs out.
bool sheet_write(Sheet *sheet, FILE *out, Cell *shift);
