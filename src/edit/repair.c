#include "edit/repair.h"

#include "map/load.h"

#include <stdlib.h>
#include <string.h>

enum { MEND_ROUNDS = 4 };

// The text of a map, copied out piece by piece with changes between.
typedef struct {
    LoadedMap *loaded;
    const Source *source;
    const char *copied; // the text up to here has been dealt with
    FILE *out;
    char *result;
    size_t size;
} Rewrite;

static LoadedMap *read_alone(Span text) {
    return map_load_text("map.cub", text.at, (size_t)text.length, &(LoadOptions){0});
}

static bool rewrite_open(Rewrite *rewrite, Span text) {
    LoadedMap *loaded = read_alone(text);
    *rewrite = (Rewrite){.loaded = loaded};
    if (loaded && loaded->map.cells) rewrite->out = open_memstream(&rewrite->result, &rewrite->size);
    if (!rewrite->out) {
        map_unload(loaded);
        return false;
    }
    rewrite->source = &loaded->source;
    rewrite->copied = loaded->source.text.at;
    return true;
}

static void put(Rewrite *rewrite, Span text) {
    fwrite(text.at, 1, (size_t)text.length, rewrite->out);
}

// Copies what comes before this part, and leaves the part itself out.
static void cut(Rewrite *rewrite, Span part) {
    put(rewrite, span_between(rewrite->copied, part.at));
    rewrite->copied = span_end(part);
}

static void end_line(Rewrite *rewrite) {
    fputs(rewrite->source->newline, rewrite->out);
}

static char *rewrite_close(Rewrite *rewrite, bool whole) {
    put(rewrite, span_between(rewrite->copied, span_end(rewrite->source->text)));
    whole &= !ferror(rewrite->out);
    whole &= fclose(rewrite->out) == 0;
    map_unload(rewrite->loaded);
    if (whole) return rewrite->result;
    free(rewrite->result);
    return NULL;
}

// Where new walls go, in the grid or one cell beyond it.
typedef struct {
    const Map *map;
    uint8_t *marks;
    int left; // -1 if a wall goes left of the first column, else 0
} Walls;

static uint8_t *mark_at(const Walls *walls, Cell cell) {
    return &walls->marks[(cell.y + 1) * (walls->map->width + 2) + cell.x + 1];
}

static bool is_hole(const Map *map, Cell cell) {
    if (tile_is_wall(map_tile(map, cell))) return false;
    for (int way = 0; way < COMPASS_POINTS; way++)
        if (map_is_outside(map, cell_toward(cell, (Compass)way))) return true;
    return false;
}

// Plain floor that has the outside on one side and sound floor on the other.
static bool is_in_gap(const Map *map, Cell cell, Compass out) {
    Cell inner = cell_toward(cell, (Compass)((out + 2) % COMPASS_POINTS));
    return !strcmp(map_tile(map, cell)->symbol, "0") && map_is_outside(map, cell_toward(cell, out)) &&
           map_tile(map, inner)->kind == TILE_FLOOR && !is_hole(map, inner);
}

// A gap that runs from wall to wall is filled in, which cuts off no other floor.
static void fill_gap_from(const Walls *walls, Cell first, Compass out) {
    const Map *map = walls->map;
    Compass along = out == NORTH || out == SOUTH ? EAST : SOUTH, back = along == EAST ? WEST : NORTH;
    if (map_tile(map, cell_toward(first, back))->kind != TILE_WALL) return;
    Cell end = first;
    while (is_in_gap(map, end, out)) end = cell_toward(end, along);
    if (map_tile(map, end)->kind != TILE_WALL) return;
    for (Cell cell = first; !cell_equal(cell, end); cell = cell_toward(cell, along))
        *mark_at(walls, cell) = 1;
}

// Any other open floor gets its walls on the outside.
static void close_hole(Walls *walls, Cell hole) {
    for (int way = 0; way < COMPASS_POINTS; way++) fill_gap_from(walls, hole, (Compass)way);
    if (*mark_at(walls, hole)) return;
    for (int way = 0; way < COMPASS_POINTS; way++) {
        Cell next = cell_toward(hole, (Compass)way);
        if (!map_is_outside(walls->map, next)) continue;
        *mark_at(walls, next) = 1;
        if (next.x < 0) walls->left = -1;
    }
}

// -2 if the row gets none.
static int last_new_wall(const Walls *walls, int y) {
    int x = walls->map->width;
    while (x >= -1 && !*mark_at(walls, (Cell){x, y})) x--;
    return x;
}

static void write_row(Rewrite *rewrite, const Walls *walls, int y) {
    const Source *source = rewrite->source;
    RowReader row = y >= 0 && y < source->row_count ? row_reader(source, y) : (RowReader){.source = source};
    bool has_more = row_read(&row), begun = false;
    fprintf(rewrite->out, "%*s", source->indent, "");
    for (int x = walls->left, last = last_new_wall(walls, y); x <= last || has_more; x++) {
        bool has_symbol = has_more && row.x == x;
        // Separated rows cannot spell an empty cell between two others.
        bool is_wall = *mark_at(walls, (Cell){x, y}) || (source->separated && begun && !has_symbol);
        if (source->separated && x > walls->left) fputc(' ', rewrite->out);
        put(rewrite, is_wall ? span_of("1") : has_symbol ? row.symbol : span_of(" "));
        begun |= is_wall || has_symbol;
        if (has_symbol) has_more = row_read(&row);
    }
}

