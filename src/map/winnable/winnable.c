// Warns of a level that cannot be won, and follows what is in the way back to its root.
#include "base/numbers.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/winnable/reach.h"

#include <stdlib.h>

enum { REASON_STEPS = 5 };

typedef struct {
    Reader *reader;
    const Map *map;
    Reach real, open; // the second with every door open and every floor moved
    bool is_blamed[MAP_TILE_LIMIT];
    Cell place; // of the last thing that the reason names
    FILE *reason;
    bool failed;
} Inquiry;

static bool is_complete(Tally tally) {
    return tally.done == tally.total;
}

static bool is_medal(const Tile *tile) {
    return tile->kind == TILE_ITEM && tile->item == ITEM_MEDAL;
}

// One of the things that winning needs and no player can get, or NULL. The rule is game/world.c's.
static const Tile *missing_goal(const Reach *reach) {
    const Map *map = reach->map;
    const Tile *medal = NULL, *boss = NULL, *way_out = NULL;
    bool has_medals = false, reaches_exit = false;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        Tally tally = reach_tally(reach, tile);
        if (tally.total == 0) continue;
        if (tile->wiring.ends && tally.done > 0 && (tile->wiring.cause != CAUSE_DEFEAT || is_complete(tally)))
            return NULL;
        has_medals |= is_medal(tile);
        if (is_medal(tile) && !is_complete(tally)) medal = tile;
        if (tile->enemy_def.is_boss && !is_complete(tally)) boss = tile;
        if (tile->kind == TILE_EXIT || (tile->wiring.ends && !way_out)) way_out = tile;
        reaches_exit |= tile->kind == TILE_EXIT && tally.done > 0;
    }
    if (way_out && !reaches_exit) return way_out;
    return medal ? medal : way_out || !has_medals ? boss : NULL;
}

// The first of its cells that is out of reach, or else its first. False if it has none.
static bool find_cell(const Inquiry *inquiry, const Tile *tile, Cell *found) {
    const Map *map = inquiry->map;
    const uint8_t *end = map->cells + map->width * map->height;
    bool any = false;
    for (const uint8_t *at = map->cells; (at = memchr(at, (int)(tile - map->tiles), (size_t)(end - at)));
         at++) {
        Cell cell = {(int)(at - map->cells) % map->width, (int)(at - map->cells) / map->width};
        bool is_reached = reach_has(&inquiry->real, cell, reach_way_of(&inquiry->real, tile));
        if (!any || !is_reached) *found = cell;
        if (!is_reached) return true;
        any = true;
    }
    return any;
}

// Walks backward from a cell, with everything open, until it meets what `reached` has. Gives the cell that is
// entered there, or the one that is left if that moves. An arrival counts too. False if it meets neither.
static bool find_obstacle(Inquiry *inquiry, const Reach *reached, ReachWay way, bool minds_heights,
                          Cell *obstacle) {
    const Map *map = inquiry->map;
    bool *seen = calloc((size_t)map->width * (size_t)map->height, sizeof *seen), found = false;
    IndexList queue = {0};
    inquiry->failed |= !seen || !index_list_add(&queue, inquiry->place.y * map->width + inquiry->place.x);
    for (int next = 0; next < queue.count && !found && !inquiry->failed; next++) {
        Cell to = *obstacle = (Cell){queue.items[next] % map->width, queue.items[next] / map->width};
        found = minds_heights && map_tile(map, to)->wiring.role == ROLE_ARRIVAL;
        for (Compass side = NORTH; side < COMPASS_POINTS && !found; side++) {
            Cell from = cell_toward(to, side);
            int index = from.y * map->width + from.x;
            if (!reach_passes(&inquiry->open, from, way) || seen[index]) continue;
            bool is_used = next == 0 && map_tile(map, to)->wiring.cause == CAUSE_USE;
            if (minds_heights && way == BY_FOOT && !is_used && !reach_climbs(&inquiry->open, from, to))
                continue;
            seen[index] = true;
            found = reach_has(reached, from, way);
            if (found && minds_heights && reach_passes(reached, to, way) && !map_tile(map, to)->moves)
                *obstacle = from;
            inquiry->failed |= !index_list_add(&queue, index);
        }
    }
    free(queue.items);
    free(seen);
    return found;
}

