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
    Grid *grid;
    const ThemeDef *theme;
    int columns, rows, count;
    Room *rooms, **joined;
} Layout;

static int roll(const Layout *layout, int sides) {
    return random_below(&layout->grid->random, sides);
}

// The widths of `count` plots that fill a side.
static int *cut_side(const Layout *layout, Arena *arena, int side, int count) {
    int *widths = ARENA_NEW(arena, int, count);
    if (!widths) return NULL;
    for (int i = 0; i < count; i++) widths[i] = PLOT_LEAST;
    for (int spare = side - count * PLOT_LEAST; spare >= 2;) {
        int *width = &widths[roll(layout, count)];
        if (*width == PLOT_MOST) continue;
        *width += 2;
        spare -= 2;
    }
    return widths;
}

static int half_within(const Layout *layout, int plot) {
    return (plot - 3) / 2 - (plot > PLOT_LEAST && roll(layout, 3) == 0);
}

static void place_rooms(Layout *layout, const int *widths, const int *heights) {
    Room *room = layout->rooms;
    for (int row = 0, top = 0; row < layout->rows; top += heights[row++])
        for (int column = 0, left = 0; column < layout->columns; left += widths[column++], room++) {
            room->middle = (Cell){left + widths[column] / 2, top + heights[row] / 2};
            room->half.x = half_within(layout, widths[column]);
            room->half.y = half_within(layout, heights[row]);
            room->outer = (unsigned)((row == 0) << NORTH | (column == layout->columns - 1) << EAST |
                                     (row == layout->rows - 1) << SOUTH | (column == 0) << WEST);
        }
}

static Room *neighbour(const Layout *layout, const Room *room, Compass way) {
    int index = (int)(room - layout->rooms);
    Cell plot = cell_toward((Cell){index % layout->columns, index / layout->columns}, way);
    bool within = plot.x >= 0 && plot.y >= 0 && plot.x < layout->columns && plot.y < layout->rows;
    return within ? &layout->rooms[plot.y * layout->columns + plot.x] : NULL;
}

static Room *unjoined_neighbour(const Layout *layout, const Room *room) {
    for (int i = 0, first = roll(layout, COMPASS_POINTS); i < COMPASS_POINTS; i++) {
        Room *next = neighbour(layout, room, (Compass)((first + i) % COMPASS_POINTS));
        if (next && !next->order) return next;
    }
    return NULL;
}

// The growing-tree algorithm. Growing mostly from the newest room makes long routes, and now and then from
// another, branches.
static void grow_tree(Layout *layout, Room **growing) {
    int growing_count = 1, joined = 1;
    Room *first = growing[0] = layout->joined[0] = &layout->rooms[roll(layout, layout->count)];
    first->order = 1;
    first->style = &layout->theme->room_styles[roll(layout, ROOM_STYLES)];
    while (growing_count > 0) {
        int pick = roll(layout, 3) ? growing_count - 1 : roll(layout, growing_count);
        Room *room = growing[pick], *next = unjoined_neighbour(layout, room);
        if (!next) {
            growing[pick] = growing[--growing_count];
            continue;
        }
        growing[growing_count++] = layout->joined[joined++] = next;
        next->order = joined;
        next->parent = room;
        next->style = &layout->theme->room_styles[(room->style - layout->theme->room_styles + 1 +
                                                   roll(layout, ROOM_STYLES - 1)) %
                                                  ROOM_STYLES];
        room->children++;
    }
}

static void assign_roles(Layout *layout) {
    int zones = int_clamp(layout->count / ROOMS_A_ZONE, 2, KEY_COLORS), vault_from = 2;
    for (int i = 0; i < layout->count; i++) layout->joined[i]->zone = (KeyColor)(i * zones / layout->count);
    Room *last = layout->joined[layout->count - 1];
    last->reward = SYMBOL_GOAL;
    last->has_boss =
        layout->theme->armed && layout->count >= ROOMS_FOR_BOSS && last->half.x + last->half.y >= 8;
    for (int i = 1; i + 1 < layout->count; i++) {
        Room *room = layout->joined[i];
        if (layout->joined[i + 1]->zone != room->zone) {
            room->reward = SYMBOLS_OF_KEYS[room->zone + 1];
        } else if (i >= vault_from && room->children == 0) {
            room->is_vault = true;
            room->style = &layout->theme->vault;
            char spare_key = SYMBOLS_OF_KEYS[int_min((int)room->zone + 1, zones - 1)];
            room->reward = (char)(layout->theme->armed ? SYMBOL_BELLOWS : spare_key);
            vault_from = i + ROOMS_A_VAULT;
        }
    }
}

