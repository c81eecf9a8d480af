// An island of square rooms, joined as a maze. The route leads from a corner to the room furthest from it,
// where the lighthouse stands. Some rooms on it are stages, whose way on opens from within, so the order of
// play is that of the route. Links to a level of the day rely on every roll here and in tide_room.c.
#include "generator/tide_room.h"

#include <stdlib.h>

enum { LAST_STAGE = 9, DEPTH_FOR_KEEPER = 6 };

#define PICTURE(name) "textures/tide/" name ".xpm"
#define WALL(key) key " " PICTURE("seawall") "\n"

// clang-format off
static const char HEADER[] =
    "HINT Fight your way to the lighthouse\nWEAPON lantern\nMUSIC tide\n\n"
    WALL("NO") WALL("SO") WALL("WE") WALL("EA") "F 150,156,160\nC 70,84,100\nAMBIENT 176,180,196\n";
static const char *const SKIES[] = {
    "SKY " PICTURE("sky") "\nSKYLIGHT 240,244,255\nFOG 120,160,180 130\n",
    "SKY " PICTURE("sky-dawn") "\nSKYLIGHT 255,240,235\nFOG 170,180,200 130\n",
    "SKY " PICTURE("sky-night") "\nSKYLIGHT 160,182,228\nFOG 32,64,104 110\n",
};
// clang-format on

typedef struct {
    Grid *grid, maze; // each junction of the maze is a room
    int columns, rows;
    TideRoom *rooms, **by_depth;
} Island;

static int roll(const Island *island, int sides) {
    return random_below(&island->grid->random, sides);
}

static Cell plot_of(const Island *island, const TideRoom *room) {
    int index = (int)(room - island->rooms);
    return (Cell){index % island->columns, index / island->columns};
}

static TideRoom *room_at(const Island *island, Cell plot) {
    bool within = plot.x >= 0 && plot.y >= 0 && plot.x < island->columns && plot.y < island->rows;
    return within ? &island->rooms[plot.y * island->columns + plot.x] : NULL;
}

// A breadth-first search of the maze. Returns the room that it reaches last.
static TideRoom *join_rooms(const Island *island) {
    Cell first = {(island->grid->width - (island->columns - 1) * TIDE_PLOT) / 2,
                  (island->grid->height - (island->rows - 1) * TIDE_PLOT) / 2};
    TideRoom *room = island->by_depth[0] = island->rooms;
    for (int i = 0, count = 1; i < count; i++) {
        room = island->by_depth[i];
        Cell plot = plot_of(island, room), junction = {2 * plot.x + 1, 2 * plot.y + 1};
        room->middle = (Cell){first.x + plot.x * TIDE_PLOT, first.y + plot.y * TIDE_PLOT};
        for (Compass way = NORTH; way < COMPASS_POINTS; way++) {
            TideRoom *next = room_at(island, cell_toward(plot, way));
            if (!next) room->sides[way] = SIDE_SEA;
            if (!next || *grid_at(&island->maze, cell_toward(junction, way)) == SYMBOL_WALL) continue;
            room->sides[way] = SIDE_OPEN;
            if (next == room->parent) continue;
            *next = (TideRoom){.parent = room, .forward = way, .depth = room->depth + 1};
            island->by_depth[count++] = next;
        }
    }
    return room;
}

// The stages are spread evenly, so that a map of any size has the same few tags.
static void mark_route(const Island *island, TideRoom *last) {
    int stride = last->depth / LAST_STAGE + 1, hall_turn = 1 + roll(island, 2);
    for (TideRoom *room = last; room->parent; room = room->parent) {
        room->on_route = true;
        room->parent->sides[room->forward] = SIDE_ONWARD;
        int stage = room->depth / stride;
        if (room->depth % stride != 0 || stage % 3 == 0) continue;
        room->stage = stage;
        room->role = stage % 3 == hall_turn ? ROLE_HALL : ROLE_LEVER;
    }
    last->stage = LAST_STAGE;
    last->role = last->depth >= DEPTH_FOR_KEEPER ? ROLE_KEEPER : ROLE_LIGHTHOUSE;
    island->rooms->role = ROLE_START;
    Cell lighthouse = plot_of(island, last);
    island->rooms->forward = lighthouse.x > lighthouse.y ? EAST : SOUTH;
}

