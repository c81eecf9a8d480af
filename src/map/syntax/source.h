// How a map's text is laid out: which line is a key, a legend line or a grid row, and how rows spell their
// cells. Every span points into the text, so an edit can change one part and keep all the rest.
#pragma once

#include "base/diagnostics.h"
#include "map/map.h"
#include "map/syntax/vocabulary.h"

typedef enum {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_KEY, // legend lines too
    LINE_UNKNOWN_KEY,
    LINE_JUNK,
    LINE_MAP,
    LINE_ROW,
    LINE_LAYER, // `LEVELS` or `ROOFS`
    LINE_LAYER_ROW,
} LineKind;

// The text that a line is from.
typedef enum { ORIGIN_MAP, ORIGIN_GAME, ORIGIN_GUESS } Origin;

typedef struct {
    LineKind kind;
    Origin origin;
    int number;  // from 1; 0 where there is no such line
    Span text;   // without its line end
    Span ending; // LF, CRLF or CR; empty for a last line that has none
    HeaderKey key;
    Span name, value; // of a key, as written; a legend line's value starts with its symbol
    Span comment;     // outside a map: the words of a comment on the line above, which say why
} Line;

// Goes through a text line by line.
typedef struct {
    Span rest;
    int number;
    bool in_grid, after_map, after_heading; // the last: of a layer
} LineReader;

LineReader line_reader(Span text);
bool line_read(LineReader *reader, Line *line);
// For a text that has no grid, so that a stray row does not make rows of the lines after it.
bool header_line_read(LineReader *reader, Origin origin, Line *line);

// Two kinds of line that may start with a digit and are no rows: `2 barrel.xpm`, and `220,100,0`.
bool line_gives_symbol_a_picture(const Line *line);
bool line_is_bare_color(const Line *line);

// The place of a part of this line.
static inline TextLocation line_location(const Line *line, Span part) {
    return (TextLocation){line->number, line->text, part};
}

// Lines that mean nothing by themselves, but of which a guess has made sense. They get no warning.
typedef struct {
    const int *numbers;
    int count;
} ExplainedLines;

bool line_is_explained(ExplainedLines explained, const Line *line);

typedef enum { LAYER_LEVELS, LAYER_ROOFS, HEIGHT_LAYERS } HeightLayer;

typedef struct {
    LineReader reader; // just past its heading
    int count;
} LayerRows;

typedef struct {
    Span text;                     // the whole file
    const char *newline;           // its first line end, or "\n"
    Line keys[HEADER_KEYS];        // the line that counts for each key
    Line legend[MAP_LEGEND_LIMIT]; // the line that counts for each symbol
    int legend_count;
    ExplainedLines explained;
    Line map_line; // `MAP`
    Line *rows;    // one for each row of the grid
    int row_count;
    LayerRows layers[HEIGHT_LAYERS];
    bool has_tabs;
    int tab_stop;   // 4 or 8
    bool separated; // one space stands between cells: `1 0 0 1`
    int indent;     // of separated rows: the columns before the first cell
} Source;

// Classifies the lines and reports what is wrong with their order and spelling. False if there is no grid to
// read.
bool source_read(Source *source, Span text, ExplainedLines explained, Arena *arena, Diagnostics *diagnostics);

// Reports a NUL byte.
bool source_is_text(Span text, Diagnostics *diagnostics);
// The same as source_read, for text that has keys and no grid.
void source_read_header(Source *source, Span text, Origin origin, Diagnostics *diagnostics);

void report_empty_key(const Line *line, const char *takes, Diagnostics *diagnostics);
void report_repeated_key(const Line *earlier, const Line *line, Diagnostics *diagnostics);

// The symbol that a legend line defines.
Span legend_symbol(const Line *line);
// The columns that the widest row takes. It stops counting past MAP_SIDE_LIMIT.
int source_width(const Source *source, int *widest_row);

// Goes through the symbols of a row, passing over spaces and tabs.
typedef struct {
    const Source *source;
    Span rest;
    int column;
    int x;       // of the symbol just read
    Span symbol; // one character
} RowReader;

RowReader row_reader(const Source *source, int y);
bool row_read(RowReader *reader);

// What spells this cell: its symbol, a space or tab, or the empty end of a row that stops short of it.
TextLocation source_cell_location(const Source *source, Cell cell);
