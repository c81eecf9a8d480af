#include "map/winnable/pits.h"

#include <stdlib.h>

// An item is taken from half a cell above it, and one who leaps over it may land a step higher still.
enum { TAKING_DEPTH = HEIGHT_ONE / 2 + HEIGHT_STEP };

static bool is_needed_item(const Tile *tile) {
    return tile->kind == TILE_ITEM &&
           (tile->item == ITEM_KEY || tile->item == ITEM_MEDAL || tile->wiring.cause);
}

// A teleport or a cause that ends the level may work from the bottom of any pit.
static bool pits_matter(const Map *map) {
    bool has_items = false;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (tile->wiring.ends || (tile->is_used && tile->wiring.role == ROLE_ARRIVAL)) return false;
        has_items |= tile->is_used && is_needed_item(tile);
    }
    return has_items && map->has_relief;
}

static void add_way_out(Reach *reach, IndexList *stack, Cell cell) {
    if (*reach_mark(reach, cell) & MARK_LEADS_OUT) return;
    *reach_mark(reach, cell) |= MARK_LEADS_OUT;
    reach->failed |= !index_list_add(stack, cell.y * reach->map->width + cell.x);
}

// Finds the cells in one direction from which a player gets to `to`. Only below a ledge need it look further
// than a neighbour, for those who leap.
static void look_back(Reach *reach, IndexList *stack, Cell to, Cell step) {
    Cell from = to;
    for (int flown = 0; flown < LEAP_LIMIT; flown++) {
        from = (Cell){from.x + step.x, from.y + step.y};
        if (!reach_has(reach, from, BY_FOOT) || (flown == 0 && *reach_mark(reach, from) & MARK_LEADS_OUT))
            return;
        if (flown == 0 && reach_climbs(reach, from, to)) {
            add_way_out(reach, stack, from);
            return;
        }
        int depth = reach_levels(reach, to).low - reach_levels(reach, from).high;
        if (depth <= TAKING_DEPTH) *reach_mark(reach, from) |= MARK_BY_RIM;
        if (flown > 0 && depth <= -leap_fall(flown)) add_way_out(reach, stack, from);
    }
}

// False if the level is not won by walking anywhere.
static bool add_goals(Reach *reach, IndexList *stack) {
    const Map *map = reach->map;
    bool has_exit = false;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        has_exit |= tile->is_used && tile->kind == TILE_EXIT;
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            const Tile *tile = map_tile(map, cell), *drop = tile_drop(map, tile);
            if (!has_exit && drop && tile_is_medal(drop)) return false; // it may fall anywhere
            if (has_exit ? tile->kind == TILE_EXIT : tile_is_medal(tile)) add_way_out(reach, stack, cell);
        }
    return stack->count > 0;
}

// Returns whether there are any.
static bool mark_items_in_pits(Reach *reach) {
    const Map *map = reach->map;
    bool any = false;
    for (int i = 0; i < map->width * map->height; i++) {
        bool is_lost = (reach->marks[i] & (1 << BY_FOOT | MARK_LEADS_OUT | MARK_BY_RIM)) == 1 << BY_FOOT &&
                       is_needed_item(&map->tiles[map->cells[i]]);
        if (is_lost) reach->marks[i] |= MARK_IN_PIT;
        any |= is_lost;
    }
    return any;
}

bool pits_rule_out(Reach *reach) {
    IndexList stack = {0};
    bool has_goals = pits_matter(reach->map) && add_goals(reach, &stack);
    while (has_goals && stack.count > 0) {
        int index = stack.items[--stack.count];
        Cell to = {index % reach->map->width, index / reach->map->width};
        for (Cell step = {-1, -1}; step.y <= 1; step.y++)
            for (step.x = -1; step.x <= 1; step.x++) look_back(reach, &stack, to, step);
    }
    free(stack.items);
    return !reach->failed && (!has_goals || !mark_items_in_pits(reach) || reach_find_again(reach));
}
