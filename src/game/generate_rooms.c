// Cuts the map into plots with a room in each, and joins the rooms into a tree, then adds loops. The order in
// which they joined splits them into zones; each zone's doors need a key that lies in the zone before, so the
// last room can always be reached. Furniture keeps off a room's walls and its two middle lines.
#include "base/arena.h"
#include "base/numbers.h"
#include "format/map.h"
#include "game/generate_sketch.h"

#include <stdlib.h>

enum { PLOT_LEAST = 7, PLOT_MOST = 13, ROOMS_A_ZONE = 3, ROOMS_A_VAULT = 16, ROOMS_FOR_BOSS = 9 };

typedef struct Room {
    Cell middle, half; // the floor reaches `half` cells from the middle
    const struct Room *parent;
    const Decor *decor;
    int order; // from 1; 0 until it joins
    int children;
    KeyColor zone;
    char prize; // what lies in its middle, or 0
    bool is_vault;
} Room;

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
    town->joined[town->count - 1]->prize = SYMBOL_GOAL;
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

static char *room_at(const Town *town, const Room *room, int x, int y) {
    return sketch_at(town->sketch, (Cell){room->middle.x + x, room->middle.y + y});
}

static bool has_boss(const Town *town, const Room *room) {
    return town->style->armed && room->prize == SYMBOL_GOAL && town->count >= ROOMS_FOR_BOSS &&
           room->half.x + room->half.y >= 8;
}

// Rooms are symmetrical, so a place in one is its distance from the middle lines.
static int symbol_in(const Room *room, int x, int y, bool furnished, bool cornered) {
    const Decor *decor = room->decor;
    Cell half = room->half;
    if (x > half.x || y > half.y) return int_min(x, y) % 3 == 1 ? decor->accent : decor->wall;
    if (x == half.x && y == half.y) return cornered ? decor->corner : decor->floor;
    bool inset = x > 0 && y > 0 && x < half.x && y < half.y;
    bool pillar = decor->rows ? y % 3 == 1 : (half.x - x) % 3 == 1 && (half.y - y) % 3 == 1;
    if (inset && pillar && furnished) return decor->pillar;
    bool lamp = half.x >= half.y ? y == 0 && (half.x - x) % 3 == 1 : x == 0 && (half.y - y) % 3 == 1;
    return lamp ? decor->lamp : decor->floor;
}

static bool is_roomy(const Room *room) {
    return room->half.x + room->half.y > 4;
}

static void build_room(const Town *town, const Room *room, bool patrolled) {
    bool roomy = is_roomy(room);
    bool furnished = !room->is_vault && (roomy || roll(town, 4) == 0);
    for (int y = -room->half.y - 1; y <= room->half.y + 1; y++)
        for (int x = -room->half.x - 1; x <= room->half.x + 1; x++)
            *room_at(town, room, x, y) =
                (char)symbol_in(room, abs(x), abs(y), furnished, !patrolled && (roomy || !furnished));
    if (room->prize) *room_at(town, room, 0, 0) = room->prize;
    if (patrolled) *room_at(town, room, -room->half.x, -room->half.y) = SYMBOL_PATROL;
}

// Somewhere along the north or south wall, which furniture leaves free.
static void put_by_wall(const Town *town, const Room *room, char symbol) {
    int x = roll(town, 2 * room->half.x - 1) - room->half.x + 1;
    char *place = room_at(town, room, x, roll(town, 2) ? room->half.y : -room->half.y);
    if (*place == room->decor->floor) *place = symbol;
}

static void stock_for_fights(const Town *town, const Room *room) {
    static const char FOES[] = {SYMBOL_HUNTER, SYMBOL_HUNTER, SYMBOL_THROWER};
    if (has_boss(town, room)) *room_at(town, room, 0, 1) = SYMBOL_BOSS;
    int foes = has_boss(town, room) ? 0 : roll(town, 2) + (room->zone > KEY_NONE) + (room->prize != 0);
    for (; foes > 0; foes--) put_by_wall(town, room, FOES[roll(town, COUNT_OF(FOES))]);
    if (room->prize || roll(town, 3) == 0) put_by_wall(town, room, SYMBOL_HEALTH);
    if (roll(town, 5) == 0) put_by_wall(town, room, SYMBOL_AMMO);
}

static void fill_room(const Town *town, const Room *room) {
    bool guarded = room->order > 1 && !room->is_vault, armed = town->style->armed;
    bool patrolled = guarded && !armed && is_roomy(room) && (room->prize || roll(town, 2));
    build_room(town, room, patrolled);
    if (guarded && armed) stock_for_fights(town, room);
    if (guarded && !armed && !patrolled && room->zone > KEY_NONE && roll(town, 2))
        put_by_wall(town, room, SYMBOL_WANDERER);
    if (room->is_vault && armed) *room_at(town, room, room->half.x, room->half.y) = SYMBOL_HEALTH;
}

// What stands where a passage from one room enters the other; 0 for no passage.
static int choose_gate(const Town *town, const Room *from, const Room *to) {
    bool in_tree = to->parent == from;
    if (from->is_vault || to->is_vault) return in_tree ? SYMBOL_SECRET : 0;
    if (!in_tree && roll(town, 3) == 0) return roll(town, 2) ? SYMBOL_PANE : 0;
    if (from->zone != to->zone) return in_tree ? SYMBOLS_OF_LOCKS[to->zone] : SYMBOL_PANE;
    bool door = from->order == 1 || roll(town, 4) < (town->style->armed ? 1 : 3);
    return door ? SYMBOLS_OF_LOCKS[KEY_NONE] : SYMBOL_PASSAGE;
}

// Neighbours share a middle line, and are at least five cells wide.
static void dig_passage(const Town *town, const Room *from, const Room *to, Compass way) {
    char gate = (char)choose_gate(town, from, to);
    if (!gate) return;
    Cell unit = cell_toward((Cell){0, 0}, way);
    int aside = from->order == 1 || roll(town, 2) ? 0 : 2 * roll(town, 2) - 1;
    Cell cell = {from->middle.x + unit.x * (from->half.x + 1) + unit.y * aside,
                 from->middle.y + unit.y * (from->half.y + 1) + unit.x * aside};
    for (; abs(cell.x - to->middle.x) > to->half.x + 1 || abs(cell.y - to->middle.y) > to->half.y + 1;
         cell = cell_toward(cell, way))
        *sketch_at(town->sketch, cell) = SYMBOL_PASSAGE;
    *sketch_at(town->sketch, cell) = gate;
}

static void build(Town *town) {
    for (int i = 0; i < town->count; i++) fill_room(town, &town->rooms[i]);
    for (const Room *room = town->rooms; room < town->rooms + town->count; room++)
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            const Room *next = neighbour(town, room, way);
            if (!next || next->order < room->order) continue;
            dig_passage(town, room, next, way);
            if (next->order != 2) continue;
            // The player starts across the room from the first door, facing it.
            Cell unit = cell_toward((Cell){0, 0}, way);
            *room_at(town, room, -unit.x * room->half.x, -unit.y * room->half.y) = "NESW"[way];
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
