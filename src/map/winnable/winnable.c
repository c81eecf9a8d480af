// Warns of a level that cannot be won, and follows what is in the way back to its root.
#include "base/numbers.h"
#include "map/reader/reader.h"
#include "map/syntax/diagnostic_kinds.h"
#include "map/winnable/pits.h"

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
} Blame;

static bool is_complete(Tally tally) {
    return tally.done == tally.total;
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
        has_medals |= tile_is_medal(tile);
        if (tile_is_medal(tile) && !is_complete(tally)) medal = tile;
        if (tile->enemy_def.is_boss && !is_complete(tally)) boss = tile;
        if (tile->kind == TILE_EXIT || (tile->wiring.ends && !way_out)) way_out = tile;
        reaches_exit |= tile->kind == TILE_EXIT && tally.done > 0;
    }
    if (way_out && !reaches_exit) return way_out;
    return medal ? medal : way_out || !has_medals ? boss : NULL;
}

// The first of its cells that is out of reach, or else its first. False if it has none.
static bool find_cell(const Blame *blame, const Tile *tile, Cell *found) {
    const Map *map = blame->map;
    const uint8_t *end = map->cells + map->width * map->height;
    bool any = false;
    for (const uint8_t *at = map->cells; (at = memchr(at, (int)(tile - map->tiles), (size_t)(end - at)));
         at++) {
        Cell cell = {(int)(at - map->cells) % map->width, (int)(at - map->cells) / map->width};
        bool is_reached = reach_has(&blame->real, cell, reach_way_of(&blame->real, tile)) &&
                          !(*reach_mark(&blame->real, cell) & MARK_IN_PIT);
        if (!any || !is_reached) *found = cell;
        if (!is_reached) return true;
        any = true;
    }
    return any;
}

// Walks backward from a cell, with everything open, until it meets what `reached` has. Gives the cell that is
// entered there, or the one that is left if that moves. An arrival counts too. False if it meets neither.
static bool find_obstacle(Blame *blame, const Reach *reached, ReachWay way, bool minds_heights,
                          Cell *obstacle) {
    const Map *map = blame->map;
    bool *seen = calloc((size_t)map->width * (size_t)map->height, sizeof *seen), found = false;
    IndexList queue = {0};
    blame->failed |= !seen || !index_list_add(&queue, blame->place.y * map->width + blame->place.x);
    for (int next = 0; next < queue.count && !found && !blame->failed; next++) {
        Cell to = *obstacle = (Cell){queue.items[next] % map->width, queue.items[next] / map->width};
        found = minds_heights && map_tile(map, to)->wiring.role == ROLE_ARRIVAL;
        for (Compass side = NORTH; side < COMPASS_POINTS && !found; side++) {
            Cell from = cell_toward(to, side);
            int index = from.y * map->width + from.x;
            if (!reach_passes(&blame->open, from, way) || seen[index]) continue;
            bool is_used = next == 0 && map_tile(map, to)->wiring.cause == CAUSE_USE;
            if (minds_heights && way == BY_FOOT && !is_used && !reach_climbs(&blame->open, from, to))
                continue;
            seen[index] = true;
            found = reach_has(reached, from, way);
            if (found && minds_heights && reach_passes(reached, to, way) && !map_tile(map, to)->moves)
                *obstacle = from;
            blame->failed |= !index_list_add(&queue, index);
        }
    }
    free(queue.items);
    free(seen);
    return found;
}

static const char *noun_for(const Tile *tile) {
    static const char *const ROLES[] = {
        [ROLE_SWITCH] = "switch",   [ROLE_SIGN] = "sign",   [ROLE_CHARACTER] = "character",
        [ROLE_TRIGGER] = "trigger", [ROLE_RELAY] = "relay", [ROLE_ARRIVAL] = "arrival"};
    if (tile->wiring.role) return ROLES[tile->wiring.role];
    switch (tile->kind) {
    case TILE_EXIT: return "exit";
    case TILE_DOOR: return "door";
    case TILE_ITEM: return tile_is_medal(tile) ? "medal" : tile->key ? "key" : "item";
    case TILE_ENEMY:
        if (tile->enemy_def.is_prop) return tile->enemy_def.blast_damage ? "explosive" : "target";
        return tile->enemy_def.is_boss ? "boss" : "enemy";
    default: return "floor";
    }
}

static void write_name(const Blame *blame, const Tile *tile) {
    fputs("the ", blame->reason);
    if (tile->key) fprintf(blame->reason, "%s ", word_name(KEY_COLOR_WORDS, (int)tile->key));
    fputs(noun_for(tile), blame->reason);
    if (*tile->symbol) fprintf(blame->reason, " `%s`", tile->symbol);
}

// Each of the next three ends the sentence, or gives the thing that it goes on with.
static const Tile *blame_tag(const Blame *blame, const Tile *waiting) {
    const Map *map = blame->map;
    for (int i = 0; i < map->wired_count; i++) {
        const Tile *cause = &map->tiles[map->wired[i]];
        if (!tags_meet(&cause->wiring.fires, &waiting->wiring.answers) ||
            is_complete(reach_tally(&blame->real, cause)))
            continue;
        fputs(" waits for ", blame->reason);
        return cause;
    }
    fputs(" waits for a tag that nothing fires", blame->reason);
    return NULL;
}

