// Writes a new version of a map's text line by line. Copied lines keep their bytes and their line ends.
#pragma once

#include "map/syntax/source.h"

#include <stdio.h>

typedef struct {
    const Source *source;
    FILE *out;
    bool line_open; // the last line has no line end yet
    char *text;
    size_t length;
} LineWriter;

// Starts with the source's byte order mark, if it has one. False if memory runs out.
bool line_writer_open(LineWriter *writer, const Source *source);
// The text is terminated and the caller's to free. It is NULL if memory ran out.
char *line_writer_close(LineWriter *writer);

// A new line is written to `out` between these two. An empty `ending` leaves it open, as a file's last may
// be.
void line_writer_begin(LineWriter *writer);
void line_writer_end(LineWriter *writer, Span ending);
void line_writer_copy(LineWriter *writer, const Line *line);

typedef bool RowTest(const Line *line, const void *context);

// Every line below `MAP` is a row. So this copies the keys and comments that `rest` has yet to read, and then
// writes `MAP`. The caller goes on with the rows and blank lines alone.
void line_writer_add_map_line(LineWriter *writer, LineReader rest, RowTest *is_row, const void *context);
