#include "edit/sheet.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

// One way to put a sheet back.
typedef struct {
    const Sheet *sheet;
    int left, top, bottom; // the part that is written; `bottom` is past its last row
    bool respell;          // every row is spelled afresh, without tabs or separating spaces
    bool add_map_line;
    bool line_open; // the last line written has no line end yet
    FILE *out;
} Writer;

Symbol symbol_of(Span character) {
    Symbol symbol = 0;
    for (int i = int_min(character.length, 4); i-- > 0;) symbol = symbol << 8 | (uint8_t)character.at[i];
    return symbol;
}

bool sheet_read(Sheet *sheet, const Source *source, const Cell *cells, int count, Arena *arena) {
    bool unread = !source->newline || (!source->rows && source->text.length > 0);
    if (unread) return false;
    int widest_row;
    Cell low = {0, 0}, high = {source_width(source, &widest_row) - 1, source->row_count - 1};
    for (int i = 0; i < count; i++) {
        low = (Cell){int_min(low.x, cells[i].x), int_min(low.y, cells[i].y)};
        high = (Cell){int_max(high.x, cells[i].x), int_max(high.y, cells[i].y)};
    }
    if ((int64_t)high.x - low.x >= MAP_SIDE_LIMIT || (int64_t)high.y - low.y >= MAP_SIDE_LIMIT) return false;

    *sheet = (Sheet){source, {1 - low.x, 1 - low.y}, high.x - low.x + 3, high.y - low.y + 3, NULL, NULL};
    sheet->symbols = ARENA_NEW(arena, Symbol, (sheet->width * sheet->height));
    sheet->changed = ARENA_NEW(arena, bool, sheet->height);
    if (arena->exhausted) return false;
    for (int y = 0; y < source->row_count; y++) {
        Symbol *symbols = &sheet->symbols[(y + sheet->origin.y) * sheet->width + sheet->origin.x];
        for (RowReader row = row_reader(source, y); row_read(&row);) symbols[row.x] = symbol_of(row.symbol);
    }
    return true;
}

void sheet_set(Sheet *sheet, int index, Symbol symbol) {
    if (sheet->symbols[index] == symbol) return;
    sheet->symbols[index] = symbol;
    sheet->changed[index / sheet->width] = true;
}

static void put(const Writer *writer, Span text) {
    fwrite(text.at, 1, (size_t)text.length, writer->out);
}

static void spell_row(const Writer *writer, int y) {
    const Sheet *sheet = writer->sheet;
    bool separated = sheet->source->separated && !writer->respell;
    int gap = separated ? sheet->source->indent : 0;
    for (int x = writer->left; x < sheet->width; x++, gap += separated) {
        Symbol symbol = sheet->symbols[y * sheet->width + x];
        if (!symbol) gap++;
        for (; symbol && gap > 0; gap--) putc(' ', writer->out);
        for (; symbol; symbol >>= 8) putc((int)(symbol & 255), writer->out);
    }
}

static void write_line_end(Writer *writer, Span end) {
    put(writer, end);
    writer->line_open = end.length == 0;
}

static void start_line(Writer *writer) {
    if (writer->line_open) write_line_end(writer, span_of(writer->sheet->source->newline));
}

static void write_rows(Writer *writer, int from, int to, Span end) {
    const Sheet *sheet = writer->sheet;
    for (int y = int_max(from, writer->top); y < int_min(to, writer->bottom); y++) {
        start_line(writer);
        if (sheet->changed[y] || writer->respell || writer->left != sheet->origin.x)
            spell_row(writer, y);
        else
            put(writer, sheet->source->rows[y - sheet->origin.y].text);
        write_line_end(writer, end);
    }
}

static void copy_line(Writer *writer, const Line *line, const LineReader *reader) {
    start_line(writer);
    put(writer, line->text);
    write_line_end(writer, span_between(span_end(line->text), reader->rest.at));
}

// Every line below `MAP` is a row, so comments and keys that stood among the rows move above it.
static void write_map_line(Writer *writer, LineReader reader) {
    for (Line line; line_read(&reader, &line);)
        if (line.kind != LINE_ROW && line.kind != LINE_BLANK) copy_line(writer, &line, &reader);
    start_line(writer);
    fprintf(writer->out, "MAP%s", writer->sheet->source->newline);
}

