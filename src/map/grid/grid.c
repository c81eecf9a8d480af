// From rows of text to cells, with all that can be wrong with them.
#include "base/numbers.h"
#include "files/file.h"
#include "map/grid/padded_grid.h"
#include "map/syntax/diagnostic_kinds.h"

#include <string.h>

static const char *const SIDES[] = {"above it", "to its right", "below it", "to its left"};

static TextLocation place_at(const Reader *reader, const PaddedGrid *grid, int index) {
    return source_cell_location(reader->source, padded_cell(grid, index));
}

// `ascii_tiles` holds the tiles of the ASCII symbols that have been seen and need no bookkeeping: the fast
// path.
static void read_row(Reader *reader, PaddedGrid *grid, int y, uint8_t ascii_tiles[256]) {
    uint8_t *cells = grid->cells + padded_index(grid, (Cell){0, y});
    RowReader row = row_reader(reader->source, y);
    for (int end = 0; row_read(&row);) {
        // Spaces at the start of a row are outside already.
        if (end > 0 && row.x > end) {
            memset(cells + end, SPACE_TILE, (size_t)(row.x - end));
            grid->has_spaces = true;
        }
        int tile = symbol_tile(reader, row.symbol);
        TileInfo *info = &reader->tile_info[tile];
        if (info->uses++ == 0) info->first = (Cell){row.x, y};
        if (info->is_start && !grid->start) grid->start = padded_index(grid, (Cell){row.x, y});
        if (!info->is_start && !info->is_unknown && (unsigned char)*row.symbol.at < 0x80)
            ascii_tiles[(unsigned char)*row.symbol.at] = (uint8_t)tile;
        cells[row.x] = (uint8_t)tile;

        const unsigned char *text = (const unsigned char *)row.rest.at;
        int run = 0, length = row.rest.length;
        for (uint8_t *next = cells + row.x + 1; run < length && ascii_tiles[text[run]]; run++)
            next[run] = ascii_tiles[text[run]];
        row.rest = span_skip(row.rest, run);
        row.column += run;
        end = row.x + 1 + run;
    }
}

typedef enum { GRID_FILLED, TOO_WIDE, NO_MEMORY } GridStatus;

static GridStatus fill_grid(Reader *reader, PaddedGrid *grid, int tab_stop) {
    Source *source = reader->source;
    padded_grid_free(grid);
    source->tab_stop = tab_stop;
    int widest, width = source_width(source, &widest);
    if (width > MAP_SIDE_LIMIT) return TOO_WIDE;
    if (!padded_grid_init(grid, width, source->row_count)) return NO_MEMORY;
    for (int i = 0; i < reader->map->tile_count; i++) reader->tile_info[i].uses = 0;
    uint8_t ascii_tiles[256] = {0};
    for (int y = 0; y < source->row_count; y++) read_row(reader, grid, y, ascii_tiles);
    return padded_grid_find_leak(grid, reader) ? GRID_FILLED : NO_MEMORY;
}

static GridStatus fill_grid_with_best_tab_stop(Reader *reader, PaddedGrid *grid) {
    GridStatus status = fill_grid(reader, grid, 4);
    if (status != GRID_FILLED || !grid->hole || !reader->source->has_tabs || reader->source->separated)
        return status;
    if (fill_grid(reader, grid, 8) == GRID_FILLED && !grid->hole) return GRID_FILLED;
    return fill_grid(reader, grid, 4);
}

static void report_too_wide(Reader *reader) {
    int widest = 0;
    source_width(reader->source, &widest);
    diagnose(reader->diagnostics, &PAST_LIMIT,
             source_cell_location(reader->source, (Cell){MAP_SIDE_LIMIT, widest}),
             "this row is too long; the limit is %d cells", MAP_SIDE_LIMIT);
}

static void report_extra_starts(Reader *reader, const PaddedGrid *grid) {
    TextLocation first = place_at(reader, grid, grid->start);
    int column = location_column(first);
    for (int index = grid->start + 1; index < (grid->height + 1) * grid->stride; index++)
        if (reader->tile_info[grid->cells[index]].is_start &&
            !diagnostics_fold(reader->diagnostics, &EXTRA_START))
            diagnose(reader->diagnostics, &EXTRA_START, place_at(reader, grid, index),
                     "`%s` is a second start, after the one on line %d, column %d; keep one and turn the "
                     "rest into `0`",
                     reader->map->tiles[grid->cells[index]].symbol, first.line, column);
}

static void read_start(Reader *reader, const PaddedGrid *grid) {
    if (!grid->start) {
        const Line *row = &reader->source->rows[0];
        diagnose(reader->diagnostics, &NO_START, line_location(row, span_trim(row->text)),
                 "the grid has no start; put `N`, `S`, `E` or `W` where the player begins");
        return;
    }
    reader->loaded->has_start = true;
    reader->map->start = padded_cell(grid, grid->start);
    reader->map->facing = reader->map->tiles[grid->cells[grid->start]].facing;
    int starts = 0;
    for (int i = 0; i < reader->map->tile_count; i++)
        starts += reader->tile_info[i].is_start ? reader->tile_info[i].uses : 0;
    if (starts > 1) report_extra_starts(reader, grid);
}

