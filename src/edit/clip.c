#include "edit/clip.h"

enum { CLIP_SYMBOL_LIMIT = 256 };

const char *const LINK_OPTIONS[LINK_OPTION_COUNT] = {"drop", "for"};

typedef struct {
    MapBuffer *buffer;
    GridClip *clip;
    Arena *arena;
    uint8_t indexes[ENTRY_LIMIT]; // in the clip
    int cells[ENTRY_LIMIT];       // in the rectangle
} Copy;

static bool is_unplaced_relay(const Entry *entry) {
    return entry->cells == 0 && entry->kind == DEF_RELAY;
}

// Takes along the symbols that it names, and the relays beyond the grid that it fires.
// NOLINTNEXTLINE(misc-no-recursion): each symbol is taken once
static uint8_t take_symbol(Copy *copy, const Entry *entry) {
    MapBuffer *buffer = copy->buffer;
    GridClip *clip = copy->clip;
    uint8_t *index = &copy->indexes[entry - buffer->entries];
    if (*index || !entry->symbol) return *index;
    if (clip->symbol_count == CLIP_SYMBOL_LIMIT) return buffer->problem = "too many symbols", 0;
    *index = (uint8_t)clip->symbol_count++;
    clip->symbols[*index] = (ClipSymbol){arena_printf(copy->arena, "%s", entry_symbol(buffer, entry)),
                                         arena_printf(copy->arena, "%s", entry->meaning), entry->has_line};
    for (int i = 0; i < LINK_OPTION_COUNT; i++) {
        const Entry *named = map_buffer_named(buffer, meaning_option(entry->meaning, LINK_OPTIONS[i]));
        if (named) take_symbol(copy, named);
    }
    for (Span fired = meaning_option(entry->meaning, "fires"), tag; (tag = tag_list_take(&fired)).length > 0;)
        FOR_ENTRIES (relay, buffer)
            if (is_unplaced_relay(relay) && tag_list_has(meaning_option(relay->meaning, "tag"), tag))
                take_symbol(copy, relay);
    return *index;
}

// Only a tag that is both fired and answered makes a whole wire.
static const char *list_inner_tags(const Copy *copy) {
    MapBuffer *buffer = copy->buffer;
    Span beyond = span_of("");
    const char *fired = "", *answered = "", *inner = "";
    FOR_ENTRIES (entry, buffer) {
        long index = entry - buffer->entries;
        if (entry->cells > copy->cells[index]) beyond = tag_list_join(&buffer->arena, beyond, entry->meaning);
        for (int i = 0; i < TAG_OPTION_COUNT && copy->indexes[index]; i++) {
            const char **list = i < FIRST_ANSWERING_OPTION ? &fired : &answered;
            Span tags = meaning_option(entry->meaning, TAG_OPTIONS[i]);
            if (tags.length > 0) *list = arena_text(&buffer->arena, "%s,%.*s", *list, SPAN_ARGS(tags));
        }
    }
    for (Span rest = span_of(fired), tag; (tag = tag_list_take(&rest)).length > 0;)
        if (tag_list_has(span_of(answered), tag) && !tag_list_has(beyond, tag))
            inner = arena_text(&buffer->arena, "%s,%.*s", inner, SPAN_ARGS(tag));
    return arena_text(copy->arena, "%s", inner);
}

bool clip_copy(GridClip *clip, const LoadedMap *loaded, Area area, Arena *arena) {
    MapBuffer *buffer = map_buffer_read(loaded, &loaded->layers, (Cell[]){area.corner, area_last(area)}, 2);
    if (!buffer) return false;
    *clip = (GridClip){area.width, area.height, ARENA_NEW(arena, ClipCell, (area.width * area.height)),
                       ARENA_NEW(arena, ClipSymbol, CLIP_SYMBOL_LIMIT), .symbol_count = 1};
    Copy copy = {.buffer = buffer, .clip = clip, .arena = arena};
    ClipCell *copied = clip->cells;
    if (!arena->exhausted) {
        clip->symbols[0] = (ClipSymbol){"", "", false};
        FOR_CELLS (cell, area) {
            int index = grid_buffer_index(&buffer->grid, cell);
            const Entry *entry = map_buffer_at(buffer, index);
            if (!entry->symbol && !map_is_outside(buffer->map, cell)) entry = map_buffer_entry(buffer, '0');
            copy.cells[entry - buffer->entries]++;
            for (HeightLayer layer = 0; layer < HEIGHT_LAYERS; layer++)
                copied->paints[layer] = layer_buffer_get(&buffer->grid, layer, index);
            copied++->symbol = take_symbol(&copy, entry);
        }
    }
    if (!arena->exhausted) clip->inner_tags = list_inner_tags(&copy);
    bool is_whole = !arena->exhausted && !buffer->arena.exhausted && !buffer->problem;
    map_buffer_free(buffer);
    return is_whole;
}

static Compass turn_facing(Compass facing, Turn turn) {
    static const Compass TURNED[][COMPASS_POINTS] = {
        [TURN_RIGHT] = {EAST, SOUTH, WEST, NORTH},
        [TURN_LEFT] = {WEST, NORTH, EAST, SOUTH},
        [TURN_MIRROR_X] = {NORTH, WEST, SOUTH, EAST},
        [TURN_MIRROR_Y] = {SOUTH, EAST, NORTH, WEST},
    };
    return TURNED[turn][facing];
}

static Cell turn_cell(const GridClip *clip, Cell cell, Turn turn) {
    Cell opposite = {clip->width - 1 - cell.x, clip->height - 1 - cell.y};
    switch (turn) {
    case TURN_RIGHT: return (Cell){opposite.y, cell.x};
    case TURN_LEFT: return (Cell){cell.y, opposite.x};
    case TURN_MIRROR_X: return (Cell){opposite.x, cell.y};
    default: return (Cell){cell.x, opposite.y};
    }
}

static ClipSymbol turn_symbol(ClipSymbol symbol, Turn turn, Arena *arena) {
    Compass facing = meaning_facing(symbol.meaning);
    // A plain `P` wanders off at once, and its author's own program would not know another symbol.
    bool is_plain_enemy = !symbol.has_line && meaning_kind(symbol.meaning) == DEF_ENEMY;
    if (facing != COMPASS_POINTS && !is_plain_enemy && turn_facing(facing, turn) != facing)
        symbol.meaning = meaning_with_facing(arena, symbol.meaning, turn_facing(facing, turn));
    return symbol;
}

GridClip clip_turn(const GridClip *clip, Turn turn, Arena *arena) {
    GridClip turned = *clip;
    if (turn == TURN_RIGHT || turn == TURN_LEFT) turned.width = clip->height, turned.height = clip->width;
    turned.cells = ARENA_NEW(arena, ClipCell, (clip->width * clip->height));
    turned.symbols = ARENA_NEW(arena, ClipSymbol, clip->symbol_count);
    if (arena->exhausted) return *clip;
    for (int i = 0; i < clip->width * clip->height; i++) {
        Cell to = turn_cell(clip, (Cell){i % clip->width, i / clip->width}, turn);
        turned.cells[to.y * turned.width + to.x] = clip->cells[i];
    }
    for (int i = 0; i < clip->symbol_count; i++)
        turned.symbols[i] = turn_symbol(clip->symbols[i], turn, arena);
    return turned;
}
