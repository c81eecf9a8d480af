// Draws on a map's grid by rewriting its text. Rows that a stroke leaves alone keep their bytes, as do
// comments, keys and line ends. The grid grows in any direction to hold the stroke, and painted heights move
// with it.
#pragma once

#include "map/load.h"

#include <stdio.h>

typedef enum { TOOL_PENCIL, TOOL_LINE, TOOL_ROOM, TOOL_FILL } Tool;

// Where the pointer went. A line and a room use its two ends, and a fill its last cell.
// The start is never painted over: painting N, S, E or W moves it to the last cell.
typedef struct {
    Tool tool;
    const Cell *cells; // at least one; they may lie beyond the grid
    int count;
    Span symbol;   // empty to erase
    bool walkable; // the symbol is no wall: walls go up where it meets the outside, and round a room of it
} Stroke;

// The next cell of the line between two cells. No step is diagonal, so a drawn corridor can be walked.
Cell line_step(Cell from, Cell to, Cell at);

// Writes the new text, and in `shift` how far the old cells have moved.
// False, with nothing written, if the grid would pass its limit or memory runs out.
bool draw_stroke(const LoadedMap *loaded, Stroke stroke, FILE *out, Cell *shift);