// The symbol that one which looks much the same may stand for, or NULL.
static const char *suggest_symbol(const Reader *reader, const char *symbol) {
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

static void report_unknown_symbol(Reader *reader, const TileInfo *info, const char *symbol,
                                  TextLocation place) {
    if (span_is_unprintable(span_of(symbol))) {
        diagnose(reader->diagnostics, &UNKNOWN_SYMBOL, place,
                 "the byte 0x%02x is no printable character; remove it, or save the file as UTF-8",
                 (unsigned char)*symbol);
        return;
    }
    const char *suggestion = suggest_symbol(reader, symbol);
    diagnose(
        reader->diagnostics, &UNKNOWN_SYMBOL, place,
        "the symbol `%s` is unknown, so it is %s; %s%s%sgive it a meaning with a line such as `DEF %s wall`",
        symbol, info->as_wall ? "a wall at the edge and a marker inside" : "shown as a marker",
        suggestion ? "did you mean " : "", suggestion ? suggestion : "", suggestion ? "? If not, " : "",
        symbol);
}

static void report_symbols(Reader *reader) {
    LoadedMap *loaded = reader->loaded;
    for (int i = RESERVED_TILES; i < reader->map->tile_count; i++) {
        const TileInfo *info = &reader->tile_info[i];
        const char *symbol = reader->map->tiles[i].symbol;
        loaded->symbols[i].in_grid = info->uses > 0;
        if (!info->uses || (!symbol[1] && strchr("01NSEW", *symbol))) continue;
        TextLocation place = source_cell_location(reader->source, info->first);
        if (info->line && info->line->origin == ORIGIN_GUESS) {
            diagnose(
                reader->diagnostics, &GUESSED_SYMBOL, place,
                "the meaning of `%s` is guessed (%.*s); to say otherwise, write a line `DEF %s ...` in %s",
                symbol, QUOTED(info->line->comment), symbol, GAME_FILE);
            continue;
        }
        if (!info->is_unknown) {
            diagnose(reader->diagnostics, &EXTRA_SYMBOL, place,
                     "the 42 subject has no symbol `%s`, only `0`, `1`, `N`, `S`, `E` and `W`", symbol);
            if (reader->map->tiles[i].kind == TILE_ENEMY && !info->line)
                diagnose(
                    reader->diagnostics, &ASSUMED_ENEMY, place,
                    "`%s` is taken for an enemy, whose touch loses; if it is something else, say so with a "
                    "line such as `DEF %s decor PICTURE` or `DEF %s floor`",
                    symbol, symbol, symbol);
            continue;
        }
        UnknownSymbol *unknown = &loaded->unknown[loaded->unknown_count++];
        *unknown = (UnknownSymbol){.count = info->uses, .line = place.line};
        memcpy(unknown->symbol, symbol, sizeof unknown->symbol);
        report_unknown_symbol(reader, info, symbol, place);
    }
}

static void report_opening(Reader *reader, const PaddedGrid *grid, int index) {
    bool leaks = padded_grid_is_reached(grid, index);
    if (diagnostics_fold(reader->diagnostics, leaks ? &LEAK : &OPEN_FLOOR)) return;
    TextLocation place = place_at(reader, grid, index);
    const char *side = SIDES[padded_grid_open_side(grid, index)];
    if (index == grid->start)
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
                 grid->start ? ", though the player cannot reach it" : "");
}

// A door or a secret wall keeps its picture.
static uint8_t wall_in_place_of(Reader *reader, int tile) {
    Map *map = reader->map;
    TileKind kind = map->tiles[tile].kind;
    if ((kind == TILE_DOOR || kind == TILE_SECRET) && map->tile_count < MAP_TILE_LIMIT) {
        map->tiles[map->tile_count] = (Tile){.kind = TILE_WALL};
        reader->tile_info[map->tile_count] = reader->tile_info[PLAIN_WALL_TILE];
        memcpy(map->tiles[map->tile_count].symbol, map->tiles[tile].symbol, sizeof map->tiles[tile].symbol);
        return (uint8_t)map->tile_count++;
    }
    int one = symbol_tile(reader, span_of("1"));
    return map->tiles[one].kind == TILE_WALL ? (uint8_t)one : PLAIN_WALL_TILE;
}