static void write_name(const Inquiry *inquiry, const Tile *tile) {
    static const char *const ROLES[] = {
        [ROLE_SWITCH] = "switch",   [ROLE_SIGN] = "sign",   [ROLE_CHARACTER] = "character",
        [ROLE_TRIGGER] = "trigger", [ROLE_RELAY] = "relay", [ROLE_ARRIVAL] = "arrival"};
    const char *kind = tile->wiring.role          ? ROLES[tile->wiring.role]
                       : tile->kind == TILE_EXIT  ? "exit"
                       : tile->kind == TILE_DOOR  ? "door"
                       : tile->kind == TILE_ITEM  ? (is_medal(tile) ? "medal"
                                                     : tile->key    ? "key"
                                                                    : "item")
                       : tile->kind != TILE_ENEMY ? "floor"
                       : tile->enemy_def.is_prop  ? (tile->enemy_def.blast_damage ? "explosive" : "target")
                       : tile->enemy_def.is_boss  ? "boss"
                                                  : "enemy";
    fputs("the ", inquiry->reason);
    if (tile->key) fprintf(inquiry->reason, "%s ", word_name(KEY_COLOR_WORDS, (int)tile->key));
    fputs(kind, inquiry->reason);
    if (*tile->symbol) fprintf(inquiry->reason, " `%s`", tile->symbol);
}

// Each of the next three ends the sentence, or gives the thing that it goes on with.
static const Tile *blame_tag(const Inquiry *inquiry, const Tile *waiting) {
    const Map *map = inquiry->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *cause = &map->tiles[map->wired[i]];
        if (!tags_meet(&cause->wiring.fires, &waiting->wiring.answers) ||
            is_complete(reach_tally(&inquiry->real, cause)))
            continue;
        fputs(" waits for ", inquiry->reason);
        return cause;
    }
    fputs(" waits for a tag that nothing fires", inquiry->reason);
    return NULL;
}

static const Tile *blame_key(const Inquiry *inquiry, KeyColor lock) {
    const Map *map = inquiry->map;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (tile->kind != TILE_ITEM || tile->key != lock || !reach_tally(&inquiry->real, tile).total)
            continue;
        fputs(" needs ", inquiry->reason);
        return tile;
    }
    fprintf(inquiry->reason, " needs a %s key, and the map has none", word_name(KEY_COLOR_WORDS, (int)lock));
    return NULL;
}

static const Tile *blame_way(Inquiry *inquiry, const Tile *thing) {
    ReachWay way = reach_way_of(&inquiry->real, thing);
    Cell cell;
    if (!reach_has(&inquiry->open, inquiry->place, way)) {
        bool is_height = find_obstacle(inquiry, &inquiry->open, way, false, &cell);
        fputs(is_height ? " lies beyond a ledge that nothing reaches, or a roof that is too low, here; a "
                          "step is at most 0.25 high"
                        : " is walled off",
              inquiry->reason);
        if (is_height) inquiry->place = cell;
        return NULL;
    }
    if (!find_obstacle(inquiry, &inquiry->real, way, true, &cell)) {
        fputs(" is out of reach", inquiry->reason);
        return NULL;
    }
    const Tile *obstacle = map_tile(inquiry->map, cell);
    bool *is_blamed = &inquiry->is_blamed[obstacle - inquiry->map->tiles];
    if (*is_blamed) {
        fputs(obstacle->kind != TILE_DOOR ? " lies beyond what it should open" : " is behind its own door",
              inquiry->reason);
        return NULL;
    }
    *is_blamed = true;
    fputs(obstacle->kind == TILE_DOOR ? " is behind " : " lies beyond ", inquiry->reason);
    write_name(inquiry, obstacle);
    fputs(", which", inquiry->reason);
    inquiry->place = cell;
    return wiring_answers(&obstacle->wiring) ? blame_tag(inquiry, obstacle)
           : obstacle->key                   ? blame_key(inquiry, obstacle->key)
                                             : NULL;
}