static void write_text(Writer *writer) {
    const Sheet *sheet = writer->sheet;
    const Source *source = sheet->source;
    LineReader reader = line_reader(source->text);
    Line line;
    put(writer, span_between(source->text.at, reader.rest.at)); // a byte order mark
    bool more;
    while ((more = line_read(&reader, &line)) && line.kind != LINE_ROW) copy_line(writer, &line, &reader);
    if (writer->add_map_line) write_map_line(writer, reader);

    int y = sheet->origin.y, below = y + source->row_count;
    write_rows(writer, 0, more ? y : sheet->height, span_of(source->newline));
    for (; more; more = line_read(&reader, &line)) {
        if (line.kind == LINE_ROW) {
            Span end = span_between(span_end(line.text), reader.rest.at);
            write_rows(writer, y, y + 1 == below ? sheet->height : y + 1, end);
            y++;
        } else if (line.kind == LINE_BLANK || !writer->add_map_line) {
            copy_line(writer, &line, &reader);
        }
    }
}

// Whether the reader finds in this text the grid that was meant.
static bool reads_back(const Writer *writer, Span text) {
    const Sheet *sheet = writer->sheet;
    Arena arena = {0};
    Source *source = ARENA_NEW(&arena, Source, 1);
    Diagnostics *diagnostics = ARENA_NEW(&arena, Diagnostics, 1);
    bool same = !arena.exhausted;
    if (same) {
        source_read(source, text, &arena, diagnostics);
        diagnostics_free(diagnostics);
        same = source->row_count == writer->bottom - writer->top;
    }
    for (int y = 0; same && y < source->row_count; y++) {
        const Symbol *symbols = &sheet->symbols[(writer->top + y) * sheet->width + writer->left];
        for (RowReader row = row_reader(source, y); same && row_read(&row);)
            same = writer->left + row.x < sheet->width && symbols[row.x] == symbol_of(row.symbol);
    }
    arena_free(&arena);
    return same;
}

// Finds the part to write. The reader skips blank lines, so an empty row between others gets one wall.
static Writer trimmed(Sheet *sheet) {
    Writer writer = {.sheet = sheet, .left = sheet->origin.x};
    for (int y = 0; y < sheet->height; y++) {
        int x = 0;
        while (x < sheet->width && !sheet->symbols[y * sheet->width + x]) x++;
        if (x == sheet->width) continue;
        if (!writer.bottom) writer.top = writer.bottom = y;
        for (; writer.bottom < y; writer.bottom++) sheet_set(sheet, writer.bottom * sheet->width + x, '1');
        writer.bottom = y + 1;
        writer.left = int_min(writer.left, x);
    }
    if (!writer.bottom) writer.top = writer.bottom = sheet->origin.y;
    return writer;
}

bool sheet_write(Sheet *sheet, FILE *out, Cell *shift) {
    const Source *source = sheet->source;
    const Writer plain = trimmed(sheet);
    *shift = (Cell){sheet->origin.x - plain.left, sheet->origin.y - plain.top};
    // A changed row can look like a key or a comment, or break the rhythm of `1 0 0 1`. These are the
    // spellings from the least intrusive to the most.
    for (int attempt = 0; attempt < 4; attempt++) {
        char *text = NULL;
        size_t length = 0;
        Writer writer = plain;
        writer.add_map_line = attempt & 1 && !source->map_line.number;
        // Tabs stop every 8 columns only while that closes the map, which an edit may change.
        writer.respell = attempt & 2 || source->tab_stop == 8;
        writer.out = open_memstream(&text, &length);
        if (!writer.out) return false;
        write_text(&writer);
        bool whole = !ferror(writer.out);
        whole &= fclose(writer.out) == 0;
        bool done = whole && reads_back(&writer, (Span){text, (int)length});
        if (done) fwrite(text, 1, length, out);
        free(text);
        if (done) return true;
    }
    return false;
}