// A map has only four of the styles, so that its pictures fit in memory.
static void furnish_rooms(const Island *island) {
    int town = roll(island, 2), hall = roll(island, 4), other_hall = (hall + 1 + roll(island, 3)) % 4;
    const int styles[] = {STYLE_QUAY, STYLE_BLUE_TOWN + town, STYLE_BOATHOUSE + hall,
                          STYLE_BOATHOUSE + other_hall};
    int turns[ROLE_KEEPER + 1]; // rooms of one role take plans and styles in turn, so that few are alike
    for (int role = 0; role <= ROLE_KEEPER; role++) turns[role] = roll(island, 12);
    island->rooms->plan = turns[ROLE_START];
    for (int i = 1; i < island->columns * island->rows; i++) {
        TideRoom *room = island->by_depth[i];
        const TideRoom *parent = room->parent;
        room->zone = room->on_route && parent->stage ? parent->stage : parent->zone;
        room->has_weapon = room->on_route && parent->weapons < TIDE_WEAPONS;
        room->weapons = parent->weapons + room->has_weapon;
        room->plan = turns[room->role]++;
        int style = room->role == ROLE_HALL    ? 2 + room->plan % 2
                    : room->role == ROLE_PLAIN ? roll(island, 4)
                                               : 0;
        if (room->role == ROLE_LEVER) style = parent->style == (TideStyle)styles[1] ? 0 : 1;
        room->style = (TideStyle)styles[style];
    }
}

// A second doorway makes a loop. It never leads round a gate or a weapon.
static void add_loops(const Island *island) {
    for (TideRoom *room = island->rooms; room < island->rooms + island->columns * island->rows; room++)
        for (Compass way = EAST; way <= SOUTH; way++) {
            TideRoom *next = room_at(island, cell_toward(plot_of(island, room), way));
            if (room->sides[way] != SIDE_WALL || room->stage || next->stage) continue;
            if (room->zone == next->zone && room->weapons == next->weapons && !room->has_weapon &&
                !next->has_weapon)
                room->sides[way] = next->sides[(way + 2) % COMPASS_POINTS] = SIDE_OPEN;
        }
}

static void draw(const Island *island, TideLegend *legend, FILE *out) {
    Grid *grid = island->grid;
    char sea = (char)tide_legend_number(legend, &(SignContext){0}, ' ');
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) *grid_at(grid, (Cell){x, y}) = sea;
    for (int i = 0; i < island->columns * island->rows; i++)
        tide_room_draw(grid, legend, island->by_depth[i]);

    fprintf(out, "%s%s\n", HEADER, SKIES[roll(island, 5) % 3]); // night is the rarest
    tide_legend_write(legend, out);
    fputs("\nMAP\n", out);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) tide_symbol_write((uint8_t)*grid_at(grid, (Cell){x, y}), out);
        putc('\n', out);
    }
}

bool tide_write(Grid *grid, FILE *out) {
    Island island = {
        .grid = grid, .columns = (grid->width - 2) / TIDE_PLOT, .rows = (grid->height - 2) / TIDE_PLOT};
    size_t count = (size_t)island.columns * (size_t)island.rows;
    island.maze = grid_new(2 * island.columns + 1, 2 * island.rows + 1, (Random){random_next(&grid->random)});
    island.rooms = calloc(count, sizeof(TideRoom));
    island.by_depth = (TideRoom **)calloc(count, sizeof(TideRoom *));
    TideLegend *legend = calloc(1, sizeof *legend);
    bool fine = island.maze.rows && island.rooms && island.by_depth && legend;
    if (fine) {
        maze_carve(&island.maze);
        mark_route(&island, join_rooms(&island));
        furnish_rooms(&island);
        add_loops(&island);
        draw(&island, legend, out);
    }
    free(legend);
    free((void *)island.by_depth);
    free(island.rooms);
    free(island.maze.rows);
    return fine;
}
