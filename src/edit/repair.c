#include "edit/repair.h"

#include "edit/grid_buffer.h"
#include "edit/line_writer.h"
#include "map/load.h"

#include <stdlib.h>
#include <string.h>

// Without its pictures. NULL if it has no grid.
static LoadedMap *parse(Span text) {
    LoadedMap *loaded = map_load_text("map.cub", text.at, (size_t)text.length, &(LoadOptions){0});
    if (loaded && loaded->map.cells && !loaded->diagnostics.arena.exhausted) return loaded;
    map_unload(loaded);
    return NULL;
}

static void put_wall(GridBuffer *grid, Cell cell) {
    grid_buffer_set(grid, grid_buffer_index(grid, cell), '1');
}

static bool is_hole(const Map *map, Cell cell) {
    if (tile_is_wall(map_tile(map, cell))) return false;
    for (int way = 0; way < COMPASS_POINTS; way++)
        if (map_is_outside(map, cell_toward(cell, (Compass)way))) return true;
    return false;
}

// Plain floor that has the outside on one side and enclosed floor on the other.
static bool is_in_gap(const Map *map, Cell cell, Compass out) {
    Cell inner = cell_toward(cell, (Compass)((out + 2) % COMPASS_POINTS));
    return !strcmp(map_tile(map, cell)->symbol, "0") && map_is_outside(map, cell_toward(cell, out)) &&
           map_tile(map, inner)->kind == TILE_FLOOR && !is_hole(map, inner);
}

// A gap that runs from wall to wall is filled in, which cuts off no other floor.
static void fill_gap_from(GridBuffer *grid, const Map *map, Cell first, Compass out) {
    Compass along = out == NORTH || out == SOUTH ? EAST : SOUTH, back = along == EAST ? WEST : NORTH;
    if (map_tile(map, cell_toward(first, back))->kind != TILE_WALL) return;
    Cell end = first;
    while (is_in_gap(map, end, out)) end = cell_toward(end, along);
    if (map_tile(map, end)->kind != TILE_WALL) return;
    for (Cell cell = first; !cell_equal(cell, end); cell = cell_toward(cell, along)) put_wall(grid, cell);
}

// Any other open floor gets its walls on the outside.
static void close_hole(GridBuffer *grid, const Map *map, Cell hole) {
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) fill_gap_from(grid, map, hole, way);
    if (grid->symbols[grid_buffer_index(grid, hole)] == '1') return;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++)
        if (map_is_outside(map, cell_toward(hole, way))) put_wall(grid, cell_toward(hole, way));
}

// Separated rows (`1 0 0 1`) cannot spell an empty cell between two others. Walls there keep them separated.
static void fill_between_symbols(GridBuffer *grid) {
    for (int y = 0; y < grid->height; y++) {
        int first = y * grid->width, last = first + grid->width - 1;
        while (first < last && !grid->symbols[first]) first++;
        while (first < last && !grid->symbols[last]) last--;
        for (int index = first; index < last; index++)
            if (!grid->symbols[index]) grid_buffer_set(grid, index, '1');
    }
}

char *repair_leaks(Span text) {
    LoadedMap *loaded = parse(text);
    GridBuffer grid;
    char *repaired = NULL;
    if (loaded && grid_buffer_read(&grid, &loaded->source, NULL, 0, &loaded->map.arena)) {
        const Map *map = &loaded->map;
        for (int y = 0; y < map->height; y++)
            for (int x = 0; x < map->width; x++)
                if (is_hole(map, (Cell){x, y})) close_hole(&grid, map, (Cell){x, y});
        if (loaded->source.separated) fill_between_symbols(&grid);
        Cell shift;
        repaired = grid_buffer_write(&grid, &shift);
    }
    map_unload(loaded);
    return repaired;
}

// A legend line that is to be written.
typedef struct {
    const LoadedMap *loaded;
    Span symbol;
    const char *meaning;
} Definition;

static bool is_in_grid(const Map *map, Span symbol) {
    for (int i = 0; i < map->tile_count; i++)
        if (span_equal(span_of(map->tiles[i].symbol), symbol)) return true;
    return false;
}

// A line such as `#####`, which was taken for something else only because of the symbol that it starts with.
static bool is_misread_row(const Definition *definition, const Line *line) {
    const Map *map = &definition->loaded->map;
    Span rest = span_trim(line->text), symbol = definition->symbol;
    bool is_skipped = line->kind == LINE_COMMENT || line->kind == LINE_UNKNOWN_KEY || line->kind == LINE_JUNK;
    if (!is_skipped || !span_equal(span_take_character(&rest), symbol)) return false;
    while (rest.length > 0) {
        Span next = span_take_character(&rest);
        if (!span_equal(next, symbol) && !span_find(next, "01NSEW\t") && !is_in_grid(map, next)) return false;
    }
    return true;
}

static bool is_row(const Line *line, const void *definition) {
    return line->kind == LINE_ROW || is_misread_row(definition, line);
}