static void write_walls(Rewrite *rewrite, const Walls *walls) {
    const Line *rows = rewrite->source->rows;
    int height = walls->map->height;
    if (last_new_wall(walls, -1) >= -1) {
        cut(rewrite, (Span){rows[0].text.at, 0});
        write_row(rewrite, walls, -1);
        end_line(rewrite);
    }
    for (int y = 0; y < height; y++) {
        if (walls->left == 0 && last_new_wall(walls, y) < -1) continue;
        cut(rewrite, span_between(rows[y].text.at, span_end(span_trim(rows[y].text))));
        write_row(rewrite, walls, y);
    }
    if (last_new_wall(walls, height) >= -1) {
        cut(rewrite, (Span){span_end(rows[height - 1].text), 0});
        end_line(rewrite);
        write_row(rewrite, walls, height);
    }
}

static char *wall_up(Span text) {
    Rewrite rewrite;
    if (!rewrite_open(&rewrite, text)) return NULL;
    const Map *map = &rewrite.loaded->map;
    Walls walls = {.map = map, .marks = calloc((size_t)map->width + 2, (size_t)map->height + 2)};
    if (!walls.marks) return rewrite_close(&rewrite, false);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (is_hole(map, (Cell){x, y})) close_hole(&walls, (Cell){x, y});
    write_walls(&rewrite, &walls);
    free(walls.marks);
    return rewrite_close(&rewrite, true);
}

static bool leaks(const char *text) {
    LoadedMap *loaded = read_alone(span_of(text));
    bool open = !loaded || loaded->leak.count > 0 || loaded->diagnostics.arena.exhausted;
    map_unload(loaded);
    return open;
}

// A new wall can make a row of unknown symbols read as a key, and so open the row beside it.
char *repair_leaks(Span text) {
    char *mended = wall_up(text);
    for (int round = 1; mended && leaks(mended); round++) {
        char *again = round < MEND_ROUNDS ? wall_up(span_of(mended)) : NULL;
        free(mended);
        mended = again;
    }
    return mended;
}

static bool is_in_grid(const Map *map, Span symbol) {
    for (int i = 0; i < map->tile_count; i++)
        if (span_equal(span_of(map->tiles[i].symbol), symbol)) return true;
    return false;
}

// A line such as `#####`, which was taken for something else only because of the symbol that it starts with.
static bool is_lost_row(const Map *map, const Line *line, Span symbol) {
    Span rest = span_trim(line->text);
    if (line->kind == LINE_ROW || line->kind == LINE_KEY || !span_equal(span_take_character(&rest), symbol))
        return false;
    while (rest.length > 0) {
        Span next = span_take_character(&rest);
        if (!span_equal(next, symbol) && !span_find(next, "01NSEW\t") && !is_in_grid(map, next)) return false;
    }
    return true;
}

typedef struct {
    const char *header_end; // the start of the line after the last key above the grid
    const char *top;        // the start of the grid, lost rows and all
    bool has_lost_rows;
} Outline;

static Outline outline(const Rewrite *rewrite, Span symbol) {
    LineReader reader = line_reader(rewrite->source->text);
    Outline found = {.header_end = reader.rest.at};
    bool begun = false;
    for (Line line; line_read(&reader, &line) && line.kind != LINE_MAP;) {
        bool lost = is_lost_row(&rewrite->loaded->map, &line, symbol);
        if (!begun && line.kind == LINE_KEY) found.header_end = reader.rest.at;
        if (!begun && !lost && line.kind != LINE_ROW) found.top = NULL, found.has_lost_rows = false;
        if (!found.top && (lost || line.kind == LINE_ROW)) found.top = line.text.at;
        found.has_lost_rows |= lost;
        begun |= line.kind == LINE_ROW;
    }
    found.has_lost_rows &= !rewrite->source->map_line.number;
    return found;
}

static void write_definition(Rewrite *rewrite, const char *symbol, const char *meaning) {
    fprintf(rewrite->out, "DEF %s %s", symbol, meaning);
}

// After `MAP` every line is a row, so keys and comments from within and below the grid move above it.
static void write_with_map_line(Rewrite *rewrite, const char *top, Span symbol) {
    cut(rewrite, span_between(top, span_end(rewrite->source->text)));
    for (int pass = 0; pass < 2; pass++) {
        LineReader reader = line_reader(rewrite->source->text);
        for (Line line; line_read(&reader, &line);) {
            bool is_row = line.kind == LINE_ROW || line.kind == LINE_BLANK ||
                          is_lost_row(&rewrite->loaded->map, &line, symbol);
            if (line.text.at < top || is_row != (pass == 1)) continue;
            put(rewrite, line.text);
            end_line(rewrite);
        }
        if (pass == 0) fprintf(rewrite->out, "MAP%s", rewrite->source->newline);
    }
}

char *define_symbol(Span text, const char *symbol, const char *meaning) {
    Span character = span_of(symbol);
    bool is_symbol = character.length > 0 && span_character_length(character) == character.length;
    Rewrite rewrite;
    if (!is_symbol || strpbrk(symbol, " \t\r\n") || strpbrk(meaning, "\r\n") || !rewrite_open(&rewrite, text))
        return NULL;
    for (int i = 0; i < rewrite.source->legend_count; i++) {
        if (!span_equal(legend_symbol(&rewrite.source->legend[i]), character)) continue;
        cut(&rewrite, rewrite.source->legend[i].text);
        write_definition(&rewrite, symbol, meaning);
        return rewrite_close(&rewrite, true);
    }
    Outline found = outline(&rewrite, character);
    cut(&rewrite, (Span){found.header_end, 0});
    write_definition(&rewrite, symbol, meaning);
    end_line(&rewrite);
    if (found.has_lost_rows) write_with_map_line(&rewrite, found.top, character);
    return rewrite_close(&rewrite, true);
}
