#include "edit/grid_buffer.h"

#include "base/numbers.h"
#include "edit/line_writer.h"

#include <stdlib.h>

// One attempt at writing the buffer back.
typedef struct {
    const GridBuffer *grid;
    GridPart part;
    bool respell; // every row is spelled afresh, without tabs or separating spaces
    bool add_map_line;
    LineWriter lines;
} Writer;

Symbol symbol_of(Span character) {
    Symbol symbol = 0;
    for (int i = int_min(character.length, 4); i-- > 0;) symbol = symbol << 8 | (uint8_t)character.at[i];
    return symbol;
}

bool grid_buffer_read(GridBuffer *grid, const Source *source, const Cell *cells, int count, Arena *arena) {
    bool unread = !source->newline || (!source->rows && source->text.length > 0);
    if (unread) return false;
    int widest_row;
    Cell low = {0, 0}, high = {source_width(source, &widest_row) - 1, source->row_count - 1};
    for (int i = 0; i < count; i++) {
        low = (Cell){int_min(low.x, cells[i].x), int_min(low.y, cells[i].y)};
        high = (Cell){int_max(high.x, cells[i].x), int_max(high.y, cells[i].y)};
    }
    if ((int64_t)high.x - low.x >= MAP_SIDE_LIMIT || (int64_t)high.y - low.y >= MAP_SIDE_LIMIT) return false;

    *grid = (GridBuffer){.source = source,
                         .arena = arena,
                         .origin = {1 - low.x, 1 - low.y},
                         .width = high.x - low.x + 3,
                         .height = high.y - low.y + 3};
    grid->symbols = ARENA_NEW(arena, Symbol, (grid->width * grid->height));
    grid->changed = ARENA_NEW(arena, bool, grid->height);
    if (arena->exhausted) return false;
    for (int y = 0; y < source->row_count; y++) {
        Symbol *symbols = &grid->symbols[grid_buffer_index(grid, (Cell){0, y})];
        for (RowReader row = row_reader(source, y); row_read(&row);) symbols[row.x] = symbol_of(row.symbol);
    }
    for (HeightLayer layer = 0; layer < HEIGHT_LAYERS; layer++) layer_buffer_read(grid, layer);
    return !arena->exhausted;
}

void grid_buffer_set(GridBuffer *grid, int index, Symbol symbol) {
    if (grid->symbols[index] == symbol) return;
    grid->symbols[index] = symbol;
    grid->changed[index / grid->width] = true;
    for (HeightLayer layer = 0; layer < HEIGHT_LAYERS && !symbol; layer++)
        layer_buffer_set(grid, layer, index, UNPAINTED);
}

static void spell_row(const Writer *writer, int y) {
    const GridBuffer *grid = writer->grid;
    bool separated = grid->source->separated && !writer->respell;
    int gap = separated ? grid->source->indent : 0;
    for (int x = writer->part.left; x < grid->width; x++, gap += separated) {
        Symbol symbol = grid->symbols[y * grid->width + x];
        if (!symbol) gap++;
        for (; symbol && gap > 0; gap--) putc(' ', writer->lines.out);
        for (; symbol; symbol >>= 8) putc((int)(symbol & 255), writer->lines.out);
    }
}

static void write_rows(Writer *writer, int from, int to, Span ending) {
    const GridBuffer *grid = writer->grid;
    for (int y = int_max(from, writer->part.top); y < int_min(to, writer->part.bottom); y++) {
        int row = y - grid->origin.y;
        Span old = row >= 0 && row < grid->source->row_count ? grid->source->rows[row].text : span_of("");
        line_writer_begin(&writer->lines);
        if (grid->changed[y] || writer->respell || writer->part.left != grid->origin.x) {
            spell_row(writer, y);
            old = span_between(span_end(span_trim(old)), span_end(old)); // its trailing blanks
        }
        fwrite(old.at, 1, (size_t)old.length, writer->lines.out);
        line_writer_end(&writer->lines, ending);
    }
}

static bool is_row(const Line *line, const void *context) {
    (void)context;
    return line->kind == LINE_ROW;
}

static void add_new_layers(Writer *writer) {
    for (HeightLayer layer = 0; layer < HEIGHT_LAYERS; layer++)
        if (!height_layer_heading(writer->grid->source, layer)->number)
            layer_buffer_write(writer->grid, layer, writer->part, NULL, &writer->lines);
}

