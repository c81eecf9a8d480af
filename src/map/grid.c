// From rows of text to cells, with all that can be wrong with them.
#include "map/board.h"
#include "map/findings.h"

#include <string.h>

static const char *const SIDES[] = {"above it", "to its right", "below it", "to its left"};

static Place place_at(const Reader *reader, const Board *board, int index) {
    return source_cell_place(reader->source, board_cell(board, index));
}

// `plain` holds the tiles of the ASCII symbols that have been seen and need no further notice.
static void read_row(Reader *reader, Board *board, int y, uint8_t plain[256]) {
    uint8_t *cells = board->cells + board_index(board, (Cell){0, y});
    RowReader row = row_reader(reader->source, y);
    for (int end = 0; row_read(&row);) {
        // Spaces at the start of a row are outside already.
        if (end > 0 && row.x > end) {
            memset(cells + end, SPACE_TILE, (size_t)(row.x - end));
            board->has_spaces = true;
        }
        int tile = symbol_tile(reader, row.symbol);
        TileNotes *notes = &reader->notes[tile];
        if (notes->uses++ == 0) notes->first = (Cell){row.x, y};
        if (notes->is_start && !board->start) board->start = board_index(board, (Cell){row.x, y});
        if (!notes->is_start && !notes->is_unknown && (unsigned char)*row.symbol.at < 0x80)
            plain[(unsigned char)*row.symbol.at] = (uint8_t)tile;
        cells[row.x] = (uint8_t)tile;

        const unsigned char *text = (const unsigned char *)row.rest.at;
        int run = 0, length = row.rest.length;
        for (uint8_t *next = cells + row.x + 1; run < length && plain[text[run]]; run++)
            next[run] = plain[text[run]];
        row.rest = span_skip(row.rest, run);
        row.column += run;
        end = row.x + 1 + run;
    }
}

typedef enum { LAID_OUT, TOO_WIDE, NO_MEMORY } Layout;

static Layout lay_out(Reader *reader, Board *board, int tab_stop) {
    Source *source = reader->source;
    board_close(board);
    source->tab_stop = tab_stop;
    int widest, width = source_width(source, &widest);
    if (width > MAP_SIDE_LIMIT) return TOO_WIDE;
    if (!board_open(board, width, source->row_count)) return NO_MEMORY;
    for (int i = 0; i < reader->map->tile_count; i++) reader->notes[i].uses = 0;
    uint8_t plain[256] = {0};
    for (int y = 0; y < source->row_count; y++) read_row(reader, board, y, plain);
    return board_enclose(board, reader) ? LAID_OUT : NO_MEMORY;
}

static Layout lay_out_with_best_tabs(Reader *reader, Board *board) {
    Layout layout = lay_out(reader, board, 4);
    if (layout != LAID_OUT || !board->hole || !reader->source->has_tabs || reader->source->separated)
        return layout;
    if (lay_out(reader, board, 8) == LAID_OUT && !board->hole) return LAID_OUT;
    return lay_out(reader, board, 4);
}

static void report_too_wide(Reader *reader) {
    int widest = 0;
    source_width(reader->source, &widest);
    diagnose(reader->diagnostics, &PAST_LIMIT,
             source_cell_place(reader->source, (Cell){MAP_SIDE_LIMIT, widest}),
             "this row is too long; the limit is %d cells", MAP_SIDE_LIMIT);
}

static void report_extra_starts(Reader *reader, const Board *board) {
    Place first = place_at(reader, board, board->start);
    int column = place_column(first);
    for (int index = board->start + 1; index < (board->height + 1) * board->stride; index++)
        if (reader->notes[board->cells[index]].is_start &&
            !diagnostics_fold(reader->diagnostics, &EXTRA_START))
            diagnose(reader->diagnostics, &EXTRA_START, place_at(reader, board, index),
                     "`%s` is a second start, after the one on line %d, column %d; keep one and turn the "
                     "rest into `0`",
                     reader->map->tiles[board->cells[index]].symbol, first.line, column);
}