// What stands where a passage from one room enters the other.
static int choose_gate(const Layout *layout, const Room *from, const Room *to) {
    bool in_tree = to->parent == from;
    if (from->is_vault || to->is_vault) return in_tree ? SYMBOL_SECRET : GATE_NONE;
    if (to->has_boss && !in_tree) return GATE_NONE; // or it could be shot from safety
    if (!in_tree && roll(layout, 3) == 0) return roll(layout, 2) ? SYMBOL_PANE : GATE_NONE;
    if (from->zone != to->zone) return in_tree ? SYMBOLS_OF_LOCKS[to->zone] : SYMBOL_PANE;
    bool door = from->order == 1 || roll(layout, 4) < (layout->theme->armed ? 1 : 3);
    return door ? SYMBOLS_OF_LOCKS[KEY_NONE] : GATE_OPEN;
}

// One lane of a passage, `aside` of the middle line that two neighbours share. It ends in the gate.
static void dig_lane(const Layout *layout, const Room *from, const Room *to, Compass way, int aside,
                     char gate) {
    Cell unit = cell_toward((Cell){0, 0}, way);
    Cell cell = {from->middle.x + unit.x * (from->half.x + 1) + unit.y * aside,
                 from->middle.y + unit.y * (from->half.y + 1) + unit.x * aside};
    for (; abs(cell.x - to->middle.x) > to->half.x + 1 || abs(cell.y - to->middle.y) > to->half.y + 1;
         cell = cell_toward(cell, way))
        *grid_at(layout->grid, cell) = from->style->floor;
    *grid_at(layout->grid, cell) = (char)(gate == GATE_OPEN ? to->style->floor : gate);
}

// In a wide passage, a door has a pane on either side. The unarmed always get room to pass a warden.
static void dig_passage(const Layout *layout, const Room *from, const Room *to, Compass way) {
    char gate = (char)choose_gate(layout, from, to);
    if (gate == GATE_NONE) return;
    bool wide = gate == SYMBOL_PANE || from->order == 1 || !layout->theme->armed || roll(layout, 3);
    if (gate == SYMBOL_SECRET || (to->has_boss && gate != GATE_OPEN)) wide = false;
    dig_lane(layout, from, to, way, wide ? 0 : roll(layout, 3) - 1, gate);
    for (int aside = -1; wide && aside <= 1; aside += 2)
        dig_lane(layout, from, to, way, aside, gate == GATE_OPEN ? GATE_OPEN : SYMBOL_PANE);
}

static void build(Layout *layout) {
    for (int i = 0; i < layout->count; i++) room_build(layout->grid, layout->theme, &layout->rooms[i]);
    for (const Room *room = layout->rooms; room < layout->rooms + layout->count; room++)
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            const Room *next = neighbour(layout, room, way);
            if (!next || next->order < room->order) continue;
            dig_passage(layout, room, next, way);
            if (next->order != 2) continue;
            // The player starts across the room from the first door, facing it.
            Cell unit = cell_toward((Cell){0, 0}, way);
            Cell start = {room->middle.x - unit.x * room->half.x, room->middle.y - unit.y * room->half.y};
            *grid_at(layout->grid, start) = "NESW"[way];
        }
}

static int plots_along(int side) {
    return (side + 3) / 9;
}

bool layout_build(Grid *grid, const ThemeDef *theme) {
    Layout layout = {
        .grid = grid, .theme = theme, .columns = plots_along(grid->width), .rows = plots_along(grid->height)};
    layout.count = layout.columns * layout.rows;
    Arena arena = {0};
    layout.rooms = ARENA_NEW(&arena, Room, layout.count);
    layout.joined = ARENA_NEW(&arena, Room *, layout.count);
    Room **growing = ARENA_NEW(&arena, Room *, layout.count);
    int *widths = cut_side(&layout, &arena, grid->width, layout.columns);
    int *heights = cut_side(&layout, &arena, grid->height, layout.rows);
    bool fine = layout.rooms && layout.joined && growing && widths && heights;
    if (fine) {
        place_rooms(&layout, widths, heights);
        grow_tree(&layout, growing);
        assign_roles(&layout);
        build(&layout);
    }
    arena_free(&arena);
    return fine;
}
