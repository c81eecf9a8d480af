// Cuts the map into plots with a room in each, and joins the rooms into a tree, then adds loops. The order in
// which they joined splits them into zones; each zone's doors need a key that lies in the zone before, so the
// last room can always be reached.
#include "base/arena.h"
#include "base/numbers.h"
#include "generator/room.h"

#include <stdlib.h>

enum { PLOT_LEAST = 7, PLOT_MOST = 13, ROOMS_A_ZONE = 3, ROOMS_A_VAULT = 16, ROOMS_FOR_BOSS = 9 };
enum { GATE_NONE, GATE_OPEN }; // any other gate is a symbol

typedef struct {
    Sketch *sketch;
    const Style *style;
    int columns, rows, count;
    Room *rooms, **joined;
} Town;

static int roll(const Town *town, int sides) {
    return random_below(&town->sketch->random, sides);
}

// The widths of `count` plots that fill a side.
static int *cut_side(const Town *town, Arena *arena, int side, int count) {
    int *widths = ARENA_NEW(arena, int, count);
    if (!widths) return NULL;
    for (int i = 0; i < count; i++) widths[i] = PLOT_LEAST;
    for (int spare = side - count * PLOT_LEAST; spare >= 2;) {
        int *width = &widths[roll(town, count)];
        if (*width == PLOT_MOST) continue;
        *width += 2;
        spare -= 2;
    }
    return widths;
}

static int half_within(const Town *town, int plot) {
    return (plot - 3) / 2 - (plot > PLOT_LEAST && roll(town, 3) == 0);
}

static void lay_out(Town *town, const int *widths, const int *heights) {
    Room *room = town->rooms;
    for (int row = 0, top = 0; row < town->rows; top += heights[row++])
        for (int column = 0, left = 0; column < town->columns; left += widths[column++], room++) {
            room->middle = (Cell){left + widths[column] / 2, top + heights[row] / 2};
            room->half.x = half_within(town, widths[column]);
            room->half.y = half_within(town, heights[row]);
            room->outer = (unsigned)((row == 0) << NORTH | (column == town->columns - 1) << EAST |
                                     (row == town->rows - 1) << SOUTH | (column == 0) << WEST);
        }
}

static Room *neighbour(const Town *town, const Room *room, Compass way) {
    int index = (int)(room - town->rooms);
    Cell plot = cell_toward((Cell){index % town->columns, index / town->columns}, way);
    bool within = plot.x >= 0 && plot.y >= 0 && plot.x < town->columns && plot.y < town->rows;
    return within ? &town->rooms[plot.y * town->columns + plot.x] : NULL;
}

static Room *unjoined_neighbour(const Town *town, const Room *room) {
    for (int i = 0, first = roll(town, COMPASS_POINTS); i < COMPASS_POINTS; i++) {
        Room *next = neighbour(town, room, (Compass)((first + i) % COMPASS_POINTS));
        if (next && !next->order) return next;
    }
    return NULL;
}

// Growing mostly from the newest room makes long routes, and now and then from another, branches.
static void grow_tree(Town *town, Room **growing) {
    int growing_count = 1, joined = 1;
    Room *first = growing[0] = town->joined[0] = &town->rooms[roll(town, town->count)];
    first->order = 1;
    first->decor = &town->style->decors[roll(town, DECORS)];
    while (growing_count > 0) {
        int pick = roll(town, 3) ? growing_count - 1 : roll(town, growing_count);
        Room *room = growing[pick], *next = unjoined_neighbour(town, room);
        if (!next) {
            growing[pick] = growing[--growing_count];
            continue;
        }
        growing[growing_count++] = town->joined[joined++] = next;
        next->order = joined;
        next->parent = room;
        next->decor =
            &town->style->decors[(room->decor - town->style->decors + 1 + roll(town, DECORS - 1)) % DECORS];
        room->children++;
    }
}

static void assign_roles(Town *town) {
    int zones = int_clamp(town->count / ROOMS_A_ZONE, 2, KEY_COLORS), vault_from = 2;
    for (int i = 0; i < town->count; i++) town->joined[i]->zone = (KeyColor)(i * zones / town->count);
    Room *last = town->joined[town->count - 1];
    last->prize = SYMBOL_GOAL;
    last->has_boss = town->style->armed && town->count >= ROOMS_FOR_BOSS && last->half.x + last->half.y >= 8;
    for (int i = 1; i + 1 < town->count; i++) {
        Room *room = town->joined[i];
        if (town->joined[i + 1]->zone != room->zone) {
            room->prize = SYMBOLS_OF_KEYS[room->zone + 1];
        } else if (i >= vault_from && room->children == 0) {
            room->is_vault = true;
            room->decor = &town->style->vault;
            char spare_key = SYMBOLS_OF_KEYS[int_min((int)room->zone + 1, zones - 1)];
            room->prize = (char)(town->style->armed ? SYMBOL_BELLOWS : spare_key);
            vault_from = i + ROOMS_A_VAULT;
        }
    }
}