static const Tile *blame_key(const Blame *blame, KeyColor lock) {
    const Map *map = blame->map;
    for (const Tile *tile = map->tiles; tile < map->tiles + map->tile_count; tile++) {
        if (tile->kind != TILE_ITEM || tile->key != lock || !reach_tally(&blame->real, tile).total) continue;
        fputs(" needs ", blame->reason);
        return tile;
    }
    fprintf(blame->reason, " needs a %s key, and the map has none", word_name(KEY_COLOR_WORDS, (int)lock));
    return NULL;
}

static const Tile *blame_way(Blame *blame, const Tile *thing) {
    ReachWay way = reach_way_of(&blame->real, thing);
    Cell cell;
    if (!reach_has(&blame->open, blame->place, way)) {
        bool is_height = find_obstacle(blame, &blame->open, way, false, &cell);
        fputs(is_height ? " lies beyond a ledge that nothing reaches, or a roof that is too low, here; a "
                          "step is at most 0.25 high"
                        : " is walled off",
              blame->reason);
        if (is_height) blame->place = cell;
        return NULL;
    }
    if (!find_obstacle(blame, &blame->real, way, true, &cell)) {
        fputs(" is out of reach", blame->reason);
        return NULL;
    }
    const Tile *obstacle = map_tile(blame->map, cell);
    bool *is_blamed = &blame->is_blamed[obstacle - blame->map->tiles];
    if (*is_blamed) {
        fputs(obstacle->kind != TILE_DOOR ? " lies beyond what it should open" : " is behind its own door",
              blame->reason);
        return NULL;
    }
    *is_blamed = true;
    fputs(obstacle->kind == TILE_DOOR ? " is behind " : " lies beyond ", blame->reason);
    write_name(blame, obstacle);
    fputs(", which", blame->reason);
    blame->place = cell;
    return wiring_answers(&obstacle->wiring) ? blame_tag(blame, obstacle)
           : obstacle->key                   ? blame_key(blame, obstacle->key)
                                             : NULL;
}

static const Tile *blame_thing(Blame *blame, const Tile *thing) {
    const Map *map = blame->map;
    const Reach *real = &blame->real;
    ptrdiff_t index = thing - map->tiles;
    bool is_in_grid = find_cell(blame, thing, &blame->place);
    bool waits = thing->wiring.is_hidden || thing->wiring.role == ROLE_RELAY || thing->kind == TILE_EXIT;
    if (waits && wiring_answers(&thing->wiring) && !real->changed[index]) {
        if (blame->is_blamed[index]) {
            fputs(" waits for itself", blame->reason);
            return NULL;
        }
        blame->is_blamed[index] = true;
        return blame_tag(blame, thing);
    }
    if (is_in_grid && *reach_mark(real, blame->place) & MARK_IN_PIT) {
        fputs(" lies in a pit with no way out; a step is at most 0.25 high", blame->reason);
        return NULL;
    }
    if (is_in_grid && !reach_has(real, blame->place, reach_way_of(real, thing)))
        return blame_way(blame, thing);
    for (const Tile *enemy = map->tiles; enemy < map->tiles + map->tile_count; enemy++) {
        if (tile_drop(map, enemy) != thing || is_complete(reach_tally(real, enemy))) continue;
        fputs(" is carried by ", blame->reason);
        return enemy;
    }
    fputs(real->is_armed ? " cannot be defeated" : " must be shot, and the player gets no weapon",
          blame->reason);
    return NULL;
}

static void report(Blame *blame, const Tile *goal) {
    char reason[1024] = "";
    blame->reason = fmemopen(reason, sizeof reason - 1, "w");
    blame->failed |= !blame->reason;
    if (blame->failed) return;
    blame->place = blame->map->start;
    const Tile *thing = goal;
    for (int step = 0; thing; step++) {
        write_name(blame, thing);
        if (step > 0) fputs(", which", blame->reason);
        if (step == REASON_STEPS) fputs(" is out of reach", blame->reason);
        thing = step < REASON_STEPS ? blame_thing(blame, thing) : NULL;
    }
    fclose(blame->reason);
    diagnose(blame->reader->diagnostics, &UNWINNABLE,
             source_cell_location(blame->reader->source, blame->place), "this level cannot be won: %s",
             reason);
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
    Blame *blame = calloc(1, sizeof *blame);
    bool is_whole = blame && reach_find(&blame->real, map, may_be_armed(reader), false);
    if (is_whole && !missing_goal(&blame->real)) is_whole = pits_rule_out(&blame->real);
    const Tile *goal = is_whole ? missing_goal(&blame->real) : NULL;
    if (goal) {
        blame->reader = reader;
        blame->map = map;
        blame->failed = !reach_find(&blame->open, map, true, true);
        report(blame, goal);
        is_whole = !blame->failed;
    }
    reader->map->arena.exhausted |= !is_whole;
    if (!blame) return;
    reach_free(&blame->real);
    reach_free(&blame->open);
    free(blame);
}