// Writes all that stands above the grid. Returns whether `line` is then its first row.
static bool write_header(Writer *writer, LineReader *reader, Line *line) {
    const Source *source = writer->grid->source;
    while (line_read(reader, line)) {
        if (line->kind == LINE_MAP || (line->kind == LINE_ROW && !reader->after_map)) add_new_layers(writer);
        if (line->kind == LINE_ROW) return true;
        if (line->kind == LINE_LAYER && line->number == source->keys[line->key].number)
            layer_buffer_write(writer->grid, (HeightLayer)(line->key - HEADER_LEVELS), writer->part, reader,
                               &writer->lines);
        else
            line_writer_copy(&writer->lines, line);
    }
    return false;
}

static void write_text(Writer *writer) {
    const GridBuffer *grid = writer->grid;
    const Source *source = grid->source;
    LineReader reader = line_reader(source->text);
    Line line;
    bool more = write_header(writer, &reader, &line);
    if (writer->add_map_line) line_writer_add_map_line(&writer->lines, reader, is_row, NULL);

    int y = grid->origin.y, below = y + source->row_count;
    write_rows(writer, 0, more ? y : grid->height, span_of(source->newline));
    for (; more; more = line_read(&reader, &line)) {
        if (line.kind == LINE_ROW) {
            write_rows(writer, y, y + 1 == below ? grid->height : y + 1, line.ending);
            y++;
        } else if (line.kind == LINE_BLANK || !writer->add_map_line) {
            line_writer_copy(&writer->lines, &line);
        }
    }
}

// Sets `result` to whether the reader finds in this text the grid that was meant. False if memory runs out.
static bool check_round_trip(const Writer *writer, Span text, bool *result) {
    const GridBuffer *grid = writer->grid;
    Arena arena = {0};
    Source *source = ARENA_NEW(&arena, Source, 1);
    Diagnostics *diagnostics = ARENA_NEW(&arena, Diagnostics, 1);
    bool same = !arena.exhausted;
    if (same) {
        source_read(source, text, (ExplainedLines){0}, &arena, diagnostics);
        diagnostics_free(diagnostics);
        same = source->row_count == writer->part.bottom - writer->part.top;
    }
    for (int y = 0; same && y < source->row_count; y++) {
        const Symbol *symbols = &grid->symbols[(writer->part.top + y) * grid->width + writer->part.left];
        for (RowReader row = row_reader(source, y); same && row_read(&row);)
            same = writer->part.left + row.x < grid->width && symbols[row.x] == symbol_of(row.symbol);
    }
    bool has_memory = !arena.exhausted;
    *result = same && has_memory;
    arena_free(&arena);
    return has_memory;
}

// Finds the part to write. The reader skips blank lines, so an empty row between others gets one wall.
static Writer trimmed(GridBuffer *grid) {
    Writer writer = {.grid = grid, .part.left = grid->origin.x};
    for (int y = 0; y < grid->height; y++) {
        int x = 0;
        while (x < grid->width && !grid->symbols[y * grid->width + x]) x++;
        if (x == grid->width) continue;
        if (!writer.part.bottom) writer.part.top = writer.part.bottom = y;
        for (; writer.part.bottom < y; writer.part.bottom++)
            grid_buffer_set(grid, writer.part.bottom * grid->width + x, '1');
        writer.part.bottom = y + 1;
        writer.part.left = int_min(writer.part.left, x);
    }
    if (!writer.part.bottom) writer.part.top = writer.part.bottom = grid->origin.y;
    return writer;
}

char *grid_buffer_write(GridBuffer *grid, Cell *shift) {
    const Source *source = grid->source;
    const Writer plain = trimmed(grid);
    *shift = (Cell){grid->origin.x - plain.part.left, grid->origin.y - plain.part.top};
    // A changed row can look like a key or a comment, or break the spacing of `1 0 0 1`. These are the
    // spellings from the least intrusive to the most.
    for (int attempt = 0; attempt < 4; attempt++) {
        Writer writer = plain;
        writer.add_map_line = attempt & 1 && !source->map_line.number;
        // Tabs stop every 8 columns only while that closes the map, which an edit may change.
        writer.respell = attempt & 2 || source->tab_stop == 8;
        if (!line_writer_open(&writer.lines, source)) return NULL;
        write_text(&writer);
        char *text = line_writer_close(&writer.lines);
        Span written = {text, (int)writer.lines.length};
        bool same = false,
             checked = text && written.length <= MAP_FILE_LIMIT && check_round_trip(&writer, written, &same);
        if (same) return text;
        free(text);
        if (!checked) break;
    }
    return NULL;
}
