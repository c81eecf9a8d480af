#include "unit/support/random_heights.h"

#include "base/numbers.h"
#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { SIDE_LEAST = 12, SIDE_MOST = 27, GROUNDS = 12, STAIR_GROUNDS = 7 };

// The first of these rise by a step each. `0` is at level 0.
static const char GROUND_SYMBOLS[GROUNDS + 1] = "abcdefghijkl";
static const char WALL_SYMBOLS[] = "1111uvwxyz";
static const char THING_SYMBOLS[] = "DDD##||???oo,,^+=GLBHHTT>>PZ";
static const char LEGEND[] =
    "DEF m weapon missile=default\n"
    "DEF D door\nDEF # grate\nDEF | window\nDEF ? secret\n"
    "DEF o decor textures/common/health.xpm solid\nDEF , decor textures/common/ammo.xpm\n"
    "DEF ^ decor textures/common/lantern.xpm hanging size=0.4\n"
    "DEF + item health\nDEF = item ammo\nDEF G item medal\n"
    "DEF L item lantern\nDEF B item bellows\n"
    "DEF H enemy hunter drop=ammo\nDEF T enemy thrower\nDEF > enemy patrol facing=E\n"
    "DEF P enemy wanderer\nDEF Z enemy boss\n"
    "DEF u wall height=0.25\nDEF v wall height=0.5\n";

static const char ABILITY_LINES[] =
    "DEF 2 enemy rusher\nDEF 3 enemy sniper\nDEF 4 enemy flyer\nDEF 5 enemy shield\n"
    "DEF 6 enemy splitter fires=a drop=medal\nDEF 7 enemy charger\n"
    "DEF 8 enemy keeper health=300 phase-fires=b,c,d\n"
    "DEF 9 enemy patrol flies shielded splits=4 moves=zigzag hidden tag=a\n"
    "DEF % enemy boss flies moves=circle phase2=charge phase3=snipe health=200 splits=1\n"
    "DEF & enemy wanderer flies\n";

typedef struct {
    Random random;
    bool is_wired, has_abilities;
    int width, height;
    char rows[SIDE_MOST][SIDE_MOST + 1];
} Grid;

static int between(Grid *grid, int low, int high) {
    return low + random_below(&grid->random, high - low + 1);
}

static char one_of(Grid *grid, const char *symbols) {
    return symbols[random_below(&grid->random, (int)strlen(symbols))];
}

// Cells on and beyond the border are left alone.
static void put(Grid *grid, int x, int y, char symbol) {
    if (x > 0 && y > 0 && x < grid->width - 1 && y < grid->height - 1) grid->rows[y][x] = symbol;
}

// A rectangle of one symbol, or of stairs for 0.
static void add_patch(Grid *grid, char symbol, int longest, int widest) {
    int x = between(grid, 0, grid->width - 2), y = between(grid, 0, grid->height - 2);
    int length = between(grid, 1, longest), width = between(grid, 1, widest);
    bool eastward = between(grid, 0, 1), rising = between(grid, 0, 1);
    for (int i = 0; i < (symbol ? length : STAIR_GROUNDS); i++)
        for (int j = 0; j < width; j++)
            put(grid, x + (eastward ? i : j), y + (eastward ? j : i),
                (char)(symbol ? symbol : GROUND_SYMBOLS[rising ? i : STAIR_GROUNDS - 1 - i]));
}

static const char *ground_line(Grid *grid, Arena *arena, int index) {
    static const float ROOMS[] = {0.5f, 0.75f, 0.8f, 1, 1, 1.25f, 2, 3, 6};
    bool is_stair = index < STAIR_GROUNDS;
    float level = is_stair ? (float)(index - 2) / 4 : (float)between(grid, -20, 30) / 10;
    float room = ROOMS[between(grid, is_stair ? 3 : 0, COUNT_OF(ROOMS) - 1)];
    const char *above = between(grid, 0, 2) == 0 ? "ceiling=sky"
                        : between(grid, 0, 1)    ? ""
                                                 : arena_printf(arena, "height=%g", level + room + 1);
    return arena_printf(arena, "DEF %c floor level=%g roof=%g %s\n", GROUND_SYMBOLS[index], level,
                        level + room, above ? above : "");
}

static void fill(Grid *grid) {
    char border = one_of(grid, WALL_SYMBOLS);
    for (int y = 0; y < grid->height; y++) memset(grid->rows[y], border, (size_t)grid->width);
    char ground = one_of(grid, "0c");
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) put(grid, x, y, ground);
    int area = grid->width * grid->height;
    for (int i = 0; i < area / 25; i++) add_patch(grid, one_of(grid, GROUND_SYMBOLS), 6, 5);
    for (int i = 0; i < area / 70; i++) add_patch(grid, 0, 1, 3);
    for (int i = 0; i < area / 40; i++) add_patch(grid, one_of(grid, WALL_SYMBOLS), 5, 1);
    for (int i = 0; i < area / 10; i++) add_patch(grid, one_of(grid, THING_SYMBOLS), 1, 1);
    for (int i = 0; grid->is_wired && i < area / 60; i++) add_patch(grid, one_of(grid, "MOQtt"), 3, 2);
    for (int i = 0; grid->is_wired && i < area / 10; i++)
        add_patch(grid, one_of(grid, "ssAACCKRYUVIJF@$"), 1, 1);
    for (int i = 0; grid->has_abilities && i < area / 20; i++)
        add_patch(grid, one_of(grid, "234456789%&"), 1, 1);
    // The start has room round it, and a step beside it, so that no map is flat.
    int x = between(grid, 2, grid->width - 4), y = between(grid, 2, grid->height - 3);
    for (int i = 0; i < 9; i++) put(grid, x - 1 + i % 3, y - 1 + i / 3, 'c');
    put(grid, x + 2, y, 'd');
    put(grid, x, y, one_of(grid, "NESW"));
}

