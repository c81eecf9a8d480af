#include "edit/wire_ends.h"

#include "base/numbers.h"

#include <string.h>

// A patch of floor any larger is a room, and no platform.
enum { FLOOR_PATCH_LIMIT = 48, ANCHOR_LIMIT = 64 };

#define BIT(effect) (1u << (effect))

static bool is_plain_floor(const Tile *tile) {
    return tile->kind == TILE_FLOOR && !tile->wiring.role && tile->lamp.radius == 0 &&
           !wiring_answers(&tile->wiring);
}

static bool can_fire(const Tile *tile) {
    switch (tile->kind) {
    case TILE_WALL:
    case TILE_ITEM: return true;
    case TILE_ENEMY: return !tile->enemy_def.immortal || tile->enemy_def.is_prop;
    default:
        return tile->wiring.cause ||
               (tile->kind == TILE_FLOOR && !tile->wiring.role && tile->lamp.radius == 0);
    }
}

static unsigned effects_of(const Tile *tile) {
    const unsigned moves = BIT(EFFECT_MOVE_TO) | BIT(EFFECT_MOVE_FROM);
    Role role = tile->wiring.role;
    if (role == ROLE_RELAY || role == ROLE_ARRIVAL)
        return BIT(EFFECT_ANSWER) | (wiring_answers(&tile->wiring) ? BIT(EFFECT_WITH_OTHERS) : 0);
    if (wiring_answers(&tile->wiring))
        return BIT(EFFECT_ANSWER) | BIT(EFFECT_WITH_OTHERS) | BIT(EFFECT_RESET);
    unsigned light = tile->lamp.radius > 0 ? BIT(EFFECT_LIGHT_ON) | BIT(EFFECT_LIGHT_OFF) : 0;
    switch (tile->kind) {
    case TILE_DOOR: return BIT(EFFECT_ANSWER);
    case TILE_EXIT: return BIT(EFFECT_ANSWER) | BIT(EFFECT_APPEAR);
    case TILE_ENEMY:
        if (tile->enemy_def.blast_damage) return BIT(EFFECT_ANSWER);
        return BIT(EFFECT_APPEAR) | (tile->enemy_def.is_prop ? 0 : BIT(EFFECT_WAKE));
    case TILE_ITEM: return BIT(EFFECT_APPEAR);
    case TILE_DECOR: return light | (role || tile->solid ? 0 : BIT(EFFECT_APPEAR));
    case TILE_FLOOR:
        if (tile->wiring.hurts) return BIT(EFFECT_ANSWER) | moves;
        return light ? light : role ? moves : BIT(EFFECT_RELAY + 1) - BIT(EFFECT_MOVE_TO);
    default: return light;
    }
}

typedef struct {
    const Map *map;
    Arena *arena;
    bool *seen; // for each of the map's cells
    Cell *cells;
    int count;
} Patch;

static void patch_add(Patch *patch, Cell cell) {
    patch->seen[cell.y * patch->map->width + cell.x] = true;
    patch->cells = ARENA_GROW(patch->arena, Cell, patch->cells, patch->count);
    if (patch->cells) patch->cells[patch->count++] = cell;
    if (!patch->cells) patch->count = 0;
}

static bool patch_has_seen(const Patch *patch, Cell cell) {
    return patch->seen[cell.y * patch->map->width + cell.x];
}

// A flood fill, which stops once it has passed the limit. Plain floor ends where its level does.
static void patch_fill(Patch *patch, Cell first, int limit) {
    const Map *map = patch->map;
    const Tile *tile = map_tile(map, first);
    patch->cells = NULL, patch->count = 0;
    patch_add(patch, first);
    for (int i = 0; i < patch->count && patch->count <= limit; i++)
        for (Compass way = NORTH; way < COMPASS_POINTS && patch->count; way++) {
            Cell next = cell_toward(patch->cells[i], way);
            if (map_tile(map, next) != tile || patch_has_seen(patch, next)) continue;
            if (!is_plain_floor(tile) || map_heights(map, next).floor == map_heights(map, first).floor)
                patch_add(patch, next);
        }
}

static Patch patch_begin(const Map *map, Arena *arena) {
    return (Patch){.map = map, .arena = arena, .seen = ARENA_NEW(arena, bool, (map->width * map->height))};
}

// Items go by their symbol, or the health beside a key would spring the key's trap too.
static bool is_alike(const Tile *a, const Tile *b) {
    if (a->kind == TILE_ITEM) return a == b;
    return a->kind == b->kind && a->wiring.role == b->wiring.role && effects_of(a) == effects_of(b) &&
           can_fire(a) == can_fire(b);
}