static void resolve_edges(Reader *reader, PaddedGrid *grid) {
    if (grid->hole) report_opening(reader, grid, grid->hole);
    for (int edge = 0; (edge = padded_grid_next_edge(grid, edge));) {
        int tile = grid->cells[edge];
        TileInfo *info = &reader->tile_info[tile];
        if (info->stays_open && edge != grid->hole) report_opening(reader, grid, edge);
        if (info->stays_open || reader->map->tiles[tile].kind == TILE_WALL) continue;
        // A door in the outer wall is a common ornament. A sprite there leaves a hole in its author's
        // program.
        TileKind kind = reader->map->tiles[tile].kind;
        bool is_sprite = kind == TILE_DECOR || kind == TILE_ITEM || kind == TILE_ENEMY;
        if ((is_sprite || (info->line && info->line->origin != ORIGIN_GUESS)) &&
            !diagnostics_fold(reader->diagnostics, &WALLED_THING))
            diagnose(reader->diagnostics, &WALLED_THING, place_at(reader, grid, edge),
                     "`%s`%s touches the outside, so here it acts as a wall; put a wall %s",
                     reader->map->tiles[tile].symbol, is_sprite ? " is a sprite in the outer wall: it" : "",
                     SIDES[padded_grid_open_side(grid, edge)]);
        reader->loaded->symbols[tile].in_outer_wall++;
        if (!info->as_wall) info->as_wall = wall_in_place_of(reader, tile);
        grid->cells[edge] = info->as_wall;
    }
}

static void report_enclosed_spaces(Reader *reader, const PaddedGrid *grid) {
    const uint8_t *cells = grid->cells, *end = cells + (grid->height + 1) * grid->stride;
    for (const uint8_t *space = cells; (space = memchr(space, SPACE_TILE, (size_t)(end - space))); space++) {
        bool beside_floor = false;
        for (int way = 0; way < COMPASS_POINTS; way++) {
            int tile = space[padded_step(grid, (Compass)way)];
            beside_floor |= tile != SPACE_TILE && !tile_is_wall(&reader->map->tiles[tile]);
        }
        if (beside_floor && !diagnostics_fold(reader->diagnostics, &ENCLOSED_SPACE))
            diagnose(reader->diagnostics, &ENCLOSED_SPACE, place_at(reader, grid, (int)(space - cells)),
                     "this space is inside the map, so it is floor; write `0` for floor or `1` for a wall");
    }
}

static int enemies_of(const Tile *tile) {
    return tile->kind == TILE_ENEMY ? 1 + tile->enemy_def.young : 0;
}

static int fixtures_of(const Tile *tile) {
    return tile->kind == TILE_DOOR || tile->kind == TILE_SECRET || tile->kind == TILE_ITEM;
}

static bool count_fits(Reader *reader, const PaddedGrid *grid, int (*count_of)(const Tile *), int limit,
                       const char *name) {
    int counts[MAP_TILE_LIMIT] = {0}, most = 0;
    for (int i = 0; i < reader->map->tile_count; i++) {
        if (reader->tile_info[i].uses) counts[i] = count_of(&reader->map->tiles[i]);
        most = int_max(most, counts[i]);
    }
    if (grid->width * grid->height * most <= limit) return true;
    for (int i = 0, count = 0, end = (grid->height + 1) * grid->stride; i < end; i++) {
        if ((count += counts[grid->cells[i]]) <= limit) continue;
        diagnose(reader->diagnostics, &PAST_LIMIT, place_at(reader, grid, i),
                 "here the map passes the limit of %d million %s", limit / 1000000, name);
        return false;
    }
    return true;
}

static bool things_fit(Reader *reader, const PaddedGrid *grid) {
    return count_fits(reader, grid, enemies_of, MAP_ENEMY_LIMIT, "enemies") &&
           count_fits(reader, grid, fixtures_of, MAP_FIXTURE_LIMIT, "doors, secret walls and items");
}

static bool store_cells(Reader *reader, const PaddedGrid *grid) {
    Map *map = reader->map;
    uint8_t *cells = ARENA_NEW(&map->arena, uint8_t, grid->width * grid->height);
    if (!cells) return false;
    for (int y = 0; y < grid->height; y++)
        memcpy(cells + y * grid->width, grid->cells + padded_index(grid, (Cell){0, y}), (size_t)grid->width);
    map->cells = map->grounds = cells;
    map->width = grid->width;
    map->height = grid->height;
    return !grid->hole || padded_grid_leak_path(grid, &reader->loaded->leak, &map->arena);
}

void grid_read(Reader *reader) {
    PaddedGrid grid = {0};
    // Edge cells turn into this tile, perhaps when there is no room left for it.
    symbol_tile(reader, span_of("1"));
    GridStatus status = fill_grid_with_best_tab_stop(reader, &grid);
    if (status == GRID_FILLED) {
        read_start(reader, &grid);
        resolve_edges(reader, &grid);
        report_symbols(reader);
        if (grid.has_spaces) report_enclosed_spaces(reader, &grid);
        // The editor shows even an unplayable grid, so one past a limit is not stored.
        if (things_fit(reader, &grid) && !store_cells(reader, &grid)) status = NO_MEMORY;
    }
    if (status == TOO_WIDE) report_too_wide(reader);
    if (status == NO_MEMORY) diagnose_out_of_memory(reader->diagnostics);
    padded_grid_free(&grid);
}
