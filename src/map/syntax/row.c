// Where the symbols of a row stand in the grid, given its tabs and separating spaces.
#include "map/syntax/source.h"

#include "base/numbers.h"

RowReader row_reader(const Source *source, int y) {
    return (RowReader){.source = source, .rest = source->rows[y].text};
}

static int column_after(const Source *source, int column, char c) {
    return c == '\t' ? column + source->tab_stop - column % source->tab_stop : column + 1;
}

bool row_read(RowReader *reader) {
    const Source *source = reader->source;
    for (; reader->rest.length > 0 && is_blank(*reader->rest.at); reader->rest = span_skip(reader->rest, 1))
        reader->column = column_after(source, reader->column, *reader->rest.at);
    if (reader->rest.length == 0) return false;
    reader->x = source->separated ? (reader->column - source->indent) / 2 : reader->column;
    reader->symbol = span_take_character(&reader->rest);
    reader->column++;
    return true;
}

static int row_width(const Source *source, int y) {
    Span text = span_between(source->rows[y].text.at, span_end(span_trim(source->rows[y].text)));
    unsigned char bits = 0;
    for (int i = 0; i < text.length; i++) bits |= (unsigned char)text.at[i];
    bool one_byte_a_cell = !(bits & 0x80) && !source->separated && !source->has_tabs;
    if (one_byte_a_cell) return text.length;
    RowReader reader = row_reader(source, y);
    while (reader.x < MAP_SIDE_LIMIT && row_read(&reader)) continue;
    return reader.x + 1;
}

int source_width(const Source *source, int *widest_row) {
    int width = 0;
    for (int y = 0; y < source->row_count; y++) {
        int own = row_width(source, y);
        if (own > width) width = own, *widest_row = y;
    }
    return width;
}

TextLocation source_cell_location(const Source *source, Cell cell) {
    const Line *line = &source->rows[int_clamp(cell.y, 0, source->row_count - 1)];
    int wanted = source->separated ? source->indent + 2 * cell.x : cell.x, column = 0;
    Span rest = line->text;
    while (rest.length > 0) {
        Span character = span_take_character(&rest);
        column = column_after(source, column, *character.at);
        if (column > wanted) return line_location(line, character);
    }
    return line_location(line, rest);
}
