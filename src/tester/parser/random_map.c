#include "tester/parser/random_map.h"

#include "base/random.h"
#include "base/vec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A plan's cells. The flaw of a grid lies at or beside the marked one.
enum { EMPTY = 0, FLOOR = '0', START = 'N', MARKED = '*' };
enum { GRID_WIDTH = PLAN_WIDTH + 2, GRID_HEIGHT = PLAN_HEIGHT + 2, ROOM_LIMIT = 5 };

typedef struct {
    char rows[GRID_HEIGHT][GRID_WIDTH + 1];
} Grid;

static const char STARTS[] = "NSEW";
static const int PLAIN_COLORS[2][3] = {{120, 90, 60}, {110, 160, 230}};

static const struct {
    Rule rule;
    const char *cause;
} FLAWS[FLAW_COUNT] = {
    [FLAW_NONE] = {RULE_SHAPES, NULL},
    [FLAW_FLOOR_IN_WALL] = {RULE_WALLS,
                            "Each floor cell needs four neighbours that exist and are no spaces."},
    [FLAW_SPACE_IN_WALL] = {RULE_WALLS, "Floor must touch neither a space nor the end of a shorter row."},
    [FLAW_NO_START] = {RULE_START, NULL},
    [FLAW_SECOND_START] = {RULE_START, NULL},
    [FLAW_SYMBOL] = {RULE_SYMBOLS, NULL},
    [FLAW_KEY_MISSING] = {RULE_KEY_MISSING, NULL},
    [FLAW_KEY_REPEATED] = {RULE_KEY_REPEATED, NULL},
    [FLAW_COLOR] = {RULE_COLOR, NULL},
};

static char plan_cell(const RandomMap *map, Cell cell) {
    bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < PLAN_WIDTH && cell.y < PLAN_HEIGHT;
    return (char)(inside ? map->cells[cell.y][cell.x] : EMPTY);
}

static Cell cell_at(int index) {
    return (Cell){index % PLAN_WIDTH, index / PLAN_WIDTH};
}

static int count_cells(const RandomMap *map, char kind, Cell *last) {
    int count = 0;
    for (int i = 0; i < PLAN_WIDTH * PLAN_HEIGHT; i++) {
        if (plan_cell(map, cell_at(i)) != kind) continue;
        *last = cell_at(i);
        count++;
    }
    return count;
}

// A flood fill, which returns how many cells it emptied.
// NOLINTNEXTLINE(misc-no-recursion)
static int erase_from(RandomMap *map, Cell cell) {
    if (plan_cell(map, cell) == EMPTY) return 0;
    map->cells[cell.y][cell.x] = EMPTY;
    int count = 1;
    for (Compass way = NORTH; way < COMPASS_POINTS; way++) count += erase_from(map, cell_toward(cell, way));
    return count;
}

static bool is_one_room(RandomMap map) {
    Cell start, other;
    int floor = PLAN_WIDTH * PLAN_HEIGHT - count_cells(&map, EMPTY, &other);
    return floor > 1 && count_cells(&map, START, &start) == 1 && erase_from(&map, start) == floor;
}

static bool sees_outside(const Grid *grid, Cell cell, Compass way) {
    for (;;) {
        cell = cell_toward(cell, way);
        if (cell.x < 0 || cell.y < 0 || cell.x >= GRID_WIDTH || cell.y >= GRID_HEIGHT) return true;
        if (grid->rows[cell.y][cell.x] != ' ') return false;
    }
}

// Walls stand at the corners too, and fill every space that might count as being inside.
static Grid walled_grid(const RandomMap *map) {
    Grid grid = {0};
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            bool is_near = false;
            for (int i = 0; i < 9; i++) is_near |= plan_cell(map, (Cell){x - i % 3, y - i / 3}) != EMPTY;
            char cell = plan_cell(map, (Cell){x - 1, y - 1});
            grid.rows[y][x] = (char)(cell == START ? map->start : cell != EMPTY ? '0' : is_near ? '1' : ' ');
        }
    Grid filled = grid;
    for (int y = 0; y < GRID_HEIGHT; y++)
        for (int x = 0; x < GRID_WIDTH; x++) {
            bool is_outside = false;
            for (Compass way = NORTH; way < COMPASS_POINTS; way++)
                is_outside |= sees_outside(&grid, (Cell){x, y}, way);
            if (grid.rows[y][x] == ' ' && !is_outside) filled.rows[y][x] = '1';
        }
    return filled;
}