static void read_start(Reader *reader, const Board *board) {
    if (!board->start) {
        const Line *row = &reader->source->rows[0];
        diagnose(reader->diagnostics, &NO_START, line_place(row, span_trim(row->text)),
                 "the grid has no start; put `N`, `S`, `E` or `W` where the player begins");
        return;
    }
    reader->loaded->has_start = true;
    reader->map->start = board_cell(board, board->start);
    reader->map->facing = reader->map->tiles[board->cells[board->start]].facing;
    int starts = 0;
    for (int i = 0; i < reader->map->tile_count; i++)
        starts += reader->notes[i].is_start ? reader->notes[i].uses : 0;
    if (starts > 1) report_extra_starts(reader, board);
}

// The symbol that one which looks much the same may stand for, or NULL.
static const char *symbol_meant_by(const Reader *reader, const char *symbol) {
    if (symbol[1]) return NULL;
    if (*symbol == 'O' || *symbol == 'o') return "the digit `0`";
    if (*symbol == 'I' || *symbol == 'l') return "the digit `1`";
    if (reader->loaded->has_start) return NULL;
    switch (*symbol) {
    case 'n': return "the start, `N`";
    case 's': return "the start, `S`";
    case 'e': return "the start, `E`";
    case 'w': return "the start, `W`";
    default: return NULL;
    }
}

static void report_unknown_symbol(Reader *reader, const TileNotes *notes, const char *symbol, Place place) {
    if (span_is_unprintable(span_of(symbol))) {
        diagnose(reader->diagnostics, &UNKNOWN_SYMBOL, place,
                 "the byte 0x%02x is no printable character; remove it, or save the file as UTF-8",
                 (unsigned char)*symbol);
        return;
    }
    const char *meant = symbol_meant_by(reader, symbol);
    diagnose(
        reader->diagnostics, &UNKNOWN_SYMBOL, place,
        "the symbol `%s` is unknown, so it is %s; %s%s%sgive it a meaning with a line such as `DEF %s wall`",
        symbol, notes->as_wall ? "a wall at the edge and a marker inside" : "shown as a marker",
        meant ? "did you mean " : "", meant ? meant : "", meant ? "? If not, " : "", symbol);
}

static void report_symbols(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    for (int i = RESERVED_TILES; i < reader->map->tile_count; i++) {
        const TileNotes *notes = &reader->notes[i];
        const char *symbol = reader->map->tiles[i].symbol;
        if (!notes->uses || (!symbol[1] && strchr("01NSEW", *symbol))) continue;
        Place place = source_cell_place(reader->source, notes->first);
        if (!notes->is_unknown) {
            diagnose(reader->diagnostics, &EXTRA_SYMBOL, place,
                     "the 42 subject has no symbol `%s`, only `0`, `1`, `N`, `S`, `E` and `W`", symbol);
            continue;
        }
        UnknownSymbol *unknown = &loaded->unknown[loaded->unknown_count++];
        *unknown = (UnknownSymbol){.count = notes->uses, .line = place.line};
        memcpy(unknown->symbol, symbol, sizeof unknown->symbol);
        report_unknown_symbol(reader, notes, symbol, place);
    }
}

static void report_opening(Reader *reader, const Board *board, int index) {
    bool leaks = board->trail && board->trail[index];
    if (diagnostics_fold(reader->diagnostics, leaks ? &LEAK : &OPEN_FLOOR)) return;
    Place place = place_at(reader, board, index);
    const char *side = SIDES[board_open_side(board, index)];
    if (index == board->start)
        diagnose(reader->diagnostics, &LEAK, place,
                 "the map leaks: the start has no wall %s; move it inside, or put a `1` there", side);
    else if (leaks)
        diagnose(
            reader->diagnostics, &LEAK, place,
            "the map leaks: the player can reach this cell, and it has no wall %s; close the gap with a `1`",
            side);
    else
        diagnose(reader->diagnostics, &OPEN_FLOOR, place,
                 "this floor has no wall %s%s; close the gap with a `1`", side,
                 board->start ? ", though the player cannot reach it" : "");
}

