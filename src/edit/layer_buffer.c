#include "edit/layer_buffer.h"

#include "base/numbers.h"
#include "edit/grid_buffer.h"

#include <stdlib.h>
#include <string.h>

// In a wider grid, a row ends at its last height, so that a small stroke makes little text.
enum { FULL_ROW_LIMIT = 64, SIGN_SIZE = sizeof "-7.75" };

// Returns its length. This runs for every cell, where printf would be most of a stroke's time.
static int spell(Paint paint, char sign[SIGN_SIZE]) {
    static const char *const QUARTERS[] = {"", ".25", ".5", ".75"};
    int height = paint_height(paint), whole = abs(height) / HEIGHT_ONE, length = 0;
    if (paint == UNPAINTED) return *sign = '.', 1;
    if (height < 0) sign[length++] = '-';
    if (whole >= 10) sign[length++] = (char)('0' + whole / 10);
    sign[length++] = (char)('0' + whole % 10);
    for (const char *c = QUARTERS[abs(height) % HEIGHT_ONE / HEIGHT_STEP]; *c; c++) sign[length++] = *c;
    return length;
}

// Returns whether any cell is painted.
static bool measure(const GridBuffer *grid, const Paint *cells, uint8_t *widths) {
    bool any = false;
    char sign[SIGN_SIZE];
    memset(widths, 1, (size_t)grid->width);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++, cells++)
            if (*cells) widths[x] = (uint8_t)int_max(widths[x], spell(*cells, sign)), any = true;
    return any;
}

static bool allocate(GridBuffer *grid, LayerBuffer *buffer) {
    *buffer = (LayerBuffer){ARENA_NEW(grid->arena, Paint, (grid->width * grid->height)),
                            ARENA_NEW(grid->arena, bool, grid->height),
                            ARENA_NEW(grid->arena, uint8_t, grid->width),
                            ARENA_NEW(grid->arena, uint8_t, grid->width)};
    if (grid->arena->exhausted) buffer->cells = NULL;
    return buffer->cells;
}

void layer_buffer_read(GridBuffer *grid, HeightLayer layer) {
    LayerBuffer *buffer = &grid->layers[layer];
    if (!height_layer_heading(grid->source, layer)->number || !allocate(grid, buffer)) return;
    height_layer_read(grid->source, layer, buffer->cells + grid_buffer_index(grid, (Cell){0, 0}),
                      grid->width - grid->origin.x, grid->width, NULL);
    measure(grid, buffer->cells, buffer->old_widths);
}

Paint layer_buffer_get(const GridBuffer *grid, HeightLayer layer, int index) {
    return grid->layers[layer].cells ? grid->layers[layer].cells[index] : UNPAINTED;
}

void layer_buffer_set(GridBuffer *grid, HeightLayer layer, int index, Paint paint) {
    LayerBuffer *buffer = &grid->layers[layer];
    if (buffer->cells ? buffer->cells[index] == paint : !paint || !allocate(grid, buffer)) return;
    buffer->cells[index] = paint;
    buffer->changed[index / grid->width] = true;
}

typedef struct {
    const GridBuffer *grid;
    const LayerBuffer *buffer;
    GridPart part;
    LineWriter *lines;
} Writer;

static void spell_row(const Writer *writer, int y, Span ending) {
    const GridBuffer *grid = writer->grid;
    const Paint *cells = &writer->buffer->cells[y * grid->width];
    const Symbol *symbols = &grid->symbols[y * grid->width];
    int end = grid->width;
    while (end > 0 && !cells[end - 1] && !(symbols[end - 1] && grid->width <= FULL_ROW_LIMIT)) end--;
    line_writer_begin(writer->lines);
    putc('|', writer->lines->out);
    for (int x = writer->part.left, gap = 1; x < end; x++) {
        char sign[2 * SIGN_SIZE];
        memset(sign, ' ', SIGN_SIZE);
        int length = spell(cells[x], sign + gap);
        fwrite(sign, 1, (size_t)gap + (size_t)length, writer->lines->out);
        gap = 1 + writer->buffer->widths[x] - length;
    }
    line_writer_end(writer->lines, ending);
}

static void add_rows(const Writer *writer, int from, int to) {
    for (int y = int_max(from, writer->part.top); y < int_min(to, writer->part.bottom); y++)
        spell_row(writer, y, span_of(writer->grid->source->newline));
}

static void skip_blank_line(LineReader *rest) {
    LineReader after = *rest;
    Line line;
    if (line_read(&after, &line) && line.kind == LINE_BLANK) *rest = after;
}

void layer_buffer_write(const GridBuffer *grid, HeightLayer layer, GridPart part, LineReader *rest,
                        LineWriter *lines) {
    const Source *source = grid->source;
    const LayerBuffer *buffer = &grid->layers[layer];
    if (!buffer->cells) return;
    const Writer writer = {grid, buffer, part, lines};
    int y = grid->origin.y, below = y + source->row_count, end = y + source->layers[layer].count;
    bool is_changed = memchr(buffer->changed, true, (size_t)grid->height);
    bool stays = measure(grid, buffer->cells, buffer->widths) || !is_changed;
    bool respell =
        part.left != grid->origin.x || memcmp(buffer->widths, buffer->old_widths, (size_t)grid->width) != 0;
    Line heading = {.text = span_of(word_name(HEADER_WORDS, HEADER_LEVELS + (int)layer)),
                    .ending = span_of(source->newline)};
    if (stays) line_writer_copy(lines, rest ? height_layer_heading(source, layer) : &heading);
    if (stays) add_rows(&writer, 0, y);
    for (Line line; rest && y < end && line_read(rest, &line); y += line.kind == LINE_LAYER_ROW) {
        bool is_row = line.kind == LINE_LAYER_ROW, is_written = y >= part.top && y < part.bottom;
        if (is_row && (!stays || (!is_written && y < below))) continue;
        if (is_row && is_written && (respell || buffer->changed[y]))
            spell_row(&writer, y, line.ending);
        else
            line_writer_copy(lines, &line);
    }
    if (stays && (is_changed || end == below)) add_rows(&writer, y, grid->height);
    if (stays && !rest) line_writer_copy(lines, &(Line){.text = span_of(""), .ending = heading.ending});
    if (!stays && rest) skip_blank_line(rest);
}
