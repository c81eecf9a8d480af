#include "map/winnable/reach.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { NO_ROW = -1 };

bool index_list_add(IndexList *list, int index) {
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 64,
            *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (!items) return false;
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = index;
    return true;
}

static int index_of(const Map *map, const Tile *tile) {
    return (int)(tile - map->tiles);
}

static void note(Reach *reach, IndexList *list, Cell cell, ReachWay way) {
    reach->failed |= !index_list_add(list, (cell.y * MAP_SIDE_LIMIT + cell.x) * REACH_WAYS + (int)way);
}

static bool door_opens(const Reach *reach, const Tile *tile) {
    if (wiring_answers(&tile->wiring))
        return tile->wiring.starts_open || reach->changed[index_of(reach->map, tile)];
    return tile->key == KEY_NONE || reach->keys >> tile->key & 1;
}

bool reach_passes(const Reach *reach, Cell cell, ReachWay way) {
    const Map *map = reach->map;
    const Tile *tile = map_tile(map, cell);
    switch (tile->kind) {
    case TILE_OUTSIDE: return false;
    case TILE_DOOR: return door_opens(reach, tile);
    case TILE_GRATE: return way == BY_SHOT;
    case TILE_DECOR: return way == BY_SHOT || !tile->solid;
    case TILE_WALL:
        return way == BY_SHOT && map->has_relief &&
               map_heights(map, cell).floor < map->highest_floor + HEIGHT_ONE;
    case TILE_WINDOW: return way == BY_SHOT && map->has_relief && !heights_have_roof(map_heights(map, cell));
    default: return true;
    }
}

Levels reach_levels(const Reach *reach, Cell cell) {
    const Tile *tile = map_tile(reach->map, cell);
    CellHeights own = map_heights(reach->map, cell);
    int start = tile->moves ? heights_moved(own, tile, 0).floor : own.floor, end = start;
    if (tile->moves && reach->changed[index_of(reach->map, tile)])
        end = heights_moved(own, tile, (float)tile->wiring.travel_ticks).floor;
    return (Levels){int_min(start, end), int_max(start, end),
                    heights_have_roof(own) ? own.roof : 2 * HEIGHT_HIGHEST};
}

static bool levels_join(Levels from, Levels to) {
    return to.low - from.high <= HEIGHT_STEP &&
           int_min(from.roof, to.roof) - int_max(from.low, to.low) >= HEIGHT_BODY;
}

bool reach_climbs(const Reach *reach, Cell from, Cell to) {
    return !reach->map->has_relief || levels_join(reach_levels(reach, from), reach_levels(reach, to));
}

static void mark(Reach *reach, Cell cell, ReachWay way) {
    int index = cell.y * reach->map->width + cell.x;
    reach->marks[index] |= (uint8_t)(1 << way);
    reach->reached[way][reach->map->cells[index]] += !(reach->marks[index] & MARK_IN_PIT);
}

static void enter(Reach *reach, Cell cell, ReachWay way) {
    if (reach_has(reach, cell, way)) return;
    mark(reach, cell, way);
    note(reach, cell.y == reach->row ? &reach->ring : &reach->frontier, cell, way);
}

// If this cell may yet open or move, the flood then goes on from `from` again.
static void wait_for(Reach *reach, Cell cell, Cell from, ReachWay way) {
    const Tile *tile = map_tile(reach->map, cell);
    int index = index_of(reach->map, tile);
    if (tile->kind == TILE_DOOR ? !door_opens(reach, tile) : tile->moves && !reach->changed[index])
        note(reach, &reach->waiting[index], from, way);
}

// A little less than in play, since a leap need not follow the grid.
int leap_fall(int flown) {
    enum { FALL_IN_ONE_CELL = 100 };
    int half_cells = int_max(2 * flown - 1, 0); // a body reaches a quarter of a cell beyond each edge
    return FALL_IN_ONE_CELL * half_cells * half_cells / 4;
}

static void leap(Reach *reach, Cell from, Cell step) {
    int level = reach_levels(reach, from).high;
    Cell cell = from;
    for (int flown = 0; flown < LEAP_LIMIT; flown++) {
        cell = (Cell){cell.x + step.x, cell.y + step.y};
        wait_for(reach, cell, from, BY_FOOT);
        int feet = level - leap_fall(flown);
        if (!reach_passes(reach, cell, BY_FOOT)) return;
        Levels below = reach_levels(reach, cell);
        if (below.low > feet + (flown ? 0 : HEIGHT_STEP) || below.roof - below.low < HEIGHT_BODY) return;
        if (flown == 0 && !levels_join(reach_levels(reach, from), below)) return;
        enter(reach, cell, BY_FOOT);
        if (below.low >= feet) return;
    }
}

