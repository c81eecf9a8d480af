#include "edit/paste.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    MapBuffer *buffer;
    Paste paste;
    int start;                           // its index in the grid, or 0
    const char *meanings[UINT8_MAX + 1]; // of the clip's symbols, with their tags for this map
    Entry *entries[UINT8_MAX + 1];       // that they become
} Pasting;

static Area grown(Area area) {
    return (Area){{area.corner.x - 1, area.corner.y - 1}, area.width + 2, area.height + 2};
}

static int index_of(const MapBuffer *buffer, Cell cell) {
    return grid_buffer_index(&buffer->grid, cell);
}

static bool is_plain_floor(MapBuffer *buffer, int index) {
    const Entry *entry = map_buffer_at(buffer, index);
    return entry->kind == DEF_FLOOR && !entry_is_wired(entry);
}

// A cell with its paint.
typedef struct {
    Entry *entry;
    Paint paints[HEIGHT_LAYERS];
} Ground;

static void put(MapBuffer *buffer, int index, Entry *entry, const Paint paints[HEIGHT_LAYERS]) {
    map_buffer_set(buffer, index, entry);
    for (HeightLayer layer = 0; layer < HEIGHT_LAYERS; layer++)
        layer_buffer_set(&buffer->grid, layer, index, paints[layer]);
}

// Boyer and Moore's majority vote among the floors of an area that are not in `hole`.
static void vote_on_ground(MapBuffer *buffer, Area area, Area hole, Ground *winner) {
    int lead = 0;
    FOR_CELLS (cell, area) {
        int index = index_of(buffer, cell);
        if (area_has(hole, cell) || !is_plain_floor(buffer, index)) continue;
        Ground ground = {map_buffer_at(buffer, index), {0}};
        for (HeightLayer layer = 0; layer < HEIGHT_LAYERS; layer++)
            ground.paints[layer] = layer_buffer_get(&buffer->grid, layer, index);
        if (lead == 0) *winner = ground;
        bool agrees = ground.entry == winner->entry && !memcmp(ground.paints, winner->paints, HEIGHT_LAYERS);
        lead += agrees ? 1 : -1;
    }
}

static Ground ground_under(MapBuffer *buffer, Area area) {
    FOR_CELLS (cell, grown(area))
        if (map_is_outside(buffer->map, cell)) return (Ground){buffer->entries, {0}};
    Ground ground = {map_buffer_entry(buffer, '0'), {0}};
    vote_on_ground(buffer, area, (Area){0}, &ground);
    vote_on_ground(buffer, grown(area), area, &ground);
    return ground;
}

// 0 if the map has no floor.
static int nearest_floor(MapBuffer *buffer, int to) {
    int width = buffer->grid.width, nearest = 0, least = INT_MAX;
    for (int i = 0; i < width * buffer->grid.height; i++) {
        int distance = abs(i % width - to % width) + abs(i / width - to / width);
        if (distance < least && is_plain_floor(buffer, i)) nearest = i, least = distance;
    }
    return nearest;
}

// A start that no clip will bring back stays, or goes to the nearest floor if its own has gone.
static void take_out(Pasting *pasting, Area area) {
    MapBuffer *buffer = pasting->buffer;
    Entry *start = map_buffer_at(buffer, pasting->start);
    Ground ground = ground_under(buffer, area);
    FOR_CELLS (cell, area) put(buffer, index_of(buffer, cell), ground.entry, ground.paints);
    if (map_buffer_at(buffer, pasting->start) == start) return;
    if (pasting->paste.clip) {
        pasting->start = 0;
        return;
    }
    int floor = ground.entry->symbol ? 0 : nearest_floor(buffer, pasting->start);
    map_buffer_set(buffer, floor ? floor : pasting->start, start);
}

static void rename_tag(Pasting *pasting, Span old, Span new) {
    for (int i = 1; i < pasting->paste.clip->symbol_count; i++)
        pasting->meanings[i] = meaning_rename_tag(&pasting->buffer->arena, pasting->meanings[i], old, new);
}

static void rename_tags(Pasting *pasting) {
    MapBuffer *buffer = pasting->buffer;
    const GridClip *clip = pasting->paste.clip;
    Span own = span_of(""), in_grid = map_buffer_tags(buffer, true);
    for (int i = 1; i < clip->symbol_count; i++)
        own = tag_list_join(&buffer->arena, own, pasting->meanings[i]);
    Span taken = span_of(arena_text(&buffer->arena, "%s%s", map_buffer_tags(buffer, false).at, own.at));
    Span rest = pasting->paste.kind == PASTE_FOREIGN ? own : span_of(clip->inner_tags);
    for (Span tag; (tag = tag_list_take(&rest)).length > 0;)
        if (tag_list_has(in_grid, tag) && !tag_list_has(rest, tag))
            rename_tag(pasting, tag, tag_list_invent(&buffer->arena, &taken, tag));
}

// A line whose every cell is moved changes where it stands, so that turning does not lengthen the legend.
static void turn_lines(Pasting *pasting) {
    const GridClip *clip = pasting->paste.clip;
    for (int i = 1; i < clip->symbol_count; i++) {
        Entry *entry = map_buffer_entry(pasting->buffer, symbol_of(span_of(clip->symbols[i].symbol)));
        if (entry->is_own && entry->cells == 0 && !meaning_equal(entry->meaning, pasting->meanings[i]))
            entry_define(entry, pasting->meanings[i]);
    }
}