// A door or a secret wall keeps its looks.
static uint8_t wall_in_place_of(Reader *reader, int tile) {
    Map *map = reader->map;
    TileKind kind = map->tiles[tile].kind;
    if ((kind == TILE_DOOR || kind == TILE_SECRET) && map->tile_count < MAP_TILE_LIMIT) {
        map->tiles[map->tile_count] = (Tile){.kind = TILE_WALL};
        memcpy(map->tiles[map->tile_count].symbol, map->tiles[tile].symbol, sizeof map->tiles[tile].symbol);
        return (uint8_t)map->tile_count++;
    }
    int one = symbol_tile(reader, span_of("1"));
    return map->tiles[one].kind == TILE_WALL ? (uint8_t)one : PLAIN_WALL_TILE;
}

static void settle_edges(Reader *reader, Board *board) {
    if (board->hole) report_opening(reader, board, board->hole);
    for (int edge = 0; (edge = board_next_edge(board, edge));) {
        int tile = board->cells[edge];
        TileNotes *notes = &reader->notes[tile];
        if (notes->stays_open && edge != board->hole) report_opening(reader, board, edge);
        if (notes->stays_open || reader->map->tiles[tile].kind == TILE_WALL) continue;
        if (notes->line && !diagnostics_fold(reader->diagnostics, &WALLED_THING))
            diagnose(reader->diagnostics, &WALLED_THING, place_at(reader, board, edge),
                     "`%s` touches the outside, so here it acts as a wall; put a wall %s",
                     reader->map->tiles[tile].symbol, SIDES[board_open_side(board, edge)]);
        if (!notes->as_wall) notes->as_wall = wall_in_place_of(reader, tile);
        board->cells[edge] = notes->as_wall;
    }
}

static void report_enclosed_spaces(Reader *reader, const Board *board) {
    const uint8_t *cells = board->cells, *end = cells + (board->height + 1) * board->stride;
    for (const uint8_t *space = cells; (space = memchr(space, SPACE_TILE, (size_t)(end - space))); space++) {
        bool beside_floor = false;
        for (int way = 0; way < COMPASS_POINTS; way++) {
            int tile = space[board_step(board, (Compass)way)];
            beside_floor |= tile != SPACE_TILE && !tile_is_wall(&reader->map->tiles[tile]);
        }
        if (beside_floor && !diagnostics_fold(reader->diagnostics, &ENCLOSED_SPACE))
            diagnose(reader->diagnostics, &ENCLOSED_SPACE, place_at(reader, board, (int)(space - cells)),
                     "this space is inside the map, so it is floor; write `0` for floor or `1` for a wall");
    }
}

static bool keep(Reader *reader, const Board *board) {
    Map *map = reader->map;
    uint8_t *cells = ARENA_NEW(&map->arena, uint8_t, board->width * board->height);
    if (!cells) return false;
    for (int y = 0; y < board->height; y++)
        memcpy(cells + y * board->width, board->cells + board_index(board, (Cell){0, y}),
               (size_t)board->width);
    map->cells = map->grounds = cells;
    map->width = board->width;
    map->height = board->height;
    return !board->hole || board_trace_leak(board, &reader->loaded->leak, &map->arena);
}

void grid_read(Reader *reader) {
    Board board = {0};
    // Edge cells turn into this tile, perhaps when there is no room left for it.
    symbol_tile(reader, span_of("1"));
    Layout layout = lay_out_with_best_tabs(reader, &board);
    if (layout == LAID_OUT) {
        read_start(reader, &board);
        settle_edges(reader, &board);
        report_symbols(reader);
        if (board.has_spaces) report_enclosed_spaces(reader, &board);
        if (!keep(reader, &board)) layout = NO_MEMORY;
    }
    if (layout == TOO_WIDE) report_too_wide(reader);
    if (layout == NO_MEMORY) diagnose_out_of_memory(reader->diagnostics);
    board_close(&board);
}