static bool is_pillar(const Map *map, Cell cell) {
    return map_tile(map, cell)->kind == TILE_DECOR && map_tile(map, cell)->solid;
}

// Between two round pillars there is room, and so there is over the corner of a lower floor.
static void go_across_corner(Reach *reach, Cell from, Cell step) {
    Cell sides[] = {{from.x + step.x, from.y}, {from.x, from.y + step.y}}, to = {sides[0].x, sides[1].y};
    if (is_pillar(reach->map, sides[0]) && is_pillar(reach->map, sides[1])) {
        wait_for(reach, to, from, BY_FOOT);
        if (reach_passes(reach, to, BY_FOOT) && reach_climbs(reach, from, to)) enter(reach, to, BY_FOOT);
    }
    for (int i = 0; i < 2 && reach->map->has_relief; i++)
        if (reach_passes(reach, sides[i], BY_FOOT) && reach_climbs(reach, from, sides[i])) {
            leap(reach, from, step);
            return;
        }
}

static void spread(Reach *reach, Cell from, ReachWay way) {
    const Map *map = reach->map;
    bool has_heights = way == BY_FOOT && map->has_relief, is_by_pillar = false;
    if (has_heights) wait_for(reach, from, from, way);
    for (Compass side = NORTH; side < COMPASS_POINTS; side++) {
        Cell to = cell_toward(from, side);
        if (!has_heights && reach_has(reach, to, way)) continue;
        if (reach_passes(reach, to, way)) {
            if (has_heights)
                leap(reach, from, cell_toward((Cell){0, 0}, side));
            else
                enter(reach, to, way);
        } else if (!tile_is_wall(map_tile(map, to)) || map_tile(map, to)->is_decal) {
            wait_for(reach, to, from, way);
            is_by_pillar |= is_pillar(map, to);
            if (map_tile(map, to)->wiring.cause == CAUSE_USE && !reach_has(reach, to, way))
                mark(reach, to, way);
        }
    }
    for (int corner = 0; corner < 4 && (has_heights || is_by_pillar); corner++)
        go_across_corner(reach, from, (Cell){corner & 1 ? 1 : -1, corner & 2 ? 1 : -1});
}

// Breadth first, so that the frontier stays short; but a row is followed at once, as the grid lies in memory.
static void flood(Reach *reach) {
    while (reach->frontier.count > 0 && !reach->failed) {
        IndexList spare = reach->ring;
        reach->ring = reach->frontier;
        reach->frontier = spare;
        while (reach->ring.count > 0) {
            int item = reach->ring.items[--reach->ring.count], index = item / REACH_WAYS;
            reach->row = index / MAP_SIDE_LIMIT;
            spread(reach, (Cell){index % MAP_SIDE_LIMIT, reach->row}, item % REACH_WAYS ? BY_SHOT : BY_FOOT);
        }
    }
    reach->row = NO_ROW;
}

static void arrive(Reach *reach, Cell cell) {
    enter(reach, cell, BY_FOOT);
    if (reach->follows_shots) enter(reach, cell, BY_SHOT);
}

static Tally tally_in_grid(const Reach *reach, const Tile *tile) {
    int index = index_of(reach->map, tile);
    Tally tally = {reach->reached[reach_way_of(reach, tile)][index], reach->cells[index]};
    bool is_changed = reach->changed[index], is_enemy = tile->kind == TILE_ENEMY;
    if (tile->wiring.cause == CAUSE_TAG) return (Tally){is_changed, 1};
    if (tile->wiring.cause == CAUSE_STEP) return (Tally){tally.done > 0, 1};
    if (tile->enemy_def.blast_damage && is_changed) return (Tally){tally.total, tally.total};
    bool waits = tile->wiring.is_hidden || (tile->kind == TILE_EXIT && wiring_answers(&tile->wiring));
    bool withstands =
        is_enemy && (!reach->is_armed || (tile->enemy_def.immortal && !tile->enemy_def.is_prop));
    return (waits && !is_changed) || withstands ? (Tally){0, tally.total} : tally;
}

Tally reach_tally(const Reach *reach, const Tile *tile) {
    const Map *map = reach->map;
    Tally tally = tally_in_grid(reach, tile);
    for (const Tile *enemy = map->tiles; enemy < map->tiles + map->tile_count && tile->kind == TILE_ITEM;
         enemy++) {
        if (tile_drop(map, enemy) != tile) continue;
        Tally dropped = tally_in_grid(reach, enemy);
        tally = (Tally){tally.done + dropped.done, tally.total + dropped.total};
    }
    return tally;
}