// What a symbol of the clip is in this map. `depth` ends a circle of symbols that name each other.
// NOLINTNEXTLINE(misc-no-recursion)
static Entry *resolve(Pasting *pasting, int index, int depth) {
    if (pasting->entries[index]) return pasting->entries[index];
    MapBuffer *buffer = pasting->buffer;
    const GridClip *clip = pasting->paste.clip;
    const char *meaning = pasting->meanings[index];
    for (int link = 0; link < LINK_OPTION_COUNT && depth < LINK_OPTION_COUNT; link++) {
        Span name = meaning_option(meaning, LINK_OPTIONS[link]);
        for (int i = 1; i < clip->symbol_count; i++)
            if (span_equal(name, span_of(clip->symbols[i].symbol)))
                meaning = meaning_with(&buffer->arena, meaning, LINK_OPTIONS[link],
                                       entry_symbol(buffer, resolve(pasting, i, depth + 1)));
    }
    bool has_line = clip->symbols[index].has_line;
    Symbol symbol = symbol_of(span_of(clip->symbols[index].symbol));
    Entry *same = has_line ? map_buffer_find(buffer, symbol) : map_buffer_entry(buffer, symbol);
    // Plain walls and floors take the look that this map gives them.
    bool is_plain = !has_line && (symbol == '0' || symbol == '1') && same->kind == meaning_kind(meaning);
    if (!is_plain && !(same && meaning_equal(same->meaning, meaning)))
        same = map_buffer_entry_for(buffer, symbol, meaning);
    return pasting->entries[index] = same;
}

static void put_in(Pasting *pasting, Area area) {
    MapBuffer *buffer = pasting->buffer;
    const GridClip *clip = pasting->paste.clip;
    Entry *floor = map_buffer_entry(buffer, '0');
    for (int i = 1; i < clip->symbol_count; i++) pasting->meanings[i] = clip->symbols[i].meaning;
    if (pasting->paste.kind == PASTE_MOVED)
        turn_lines(pasting);
    else
        rename_tags(pasting);
    for (int i = 1; i < clip->symbol_count; i++) {
        bool is_second_start = pasting->start && meaning_kind(pasting->meanings[i]) == DEF_START;
        if (is_second_start && pasting->paste.kind == PASTE_CUT) {
            map_buffer_set(buffer, pasting->start, floor);
            pasting->start = 0;
        } else if (is_second_start) {
            pasting->entries[i] = floor;
        }
        resolve(pasting, i, 0);
    }
    const ClipCell *from = clip->cells;
    FOR_CELLS (cell, area) {
        int index = index_of(buffer, cell);
        Entry *entry =
            index == pasting->start ? map_buffer_at(buffer, index) : pasting->entries[from->symbol];
        if (from->symbol) put(buffer, index, entry, from->paints);
        from++;
    }
}

// Any other kind is a wall where it touches the outside, and is meant to be.
static bool needs_walls(DefKind kind) {
    return kind != DEF_WALL && kind != DEF_DOOR && kind != DEF_SECRET && kind != DEF_GRATE &&
           kind != DEF_WINDOW && kind != DEF_MARKER && kind != DEF_SWITCH && kind != DEF_SIGN;
}

// A gap that has just been walled still counts, so that each cell along it gets its corners.
static void wall_in(MapBuffer *buffer, Area area) {
    const Symbol *symbols = buffer->grid.symbols;
    bool *is_new = ARENA_NEW(&buffer->arena, bool, (buffer->grid.width * buffer->grid.height));
    if (!is_new) return;
    FOR_CELLS (cell, area) {
        if (!needs_walls(map_buffer_at(buffer, index_of(buffer, cell))->kind)) continue;
        bool has_gap = false;
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            int next = index_of(buffer, cell_toward(cell, way));
            has_gap |= !symbols[next] || is_new[next];
        }
        if (!has_gap) continue;
        FOR_CELLS (near, grown((Area){cell, 1, 1})) {
            int next = index_of(buffer, near);
            if (symbols[next]) continue;
            is_new[next] = true;
            map_buffer_set(buffer, next, map_buffer_entry(buffer, '1'));
        }
    }
}

Edited paste(const LoadedMap *loaded, const Layers *inherited, Paste paste) {
    Area to = paste.clip ? (Area){paste.corner, paste.clip->width, paste.clip->height} : *paste.taken;
    Area from = paste.taken ? *paste.taken : to;
    Cell corners[] = {from.corner, area_last(from), to.corner, area_last(to)};
    MapBuffer *buffer = map_buffer_read(loaded, inherited, corners, 4);
    if (!buffer) return map_buffer_finish(NULL);
    Pasting pasting = {.buffer = buffer, .paste = paste};
    for (int i = 0; i < buffer->grid.width * buffer->grid.height && !pasting.start; i++)
        if (map_buffer_at(buffer, i)->kind == DEF_START) pasting.start = i;
    if (paste.taken) take_out(&pasting, from);
    if (paste.clip) put_in(&pasting, to);
    if (paste.taken) wall_in(buffer, grown(from));
    if (paste.clip) wall_in(buffer, to);
    return map_buffer_finish(buffer);
}