static const Tile *blame(Inquiry *inquiry, const Tile *thing) {
    const Map *map = inquiry->map;
    const Reach *real = &inquiry->real;
    ptrdiff_t index = thing - map->tiles;
    bool is_in_grid = find_cell(inquiry, thing, &inquiry->place);
    bool waits = thing->wiring.is_hidden || thing->wiring.role == ROLE_RELAY || thing->kind == TILE_EXIT;
    if (waits && wiring_answers(&thing->wiring) && !real->changed[index]) {
        if (inquiry->is_blamed[index]) {
            fputs(" waits for itself", inquiry->reason);
            return NULL;
        }
        inquiry->is_blamed[index] = true;
        return blame_tag(inquiry, thing);
    }
    if (is_in_grid && !reach_has(real, inquiry->place, reach_way_of(real, thing)))
        return blame_way(inquiry, thing);
    for (const Tile *enemy = map->tiles; enemy < map->tiles + map->tile_count; enemy++) {
        if (tile_drop(map, enemy) != thing || is_complete(reach_tally(real, enemy))) continue;
        fputs(" is carried by ", inquiry->reason);
        return enemy;
    }
    fputs(real->is_armed ? " cannot be defeated" : " must be shot, and the player gets no weapon",
          inquiry->reason);
    return NULL;
}

static void report(Inquiry *inquiry, const Tile *goal) {
    char reason[1024] = "";
    inquiry->reason = fmemopen(reason, sizeof reason - 1, "w");
    inquiry->failed |= !inquiry->reason;
    if (inquiry->failed) return;
    inquiry->place = inquiry->map->start;
    const Tile *thing = goal;
    for (int step = 0; thing; step++) {
        write_name(inquiry, thing);
        if (step > 0) fputs(", which", inquiry->reason);
        if (step == REASON_STEPS) fputs(" is out of reach", inquiry->reason);
        thing = step < REASON_STEPS ? blame(inquiry, thing) : NULL;
    }
    fclose(inquiry->reason);
    diagnose(inquiry->reader->diagnostics, &UNWINNABLE,
             source_cell_location(inquiry->reader->source, inquiry->place), "this level cannot be won: %s",
             reason);
}

bool map_has_goal(const Map *map) {
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++)
        if (tile->wiring.ends ||
            (tile->is_used && (tile->kind == TILE_EXIT || is_medal(tile) || tile->enemy_def.is_boss)))
            return true;
    return false;
}

static bool may_be_armed(const Reader *reader) {
    const Map *map = reader->map;
    for (WeaponId id = 0; id < map->weapon_count; id++)
        if (map_offers_weapon(map, id) && weapon_fires(&map->weapon_defs[id])) return true;
    return reader->loaded->manifest.carry & CARRY_WEAPONS;
}

void winnable_check(Reader *reader) {
    const Map *map = reader->map;
    if (!map->cells || map->arena.exhausted || reader->diagnostics->refused || !map_has_goal(map)) return;
    Inquiry *inquiry = calloc(1, sizeof *inquiry);
    bool is_whole = inquiry && reach_find(&inquiry->real, map, may_be_armed(reader), false);
    const Tile *goal = is_whole ? missing_goal(&inquiry->real) : NULL;
    if (goal) {
        inquiry->reader = reader;
        inquiry->map = map;
        inquiry->failed = !reach_find(&inquiry->open, map, true, true);
        report(inquiry, goal);
        is_whole = !inquiry->failed;
    }
    reader->map->arena.exhausted |= !is_whole;
    if (!inquiry) return;
    reach_free(&inquiry->real);
    reach_free(&inquiry->open);
    free(inquiry);
}