// What stands where a passage from one room enters the other.
static int choose_gate(const Town *town, const Room *from, const Room *to) {
    bool in_tree = to->parent == from;
    if (from->is_vault || to->is_vault) return in_tree ? SYMBOL_SECRET : GATE_NONE;
    if (to->has_boss && !in_tree) return GATE_NONE; // or it could be shot from safety
    if (!in_tree && roll(town, 3) == 0) return roll(town, 2) ? SYMBOL_PANE : GATE_NONE;
    if (from->zone != to->zone) return in_tree ? SYMBOLS_OF_LOCKS[to->zone] : SYMBOL_PANE;
    bool door = from->order == 1 || roll(town, 4) < (town->style->armed ? 1 : 3);
    return door ? SYMBOLS_OF_LOCKS[KEY_NONE] : GATE_OPEN;
}

// One lane of a passage, `aside` of the middle line that two neighbours share. It ends in the gate.
static void dig_lane(const Town *town, const Room *from, const Room *to, Compass way, int aside, char gate) {
    Cell unit = cell_toward((Cell){0, 0}, way);
    Cell cell = {from->middle.x + unit.x * (from->half.x + 1) + unit.y * aside,
                 from->middle.y + unit.y * (from->half.y + 1) + unit.x * aside};
    for (; abs(cell.x - to->middle.x) > to->half.x + 1 || abs(cell.y - to->middle.y) > to->half.y + 1;
         cell = cell_toward(cell, way))
        *sketch_at(town->sketch, cell) = from->decor->floor;
    *sketch_at(town->sketch, cell) = (char)(gate == GATE_OPEN ? to->decor->floor : gate);
}

// In a wide passage, a door has a pane on either side. The unarmed always get room to pass a warden.
static void dig_passage(const Town *town, const Room *from, const Room *to, Compass way) {
    char gate = (char)choose_gate(town, from, to);
    if (gate == GATE_NONE) return;
    bool wide = gate == SYMBOL_PANE || from->order == 1 || !town->style->armed || roll(town, 3);
    if (gate == SYMBOL_SECRET || (to->has_boss && gate != GATE_OPEN)) wide = false;
    dig_lane(town, from, to, way, wide ? 0 : roll(town, 3) - 1, gate);
    for (int aside = -1; wide && aside <= 1; aside += 2)
        dig_lane(town, from, to, way, aside, gate == GATE_OPEN ? GATE_OPEN : SYMBOL_PANE);
}

static void build(Town *town) {
    for (int i = 0; i < town->count; i++) room_build(town->sketch, town->style, &town->rooms[i]);
    for (const Room *room = town->rooms; room < town->rooms + town->count; room++)
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            const Room *next = neighbour(town, room, way);
            if (!next || next->order < room->order) continue;
            dig_passage(town, room, next, way);
            if (next->order != 2) continue;
            // The player starts across the room from the first door, facing it.
            Cell unit = cell_toward((Cell){0, 0}, way);
            Cell start = {room->middle.x - unit.x * room->half.x, room->middle.y - unit.y * room->half.y};
            *sketch_at(town->sketch, start) = "NESW"[way];
        }
}

static int plots_along(int side) {
    return (side + 3) / 9;
}

bool sketch_rooms(Sketch *sketch, const Style *style) {
    Town town = {.sketch = sketch,
                 .style = style,
                 .columns = plots_along(sketch->width),
                 .rows = plots_along(sketch->height)};
    town.count = town.columns * town.rows;
    Arena arena = {0};
    town.rooms = ARENA_NEW(&arena, Room, town.count);
    town.joined = ARENA_NEW(&arena, Room *, town.count);
    Room **growing = ARENA_NEW(&arena, Room *, town.count);
    int *widths = cut_side(&town, &arena, sketch->width, town.columns);
    int *heights = cut_side(&town, &arena, sketch->height, town.rows);
    bool fine = town.rooms && town.joined && growing && widths && heights;
    if (fine) {
        lay_out(&town, widths, heights);
        grow_tree(&town, growing);
        assign_roles(&town);
        build(&town);
    }
    arena_free(&arena);
    return fine;
}