// Each `%c` becomes a tag.
static const char *add_wired_lines(Grid *grid, Arena *arena, const char *text) {
    static const char *const LINES[] = {
        "s switch repeat fires=%c",
        "t trigger repeat fires=%c,%c",
        "r relay repeat delay=1.5 tag=%c fires=%c",
        "q relay repeat delay=0.7 tag=%c fires=%c",
        "M floor level=0 to=1.5 speed=3 toggle tag=%c",
        "O floor level=0.25 from=-1 roof=1.5 returns=0.5 speed=8 tag=%c",
        "Q trigger repeat level=0 to=2 roof=2 returns=1 fires=%c tag=%c",
        "A door tag=%c reset=%c",
        "C door open toggle tag=%c",
        "K key red fires=%c",
        "R door lock=red",
        "Y explosive fires=%c",
        "U target repeat fires=%c",
        "V enemy hunter hidden tag=%c fires=%c",
        "I enemy patrol tag=%c drop=K",
        "J light 255,200,120 off toggle tag=%c",
        "F floor hurts=5",
        "@ arrival needs=all tag=%c",
        "$ item treasure hidden tag=%c fires=%c",
    };
    for (int i = 0; text && i < COUNT_OF(LINES); i++) {
        char line[96], first = one_of(grid, "abcde"), second = one_of(grid, "abcde");
        snprintf(line, sizeof line, LINES[i], first, second);
        text = arena_printf(arena, "%sDEF %s\n", text, line);
    }
    return text;
}

// Each number is at an end of its range, or usual.
static const char *add_weapon_line(Random *random, Arena *arena, const char *text, char symbol) {
    static const char *const OPTIONS[][3] = {
        {"damage=1", "damage=30", "damage=9999"},
        {"rate=0.5", "rate=4", "rate=20"},
        {"range=0.5", "range=20", "range=64"},
        {"spread=0", "spread=0", "spread=120"},
        {"", "speed=1", "speed=20"},
        {"", "burst=2", "burst=8"},
        {"", "knockback=0", "knockback=2"},
        {"", "", "pierces"},
    };
    text = arena_printf(arena, "%sDEF %c weapon", text, symbol);
    for (int i = 0; text && i < COUNT_OF(OPTIONS); i++)
        text = arena_printf(arena, "%s %s", text, OPTIONS[i][random_below(random, 3)]);
    return text ? arena_printf(arena, "%s\n", text) : NULL;
}

static const char *random_map(Arena *arena, uint32_t seed, bool is_wired, bool has_abilities) {
    Grid grid = {.random = {seed}, .is_wired = is_wired, .has_abilities = has_abilities};
    grid.width = between(&grid, SIDE_LEAST, SIDE_MOST);
    grid.height = between(&grid, SIDE_LEAST, SIDE_MOST);
    const char *text = arena_printf(arena, "WEAPON lantern bellows m%s\n%s%s",
                                    has_abilities ? " n p riveter harpoon mortar" : "", LEGEND,
                                    has_abilities ? ABILITY_LINES : "");
    Random weapons = {~seed};
    for (const char *symbol = "np"; has_abilities && text && *symbol; symbol++)
        text = add_weapon_line(&weapons, arena, text, *symbol);
    for (const char *wall = "wxyz"; text && *wall; wall++)
        text = arena_printf(arena, "%sDEF %c wall height=%g\n", text, *wall, between(&grid, -4, 40) / 4.0);
    for (int i = 0; text && i < GROUNDS; i++) {
        const char *line = ground_line(&grid, arena, i);
        text = line ? arena_printf(arena, "%s%s", text, line) : NULL;
    }
    if (is_wired) text = add_wired_lines(&grid, arena, text);
    fill(&grid);
    for (int y = 0; text && y < grid.height; y++)
        text = arena_printf(arena, "%s%s%s\n", text, y == 0 ? "MAP\n" : "", grid.rows[y]);
    return text;
}

const char *random_heights_map(Arena *arena, uint32_t seed) {
    return random_map(arena, seed, false, false);
}

const char *random_wired_map(Arena *arena, uint32_t seed) {
    return random_map(arena, seed, true, false);
}

const char *random_battle_map(Arena *arena, uint32_t seed) {
    return random_map(arena, seed, seed % 2, true);
}