WireEnd wire_end(const Map *map, Cell cell, const Area *selection, Arena *arena) {
    const Tile *tile = map_tile(map, cell);
    if (tile->kind == TILE_OUTSIDE || cell_equal(cell, map->start)) return (WireEnd){0};
    Patch patch = patch_begin(map, arena);
    if (!patch.seen) return (WireEnd){0};
    bool is_selected = selection && area_has(*selection, cell) && tile->kind != TILE_WALL;
    bool is_ground =
        is_plain_floor(tile) && strcmp(tile->symbol, "0") == 0 && map_heights(map, cell).floor == 0;
    bool is_spread = tile->kind == TILE_DOOR || (tile->kind == TILE_FLOOR && !is_ground);
    int limit = is_selected || !is_spread ? 0 : is_plain_floor(tile) ? FLOOR_PATCH_LIMIT : WIRED_CELL_LIMIT;
    patch_fill(&patch, cell, limit);
    if (patch.count > limit) patch.count = 1;
    if (is_selected)
        FOR_CELLS (other, *selection)
            if (is_alike(map_tile(map, other), tile) && !cell_equal(other, cell) &&
                !cell_equal(other, map->start) && patch.count < WIRED_CELL_LIMIT)
                patch_add(&patch, other);
    return (WireEnd){patch.cells, patch.cells ? patch.count : 0, can_fire(tile), effects_of(tile)};
}

typedef struct {
    Cell cells[ANCHOR_LIMIT];
    int count;
} Anchors;

static int nearest(const Cell *cells, int count, Cell to) {
    int best = 0, least = 0;
    for (int i = 0; i < count; i++) {
        int x = cells[i].x - to.x, y = cells[i].y - to.y;
        if (i == 0 || x * x + y * y < least) best = i, least = x * x + y * y;
    }
    return best;
}

// Of each patch, the cell that is nearest to its centroid.
static void find_anchors(Patch *patch, const Tile *tile, Anchors *anchors) {
    const Cell *cells = tile_cells(patch->map, tile);
    for (int i = 0; i < tile->wiring.cell_count && anchors->count < ANCHOR_LIMIT; i++) {
        if (patch_has_seen(patch, cells[i])) continue;
        patch_fill(patch, cells[i],
                   tile->kind == TILE_FLOOR || tile->kind == TILE_DOOR ? WIRED_CELL_LIMIT : 0);
        if (patch->count == 0) return;
        Cell sum = {patch->count / 2, patch->count / 2};
        for (int j = 0; j < patch->count; j++) sum.x += patch->cells[j].x, sum.y += patch->cells[j].y;
        Cell centroid = {sum.x / patch->count, sum.y / patch->count};
        anchors->cells[anchors->count++] = patch->cells[nearest(patch->cells, patch->count, centroid)];
    }
}

static void add_lines(Wire wire, const Anchors *causes, const Anchors *effects, Wire *wires, int *count) {
    bool is_reached[ANCHOR_LIMIT] = {0};
    for (int i = 0; i < causes->count + effects->count && *count < WIRE_LIMIT; i++) {
        int to = i - causes->count;
        if (to >= 0 && is_reached[to]) continue;
        wire.from = causes->cells[to < 0 ? i : nearest(causes->cells, causes->count, effects->cells[to])];
        if (to < 0) to = nearest(effects->cells, effects->count, wire.from);
        is_reached[to] = true;
        wire.to = effects->cells[to];
        wires[(*count)++] = wire;
    }
}

Wire *wires_list(const Map *map, Arena *arena, int *count) {
    *count = 0;
    if (map->wired_count == 0) return NULL;
    Patch patch = patch_begin(map, arena);
    Anchors *anchors = ARENA_NEW(arena, Anchors, map->wired_count);
    Wire *wires = ARENA_NEW(arena, Wire, WIRE_LIMIT);
    if (arena->exhausted) return NULL;
    for (int i = 0, unplaced = 0; i < map->wired_count; i++) {
        find_anchors(&patch, &map->tiles[map->wired[i]], &anchors[i]);
        if (anchors[i].count == 0) anchors[i].cells[anchors[i].count++] = (Cell){2 * unplaced++, -2};
    }
    for (int from = 0; from < map->wired_count; from++)
        for (int to = 0; to < map->wired_count; to++) {
            const Tile *cause = &map->tiles[map->wired[from]], *effect = &map->tiles[map->wired[to]];
            bool resets = tags_meet(&cause->wiring.fires, &effect->wiring.resets);
            Wire wire = {.cause = cause->symbol, .effect = effect->symbol, .resets = resets};
            if (resets || tags_meet(&cause->wiring.fires, &effect->wiring.answers))
                add_lines(wire, &anchors[from], &anchors[to], wires, count);
        }
    return wires;
}