static void go_on_past(Reach *reach, int tile) {
    IndexList *waiting = &reach->waiting[tile];
    for (int i = 0; i < waiting->count; i++)
        reach->failed |= !index_list_add(&reach->frontier, waiting->items[i]);
    waiting->count = 0;
}

// As the rules do in game/triggers.c, but for good. Returns whether anything has changed.
static bool fire_tags(Reach *reach) {
    const Map *map = reach->map;
    TagSet awaited = {0}, of_defeats = {0}, standing = {0};
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *tile = &map->tiles[map->wired[i]];
        Tally tally = reach_tally(reach, tile);
        bool is_defeat = tile->wiring.cause == CAUSE_DEFEAT;
        if (tally.done > 0) tags_join(is_defeat ? &of_defeats : &reach->fired, &tile->wiring.fires);
        if (tally.done < tally.total) tags_join(is_defeat ? &standing : &awaited, &tile->wiring.fires);
    }
    tags_join(&awaited, &standing);
    tags_remove(&of_defeats, &standing);
    tags_join(&reach->fired, &of_defeats);
    bool any = false;
    for (int i = 0; i < map->wired_count; i++) {
        const Wiring *wiring = &map->tiles[map->wired[i]].wiring;
        if (reach->changed[map->wired[i]] || !tags_meet(&wiring->answers, &reach->fired) ||
            (wiring->needs_all && tags_meet(&wiring->answers, &awaited)))
            continue;
        any = reach->changed[map->wired[i]] = true;
    }
    return any;
}

static void open_what_is_earned(Reach *reach) {
    const Map *map = reach->map;
    while (fire_tags(reach)) continue;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if (tile->kind == TILE_ITEM && tile->item == ITEM_KEY && reach_tally(reach, tile).done > 0)
            reach->keys |= 1u << tile->key;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i];
        if (tile->kind == TILE_DOOR ? door_opens(reach, tile) : reach->changed[i]) go_on_past(reach, i);
        if (tile->wiring.role == ROLE_ARRIVAL && reach->changed[i] && tile->wiring.cell_count)
            arrive(reach, *tile_cells(map, tile));
    }
}

static void explore(Reach *reach) {
    arrive(reach, reach->map->start);
    do {
        flood(reach);
        open_what_is_earned(reach);
    } while (reach->frontier.count > 0 && !reach->failed);
}

// Whether an enemy whose defeat bears on winning stands where nobody walks.
static bool needs_shots(const Reach *reach) {
    const Map *map = reach->map;
    for (int i = 0; i < map->tile_count; i++) {
        const Tile *tile = &map->tiles[i], *drop = tile_drop(map, tile);
        bool drop_counts = drop && (drop->item == ITEM_KEY || drop->item == ITEM_MEDAL || drop->wiring.cause);
        if (tile->kind == TILE_ENEMY && reach->reached[BY_FOOT][i] < reach->cells[i] &&
            (drop_counts || tile->wiring.cause || tile->enemy_def.is_boss))
            return true;
    }
    return false;
}

static bool search(Reach *reach) {
    explore(reach);
    // A second flood doubles the time, and most maps can do without.
    if (!reach->follows_shots && needs_shots(reach)) {
        reach->follows_shots = true;
        explore(reach);
    }
    return !reach->failed;
}

bool reach_find(Reach *reach, const Map *map, bool is_armed, bool opens_all) {
    int area = map->width * map->height;
    *reach = (Reach){map,
                     is_armed,
                     calloc((size_t)area, 1),
                     .keys = opens_all ? ~0u : 0,
                     .follows_shots = opens_all,
                     .row = NO_ROW};
    if (!reach->marks) return false;
    for (int i = 0; i < area; i++) reach->cells[map->cells[i]]++;
    for (int i = 0; i < map->tile_count; i++)
        reach->changed[i] = opens_all && wiring_answers(&map->tiles[i].wiring);
    return search(reach);
}

bool reach_find_again(Reach *reach) {
    for (int i = 0; i < reach->map->width * reach->map->height; i++) reach->marks[i] &= MARK_IN_PIT;
    for (int i = 0; i < MAP_TILE_LIMIT; i++) {
        reach->reached[BY_FOOT][i] = reach->reached[BY_SHOT][i] = reach->waiting[i].count = 0;
        reach->changed[i] = false;
    }
    reach->keys = 0;
    reach->fired = (TagSet){0};
    return search(reach);
}

void reach_free(Reach *reach) {
    free(reach->marks);
    free(reach->ring.items);
    free(reach->frontier.items);
    for (int i = 0; i < MAP_TILE_LIMIT; i++) free(reach->waiting[i].items);
}