static bool spoil_grid(const RandomMap *map, Grid *grid) {
    static const char SYMBOLS[] = "?%,;";
    if (map->flaw == FLAW_NONE || map->flaw > FLAW_SYMBOL) return true;
    Cell cell;
    if (!count_cells(map, map->flaw == FLAW_NO_START ? START : MARKED, &cell)) return false;
    cell = (Cell){cell.x + 1, cell.y + 1};
    int variant = map->variant % COMPASS_POINTS;
    if (map->flaw <= FLAW_SPACE_IN_WALL) {
        cell = cell_toward(cell, (Compass)variant);
        if (grid->rows[cell.y][cell.x] != '1' || !sees_outside(grid, cell, (Compass)variant)) return false;
    }
    const char symbols[] = {[FLAW_FLOOR_IN_WALL] = '0',
                            [FLAW_SPACE_IN_WALL] = ' ',
                            [FLAW_NO_START] = '0',
                            [FLAW_SECOND_START] = STARTS[variant],
                            [FLAW_SYMBOL] = SYMBOLS[variant]};
    grid->rows[cell.y][cell.x] = symbols[map->flaw];
    return true;
}

static void print_grid(const Grid *grid, FILE *out) {
    int indent = GRID_WIDTH;
    for (int y = 0; y < GRID_HEIGHT; y++) indent = int_min(indent, (int)strspn(grid->rows[y], " "));
    for (int y = 0; y < GRID_HEIGHT; y++) {
        int end = GRID_WIDTH;
        while (end > 0 && grid->rows[y][end - 1] == ' ') end--;
        if (end > 0) fprintf(out, "%.*s\n", end - indent, grid->rows[y] + indent);
    }
}

static void print_color(const RandomMap *map, int which, FILE *out) {
    static const char *const MISTAKES[] = {"256", "-1", "999", "", "1q", "1,2", "1.5"};
    int variant = map->variant;
    for (int i = 0; i < 3; i++) {
        if (i > 0) fputc(',', out);
        if (map->flaw == FLAW_COLOR && variant % 6 == which * 3 + i)
            fputs(MISTAKES[variant / 6 % COUNT_OF(MISTAKES)], out);
        else
            fprintf(out, "%d", map->colors[which][i]);
    }
}

static void print_keys(const RandomMap *map, FILE *out) {
    for (const KeyLine *line = map->lines; line < map->lines + MAP_KEY_COUNT; line++) {
        bool is_flawed = line->key == map->variant % MAP_KEY_COUNT;
        if (is_flawed && map->flaw == FLAW_KEY_MISSING) continue;
        if (is_flawed && map->flaw == FLAW_KEY_REPEATED) fputs(MAP_KEYS[line->key].line, out);
        fprintf(out, "%s %*s", MAP_KEYS[line->key].key, line->spaces, "");
        if (line->key < TEXTURE_KEY_COUNT)
            fprintf(out, "{%s}", MAP_KEYS[line->key].word);
        else
            print_color(map, line->key - TEXTURE_KEY_COUNT, out);
        for (int i = 0; i <= line->empty_lines; i++) fputc('\n', out);
    }
    fputc('\n', out);
}

static bool make_grid(const RandomMap *map, Grid *grid) {
    *grid = walled_grid(map);
    return is_one_room(*map) && spoil_grid(map, grid);
}

bool random_map_to_case(const RandomMap *map, Arena *arena, Case *test) {
    Grid grid;
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = make_grid(map, &grid) ? open_memstream(&bytes, &size) : NULL;
    if (!out) return false;
    print_keys(map, out);
    print_grid(&grid, out);
    *test = (Case){.validity = map->flaw == FLAW_NONE ? VALID : INVALID,
                   .rule = FLAWS[map->flaw].rule,
                   .cause = FLAWS[map->flaw].cause};
    if (fclose(out) == 0) test->text = arena_string(arena, bytes, size - map->lacks_last_newline);
    free(bytes);
    return test->text != NULL;
}

static void put_on_floor(RandomMap *map, char kind, Random *random) {
    Cell cell = cell_at(random_below(random, PLAN_WIDTH * PLAN_HEIGHT));
    if (plan_cell(map, cell) == FLOOR) map->cells[cell.y][cell.x] = kind;
}

