// Once the grid and its heights are known: lists the tiles that fire or answer and their cells, and warns of
// tags with only one end.
#include "base/numbers.h"
#include "files/file.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"

#include <stdlib.h>

static bool is_wired(const Tile *tile) {
    const Wiring *wiring = &tile->wiring;
    return wiring->role == ROLE_RELAY || (tile->is_used && (wiring->cause || wiring_answers(wiring)));
}

// By symbol, so that the order of the legend's lines does not bear on play.
static void list_tiles(Map *map) {
    for (int i = 0; i < map->tile_count; i++) {
        if (!is_wired(&map->tiles[i])) continue;
        int at = map->wired_count++;
        for (; at > 0 && strcmp(map->tiles[map->wired[at - 1]].symbol, map->tiles[i].symbol) > 0; at--)
            map->wired[at] = map->wired[at - 1];
        map->wired[at] = (uint8_t)i;
    }
}

// A counting sort. Returns false past the limit.
static bool list_cells(Reader *reader) {
    Map *map = reader->map;
    int area = map->width * map->height, counts[MAP_TILE_LIMIT] = {0};
    bool is_listed[MAP_TILE_LIMIT] = {0};
    for (int i = 0; i < map->wired_count; i++) is_listed[map->wired[i]] = true;
    for (int i = 0, total = 0; i < area; i++) {
        if (!is_listed[map->cells[i]]) continue;
        counts[map->cells[i]]++;
        if (++total <= WIRED_CELL_LIMIT) continue;
        diagnose(reader->diagnostics, &PAST_LIMIT,
                 source_cell_location(reader->source, (Cell){i % map->width, i / map->width}),
                 "here the map passes the limit of %d cells that fire or answer a tag", WIRED_CELL_LIMIT);
        return false;
    }
    for (int i = 0; i < map->wired_count; i++) {
        map->tiles[map->wired[i]].wiring.first_cell = map->wired_cell_count;
        map->wired_cell_count += counts[map->wired[i]];
    }
    map->wired_cells = ARENA_NEW(&map->arena, Cell, map->wired_cell_count);
    for (int i = 0; i < area && !map->arena.exhausted; i++) {
        if (!is_listed[map->cells[i]]) continue;
        Wiring *wiring = &map->tiles[map->cells[i]].wiring;
        map->wired_cells[wiring->first_cell + wiring->cell_count++] = (Cell){i % map->width, i / map->width};
    }
    return !map->arena.exhausted;
}

static void measure_travel(const Map *map, Tile *tile) {
    Wiring *wiring = &tile->wiring;
    int longest = 0;
    for (int i = 0; i < wiring->cell_count; i++) {
        Height own = map_heights(map, tile_cells(map, tile)[i]).floor;
        longest = int_max(longest, abs(height_or(wiring->to, own) - height_or(wiring->from, own)));
    }
    wiring->travel_ticks = longest * TICKS_A_SECOND / wiring->speed + 1;
}

static void warn_of_tags(Reader *reader, const Tile *tile, const TagSet *own, const TagSet *other_end,
                         const DiagnosticKind *kind, const char *verb, const char *fault) {
    const Map *map = reader->map;
    const Line *line = reader->tile_info[tile - map->tiles].line;
    // A relay in game.cubcast need not have a use in every level.
    if (!tile->wiring.cell_count && line->origin != ORIGIN_MAP) return;
    TextLocation place = tile->wiring.cell_count
                             ? source_cell_location(reader->source, *tile_cells(map, tile))
                             : line_location(line, legend_symbol(line));
    for (int tag = 0; tag < map->tag_count; tag++)
        if (tags_have(own, tag) && !tags_have(other_end, tag))
            diagnose(reader->diagnostics, kind, place, "`%s` %s the tag `%s`, %s", tile->symbol, verb,
                     map->tags[tag], fault);
}

static void check_tags(Reader *reader) {
    const Map *map = reader->map;
    TagSet fired = {0}, answered = {0};
    for (int i = 0; i < map->wired_count; i++) {
        const Wiring *wiring = &map->tiles[map->wired[i]].wiring;
        tags_join(&fired, &wiring->fires);
        tags_join(&answered, &wiring->answers);
        tags_join(&answered, &wiring->resets);
    }
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *tile = &map->tiles[map->wired[i]];
        TagSet awaited = tile->wiring.answers;
        tags_join(&awaited, &tile->wiring.resets);
        warn_of_tags(reader, tile, &awaited, &fired, &UNFIRED_TAG, "waits for",
                     "which nothing in the grid fires; give a switch or a trigger `fires=` with it");
        warn_of_tags(reader, tile, &tile->wiring.fires, &answered, &UNANSWERED_TAG, "fires",
                     "which nothing in the grid answers; give a door or another thing `tag=` with it");
    }
}

void wiring_connect(Reader *reader) {
    Map *map = reader->map;
    if (!map->cells || map->arena.exhausted) return;
    list_tiles(map);
    if (map->wired_count == 0) return;
    if (!list_cells(reader)) {
        map->wired_count = 0;
        return;
    }
    for (int i = 0; i < map->wired_count; i++)
        if (map->tiles[map->wired[i]].moves) measure_travel(map, &map->tiles[map->wired[i]]);
    check_tags(reader);
}