// Where the changes go, as line numbers; 0 for none.
typedef struct {
    int replaced;        // the symbol's old legend line
    int definition_line; // else the new one goes before this line, which follows the last key above the grid
    int map_line;        // `MAP` goes before this line, the grid's first with the misread rows
} Insertions;

static Insertions find_insertions(const Definition *definition) {
    const Source *source = &definition->loaded->source;
    for (int i = 0; i < source->legend_count; i++)
        if (span_equal(legend_symbol(&source->legend[i]), definition->symbol))
            return (Insertions){.replaced = source->legend[i].number};
    LineReader reader = line_reader(source->text);
    int after_keys = 1, top = 0;
    bool has_misread_rows = false;
    for (Line line; line_read(&reader, &line) && line.kind != LINE_MAP;) {
        if (!reader.in_grid && line.kind == LINE_KEY) after_keys = line.number + 1;
        if (!reader.in_grid && !is_row(&line, definition)) top = 0, has_misread_rows = false;
        if (!top && is_row(&line, definition)) top = line.number;
        has_misread_rows |= is_misread_row(definition, &line);
    }
    return (Insertions){.definition_line = after_keys,
                        .map_line = has_misread_rows && !source->map_line.number ? top : 0};
}

static void write_definition(LineWriter *writer, const Definition *definition, Span ending) {
    line_writer_begin(writer);
    fprintf(writer->out, "DEF %.*s %s", SPAN_ARGS(definition->symbol), definition->meaning);
    line_writer_end(writer, ending);
}

static void write_with_definition(LineWriter *writer, const Definition *definition) {
    Insertions at = find_insertions(definition);
    LineReader reader = line_reader(writer->source->text), before = reader;
    for (Line line; line_read(&reader, &line); before = reader) {
        if (line.number == at.definition_line)
            write_definition(writer, definition, span_of(writer->source->newline));
        if (line.number == at.map_line) line_writer_add_map_line(writer, before, is_row, definition);
        bool below_map_line = at.map_line && line.number >= at.map_line;
        if (line.number == at.replaced)
            write_definition(writer, definition, line.ending);
        else if (!below_map_line || line.kind == LINE_BLANK || is_row(&line, definition))
            line_writer_copy(writer, &line);
    }
}

char *define_symbol(Span text, const char *symbol, const char *meaning) {
    Span character = span_of(symbol);
    bool is_symbol = character.length > 0 && span_character_length(character) == character.length;
    if (!is_symbol || strpbrk(symbol, " \t\r\n") || strpbrk(meaning, "\r\n")) return NULL;
    LoadedMap *loaded = parse(text);
    LineWriter writer;
    char *defined = NULL;
    if (loaded && line_writer_open(&writer, &loaded->source)) {
        write_with_definition(&writer,
                              &(Definition){.loaded = loaded, .symbol = character, .meaning = meaning});
        defined = line_writer_close(&writer);
    }
    map_unload(loaded);
    return defined;
}

static bool is_start(const LoadedMap *loaded, Span symbol) {
    const Line *line = layers_symbol(&loaded->layers, symbol);
    if (!line) return symbol.length == 1 && span_find(symbol, "NSEW");
    Span rest = line->value;
    span_take_word(&rest);
    return span_is(span_take_word(&rest), "start");
}

// Gives the symbol that takes the place of the one just read, or 0 to keep that.
typedef char Replacer(const LoadedMap *loaded, const RowReader *row, int y, void *context);

static char *replace_cells(const LoadedMap *loaded, Replacer *replace, void *context) {
    const Source *source = &loaded->source;
    char *text = malloc((size_t)source->text.length + 1), *end = text;
    if (!text) return NULL;
    const char *copied = source->text.at;
    for (int y = 0; y < source->row_count; y++) {
        for (RowReader row = row_reader(source, y); row_read(&row);) {
            char symbol = replace(loaded, &row, y, context);
            if (!symbol) continue;
            while (copied < row.symbol.at) *end++ = *copied++;
            *end++ = symbol;
            copied = span_end(row.symbol);
        }
    }
    while (copied < span_end(source->text)) *end++ = *copied++;
    *end = '\0';
    return text;
}

static char floor_for_further_start(const LoadedMap *loaded, const RowReader *row, int y, void *starts) {
    (void)y;
    return !span_find(row->symbol, "01") && is_start(loaded, row->symbol) && (*(int *)starts)++ ? '0' : 0;
}

char *keep_first_start(const LoadedMap *loaded) {
    return replace_cells(loaded, floor_for_further_start, &(int){0});
}

static char plain_for_symbol(const LoadedMap *loaded, const RowReader *row, int y, void *symbol) {
    if (!span_equal(row->symbol, *(Span *)symbol)) return 0;
    return kind_is_walkable(map_tile(&loaded->map, (Cell){row->x, y})->kind) ? '0' : '1';
}

char *erase_symbol(const LoadedMap *loaded, Span symbol) {
    return replace_cells(loaded, plain_for_symbol, &symbol);
}