// Rectangles that may overlap, with a few pillars. Most tries fall apart or miss the floor, and are dropped.
static void draw_floor(RandomMap *map, Random *random) {
    memset(map->cells, EMPTY, sizeof map->cells);
    for (int rooms = 2 + random_below(random, ROOM_LIMIT); rooms > 0; rooms--) {
        int width = 1 + random_below(random, PLAN_WIDTH * 2 / 3),
            height = 1 + random_below(random, PLAN_HEIGHT * 2 / 3);
        int left = random_below(random, PLAN_WIDTH - width + 1),
            top = random_below(random, PLAN_HEIGHT - height + 1);
        for (int y = top; y < top + height; y++) memset(&map->cells[y][left], FLOOR, (size_t)width);
    }
    for (int pillars = random_below(random, 8); pillars > 0; pillars--) put_on_floor(map, EMPTY, random);
    put_on_floor(map, START, random);
    if (map->flaw != FLAW_NONE) put_on_floor(map, MARKED, random);
}

RandomMap random_map_make(uint32_t seed, int number) {
    static const Flaw LIKELY[] = {FLAW_NONE, FLAW_NONE,          FLAW_NONE,
                                  FLAW_NONE, FLAW_FLOOR_IN_WALL, FLAW_SPACE_IN_WALL};
    Random random = {(uint64_t)seed << 32 | (uint32_t)number};
    RandomMap map = {0};
    int pick = random_below(&random, FLAW_COUNT + COUNT_OF(LIKELY));
    map.flaw = pick < FLAW_COUNT ? (Flaw)pick : LIKELY[pick - FLAW_COUNT];
    map.variant = random_below(&random, 1 << 16);
    map.start = STARTS[random_below(&random, 4)];
    map.lacks_last_newline = random_below(&random, 4) == 0;
    for (int i = 0; i < MAP_KEY_COUNT; i++) { // Fisher-Yates, inside out
        int other = random_below(&random, i + 1);
        map.lines[i] = map.lines[other];
        map.lines[other].key = i;
        map.lines[other].spaces = int_max(0, random_below(&random, 16) - 12);
        map.lines[other].empty_lines = int_max(0, random_below(&random, 6) - 3);
        map.colors[i / 3][i % 3] = random_below(&random, 256);
    }
    Grid grid;
    do draw_floor(&map, &random);
    while (!make_grid(&map, &grid));
    return map;
}

static void simplify_keys(RandomMap *map, int way) {
    if (way == 0)
        for (int i = 0; i < MAP_KEY_COUNT; i++) map->lines[i] = (KeyLine){.key = i};
    else if (way == 1)
        memcpy(map->colors, PLAIN_COLORS, sizeof map->colors);
    else if (way == 2)
        map->lacks_last_newline = false;
    else
        map->lines[way - 3].spaces = map->lines[way - 3].empty_lines = 0;
}

// Takes out a row, a column or one cell. A start that stood there moves.
static void simplify_floor(RandomMap *map, int way) {
    RandomMap before = *map;
    int column = way - PLAN_HEIGHT, single = column - PLAN_WIDTH;
    for (int i = 0; i < PLAN_WIDTH * PLAN_HEIGHT; i++) {
        Cell to = cell_at(i), from = to;
        from.y += column < 0 && to.y >= way;
        from.x += column >= 0 && single < 0 && to.x >= column;
        map->cells[to.y][to.x] = (char)(i == single ? EMPTY : plan_cell(&before, from));
    }
    Cell cell;
    if (!count_cells(map, START, &cell) && count_cells(map, FLOOR, &cell)) map->cells[cell.y][cell.x] = START;
}

bool random_map_simplify(RandomMap *map, int way) {
    enum { KEY_WAYS = 3 + MAP_KEY_COUNT };
    RandomMap before = *map;
    if (way < KEY_WAYS)
        simplify_keys(map, way);
    else
        simplify_floor(map, way - KEY_WAYS);
    return memcmp(before.cells, map->cells, sizeof map->cells) != 0 ||
           memcmp(before.lines, map->lines, sizeof map->lines) != 0 ||
           memcmp(before.colors, map->colors, sizeof map->colors) != 0 ||
           before.lacks_last_newline != map->lacks_last_newline;
}
