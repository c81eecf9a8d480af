// Which tile each grid symbol stands for.
#include "map/reader/reader.h"

#include <string.h>

// Unknown symbols past this many tiles share one marker, which leaves room for those that mean something.
enum { UNKNOWN_TILE_LIMIT = MAP_TILE_LIMIT - 16 };

static int add_tile(Reader *reader, Span symbol, TileKind kind) {
    int index = reader->map->tile_count++;
    Tile *tile = &reader->map->tiles[index];
    *tile = (Tile){.kind = kind,
                   .facing = SOUTH,
                   .wiring = {.to = HEIGHT_NONE, .from = HEIGHT_NONE, .speed = HEIGHT_ONE}};
    if (kind == TILE_ENEMY) tile_make_enemy(tile, ENEMY_WANDERER);
    memcpy(tile->symbol, symbol.at, (size_t)symbol.length);
    reader->tile_info[index] =
        (TileInfo){.first = {-1, -1}, .level = HEIGHT_NONE, .roof = HEIGHT_NONE, .height = HEIGHT_NONE};
    return index;
}

void symbols_begin(Reader *reader) {
    add_tile(reader, span_of(" "), TILE_OUTSIDE);
    add_tile(reader, span_of("1"), TILE_WALL);
    add_tile(reader, span_of(" "), TILE_FLOOR);
    add_tile(reader, span_of("?"), TILE_MARKER);
}

static uint8_t *slot_of(Reader *reader, Span symbol) {
    uint32_t hash = 0;
    for (int i = 0; i < symbol.length; i++) hash = (hash + (unsigned char)symbol.at[i]) * 0x9e3779b1u;
    for (uint32_t i = hash >> 16;; i++) {
        uint8_t *slot = &reader->symbol_slots[i % SYMBOL_SLOTS];
        if (!*slot || span_equal(span_of(reader->map->tiles[*slot].symbol), symbol)) return slot;
    }
}

int symbol_define(Reader *reader, Span symbol, TileKind kind) {
    int index = add_tile(reader, symbol, kind);
    *slot_of(reader, symbol) = (uint8_t)index;
    reader->tile_info[index].stays_open =
        kind == TILE_FLOOR && symbol.length == 1 && strchr("0NSEW", *symbol.at);
    return index;
}

Tile *symbols_add_spare(Reader *reader, ItemKind kind) {
    Tile *tile = &reader->map->tiles[add_tile(reader, span_of(" "), TILE_ITEM)];
    tile_make_item(tile, kind);
    tile->is_used = true;
    reader->map->spare_count++;
    return tile;
}

static TileKind default_kind(const Reader *reader, Span symbol) {
    switch (symbol.length == 1 ? *symbol.at : 0) {
    case '1': return TILE_WALL;
    case '0':
    case 'N':
    case 'S':
    case 'E':
    case 'W': return TILE_FLOOR;
    case 'D': return TILE_DOOR;
    case 'P': return TILE_ENEMY;
    case 'G': return TILE_ITEM;
    case '2': return layers_key(reader->layers, HEADER_S) ? TILE_DECOR : TILE_MARKER;
    default: return TILE_MARKER;
    }
}

int symbol_tile(Reader *reader, Span symbol) {
    int index = *slot_of(reader, symbol);
    if (index) return index;
    TileKind kind = default_kind(reader, symbol);
    if (kind == TILE_MARKER && reader->map->tile_count >= UNKNOWN_TILE_LIMIT) return OVERFLOW_TILE;
    index = symbol_define(reader, symbol, kind);
    TileInfo *info = &reader->tile_info[index];
    info->is_unknown = kind == TILE_MARKER;
    info->is_ground = *symbol.at == '0';
    info->is_start = kind == TILE_FLOOR && !info->is_ground;
    if (info->is_start) reader->map->tiles[index].facing = (Compass)word_find(FACING_WORDS, symbol)->value;
    return index;
}
