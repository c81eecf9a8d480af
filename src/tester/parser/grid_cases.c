// Cases about the grid: its place, symbols, start, walls and shapes.
#include "tester/parser/cases.h"

#include <string.h>

#define GRID(rows) .text = PLAIN_KEYS rows
#define ROOM_WITH(row) GRID("1111111\n1000001\n" row "\n100N001\n1000001\n1111111\n")
#define SMALL_GRID "11111\n10001\n10N01\n11111\n"

#define SPLIT_LINES "ft_split drops empty lines; look for them before you split."
#define SHORT_ROW "The row above or below is shorter: past its end there is no wall."
#define BY_SPACE "A space is outside the map, so floor must not touch one."

static const Case PLACES[] = {
    {"grid-first", INVALID, .text = PLAIN_GRID "\n" PLAIN_KEYS},
    {"grid-between-keys", INVALID, .text = TEXTURE_LINES "\n" PLAIN_GRID "\n" COLOR_LINES},
    {"grid-before-last-key", INVALID, .text = TEXTURE_LINES FLOOR_LINE "\n" PLAIN_GRID CEILING_LINE},
    {"grid-around-a-key", INVALID,
     .text = TEXTURE_LINES FLOOR_LINE "\n11111\n10N01\n" CEILING_LINE "10001\n11111\n"},
    {"grid-row-among-keys", INVALID,
     .text = NORTH_LINE SOUTH_LINE "1111111\n" WEST_LINE EAST_LINE "\n" COLOR_LINES "\n" PLAIN_GRID},
    {"grid-then-repeated-key", INVALID, .text = PLAIN_MAP "\n" NORTH_LINE},
    {"grid-then-text", INVALID, .text = PLAIN_MAP "the end?\n"},
    {"grid-then-empty-line-and-text", INVALID, .text = PLAIN_MAP "\nthe end?\n"},
    {"grid-twice", INVALID, .text = PLAIN_MAP "\n" SMALL_GRID},
    {"grid-with-empty-line", INVALID, GRID("11111\n10N01\n\n10001\n11111\n"), .cause = SPLIT_LINES},
    {"grid-with-empty-lines", INVALID, GRID("11111\n10N01\n10001\n\n\n\n11111\n"), .cause = SPLIT_LINES},
    {"grid-with-empty-second-line", INVALID, GRID("11111\n\n10N01\n10001\n11111\n"), .cause = SPLIT_LINES},
    {"grid-with-line-of-spaces", INVALID, GRID("11111\n10N01\n     \n10001\n11111\n"), .cause = BY_SPACE},
    {"grid-without-last-newline", VALID, GRID("11111\n10001\n10N01\n11111"),
     .cause = "The last character of each line is cut off, newline or not."},
    {"grid-then-empty-line", DISPUTED, .text = PLAIN_MAP "\n"},
    {"grid-then-empty-lines", DISPUTED, .text = PLAIN_MAP "\n\n\n\n\n"},
    {"grid-then-line-of-spaces", DISPUTED, .text = PLAIN_MAP "    \n"},
    {"grid-then-empty-line-and-walls", DISPUTED, .text = PLAIN_MAP "\n1111111\n"},

};

// No bonus gives the symbols of the INVALID cases a meaning.
static const Case SYMBOLS[] = {
    {"symbol-in-floor", INVALID, ROOM_WITH("10?0001")},
    {"symbol-in-first-row", INVALID, GRID("11?11\n10001\n10N01\n11111\n")},
    {"symbol-in-last-row", INVALID, GRID("11111\n10001\n10N01\n11?11\n")},
    {"symbol-in-corner", INVALID, GRID("11111\n10001\n10N01\n1111?\n")},
    {"symbol-after-row", INVALID, ROOM_WITH("1000001 ?")},
    {"symbol-in-sealed-room", INVALID, GRID("1111111\n10001?1\n10N0111\n1111111\n"),
     .cause = "Only the cells that the flood fill reaches are looked at."},
    {"symbol-percent", INVALID, ROOM_WITH("10%s%n1"), .cause = "A row is given to printf as its format."},
    {"symbol-comma", INVALID, ROOM_WITH("10,0001")},
    {"symbol-beyond-ascii", INVALID,
     GRID("1111111\n10\xc3\xa9"
          "001\n10N001\n1111111\n")},
    {"symbol-control", INVALID,
     ROOM_WITH("10\x01"
               "0001")},
    {"symbol-2", DISPUTED, ROOM_WITH("1020001")},
    {"symbol-D", DISPUTED, ROOM_WITH("111D111")},
    {"symbol-D-in-outer-wall", DISPUTED, GRID("11D11\n10001\n10N01\n11111\n")},
    {"symbol-X", DISPUTED, ROOM_WITH("10X0001")},
    {"symbol-with-picture", DISPUTED, .text = "B_T {north}\n" PLAIN_KEYS "11111\n10T01\n10N01\n11111\n"},
    {"symbol-of-sprite-in-wall", DISPUTED, .text = "S {north}\n" PLAIN_KEYS "11111\n10002\n10N01\n11111\n"},
    {"symbol-tab-in-floor", DISPUTED, ROOM_WITH("100\t001")},
    {"symbol-tabs-before-rows", DISPUTED, GRID("\t11111\n\t10001\n\t10N01\n\t11111\n")},
    {"symbols-with-spaces-between", DISPUTED, GRID("1 1 1 1\n1 0 N 1\n1 1 1 1\n")},
};

static const Case STARTS[] = {
    {"start-south", VALID, GRID("11111\n10S01\n10001\n11111\n")},
    {"start-east", VALID, GRID("11111\n10E01\n10001\n11111\n")},
    {"start-west", VALID, GRID("11111\n10W01\n10001\n11111\n")},
    {"start-in-first-corner", VALID, GRID("11111\n1N001\n10001\n11111\n")},
    {"start-in-last-corner", VALID, GRID("11111\n10001\n100S1\n11111\n")},
    {"start-missing", INVALID, GRID("11111\n10001\n10001\n11111\n")},
    {"start-missing-in-solid-wall", INVALID, GRID("1111\n1111\n1111\n")},
    {"start-missing-in-one-cell", INVALID, GRID("1")},
    {"start-twice", INVALID, ROOM_WITH("10N0001")},
    {"start-twice-in-one-row", INVALID, GRID("111111\n100001\n10EW01\n111111\n")},
    {"start-north-and-south", INVALID, ROOM_WITH("100S001")},
    {"start-four-times", INVALID, ROOM_WITH("1S0E0W1")},
    {"start-twice-in-two-rooms", INVALID, GRID("1111111\n1001001\n1N010S1\n1111111\n")},
    {"start-in-lower-case", DISPUTED, GRID("11111\n10001\n10n01\n11111\n")},
};

static const Case WALLS[] = {
    {"leak-at-corner", INVALID, GRID("11111\n10001\n10N00\n11110\n")},
    {"leak-at-first-corner", INVALID, GRID("00111\n10001\n10N01\n11111\n")},
    {"leak-in-last-row-without-newline", INVALID, GRID("11111\n10001\n10N01\n11101")},
    {"leak-without-top", INVALID, GRID("10001\n10N01\n11111\n")},
    {"leak-without-bottom", INVALID, GRID("11111\n10N01\n10001\n")},
    {"leak-without-walls", INVALID, GRID("000\n0N0\n000\n")},
    {"leak-in-one-row", INVALID, GRID("10N01\n")},
    {"leak-in-one-column", INVALID, GRID("1\n0\nN\n1\n")},
    {"leak-of-lone-start", INVALID, GRID("N\n")},
    {"leak-in-two-rows", INVALID, GRID("11111\n10N01\n")},
    {"leak-under-short-row", INVALID, GRID("1111\n1000001\n10N0001\n1111111\n"), .cause = SHORT_ROW},
    {"leak-over-short-row", INVALID, GRID("1111111\n10N0001\n1000001\n1111\n"), .cause = SHORT_ROW},
    {"leak-over-row-short-by-one", INVALID, GRID("1111111\n10N0001\n1000001\n11111\n"), .cause = SHORT_ROW},
    {"leak-in-long-row", INVALID,
     GRID("11111\n10001\n10N00000000000000000000000000000000000001\n10001\n11111\n"), .cause = SHORT_ROW},
    {"leak-beside-short-middle-row", INVALID, GRID("1111111\n10N0001\n1001\n1000001\n1111111\n"),
     .cause = SHORT_ROW},
    {"leak-at-end-of-short-row", INVALID, GRID("1111111\n10N0111\n1000\n1111111\n")},
    {"leak-under-indent", INVALID, GRID("   1111\n1000001\n10N0001\n1111111\n"), .cause = BY_SPACE},
    {"leak-over-indent", INVALID, GRID("1111111\n10N0001\n1000001\n   1111\n"), .cause = BY_SPACE},
    {"leak-after-indent", INVALID, GRID("1111111\n1110001\n  00N01\n1111111\n"), .cause = BY_SPACE},
    {"leak-before-trailing-space", INVALID, GRID("1111111\n10N0111\n10000  \n1111111\n"), .cause = BY_SPACE},
    {"leak-before-trailing-tab", INVALID, GRID("1111111\n10N0111\n10000\t\n1111111\n"), .cause = BY_SPACE},
    {"leak-into-notch", INVALID, GRID("111 111\n101 101\n1000001\n100N001\n1111111\n"), .cause = BY_SPACE},
    {"leak-far-from-start", INVALID,
     GRID("111111111\n1N0000001\n111111101\n100000001\n101111111\n100000001\n111111101\n")},
    {"leak-with-start-outside", INVALID, GRID("11111\n10001 N\n10001\n11111\n")},
    {"leak-with-start-beside-space", INVALID, GRID("11 11\n10N01\n10001\n11111\n"),
     .cause = "Only `0` is checked for its neighbours; the start is floor too."},
    {"open-room-out-of-reach", DISPUTED, GRID("1111111\n1001000\n1N01001\n1111111\n")},
    {"open-floor-outside", DISPUTED, GRID("11111\n10001 0\n10N01\n11111\n")},
    {"open-corner-of-floor", DISPUTED, GRID("01111\n10001\n10N01\n11111\n")},
    {"corners-missing", DISPUTED, GRID(" 111\n10001\n10N01\n 111\n")},
    {"walls-diagonal", DISPUTED, GRID("   1\n  101\n 10001\n100N001\n 10001\n  101\n   1\n")},
    {"space-in-floor", DISPUTED, ROOM_WITH("10 0001")},
    {"space-within-walls", DISPUTED, GRID("1111111\n1000001\n1011101\n101 101\n1011101\n100N001\n1111111\n")},
};

#define AS_IT_LOOKS "Spaces are part of the map, and rows need not be equally long."

static const Case SHAPES[] = {
    {PLAIN_CASE, VALID, .text = PLAIN_MAP},
    {"shape-corridor-across", VALID, GRID("111111111111\n1E0000000001\n111111111111\n")},
    {"shape-corridor-down", VALID, GRID("111\n1S1\n101\n101\n101\n101\n101\n101\n101\n111\n")},
    {"shape-with-pillars", VALID, GRID("1111111\n1000001\n1010101\n1000001\n101N101\n1111111\n")},
    {"shape-with-thick-walls", VALID, GRID("1111111\n1111111\n1100011\n110N011\n1111111\n1111111\n")},
    {"shape-with-inner-wall-row", VALID, GRID("11111\n10001\n11111\n10001\n10N01\n11111\n"),
     .cause = "A row of walls is taken for the last row."},
    {"shape-with-sealed-room", VALID, GRID("11111111\n10001001\n10N01001\n11111111\n")},
    {"shape-with-longer-rows-below", VALID, GRID("1111\n1001\n100111111\n10000N001\n111111111\n")},
    {"shape-with-shorter-rows-below", VALID, GRID("111111111\n10000N001\n100111111\n1001\n1111\n")},
    {"shape-with-indented-top", VALID, GRID("    11111\n    10001\n111110001\n10000N001\n111111111\n")},
    {"shape-with-indented-bottom", VALID, GRID("111111111\n10000N001\n111110001\n    10001\n    11111\n")},
    {"shape-all-indented", VALID, GRID("   11111\n   10001\n   10N01\n   11111\n")},
    {"shape-of-a-cross", VALID, GRID("  111\n  101\n1110111\n100N001\n1110111\n  101\n  111\n")},
    {"shape-with-notch-above", VALID, GRID("111  111\n101  101\n10111101\n100N0001\n11111111\n")},
    {"shape-with-notch-below", VALID, GRID("11111111\n100N0001\n10111101\n101  101\n111  111\n")},
    {"shape-of-one-cell", DISPUTED, GRID("111\n1N1\n111\n")},
    {"shape-with-trailing-spaces", DISPUTED, GRID("11111  \n10001 \n10N01    \n11111 \n")},
    {"shape-of-two-islands", DISPUTED, GRID("11111  1111\n10001  1001\n10N01  1111\n11111\n")},
    {"shape-with-stray-wall", DISPUTED, GRID("11111\n10001   1\n10N01\n11111\n")},
};

// The keys and a room, with the start near its last corner.
static char *room_text(Arena *arena, int width, int height) {
    static const char KEYS[] = PLAIN_KEYS;
    char *text = ARENA_NEW(arena, char, (int)sizeof KEYS + (width + 1) * height);
    if (!text) return NULL;
    char *cell = stpcpy(text, KEYS);
    for (int y = 0; y < height; y++, *cell++ = '\n')
        for (int x = 0; x < width; x++) {
            bool is_wall = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            *cell++ = (char)(is_wall ? '1' : x == width - 3 && y == height - 3 ? 'N' : '0');
        }
    return text;
}

static char *room_cell(char *text, int width, int x, int y) {
    return text + sizeof PLAIN_KEYS - 1 + y * (width + 1) + x;
}

// In each side: floor, a space, and the start itself.
static void add_gaps(CaseList *list) {
    enum { SIDE = 6 };
    static const struct {
        const char *name;
        int x, y;
    } SIDES[] = {{"top", 2, 0}, {"bottom", 2, SIDE - 1}, {"left", 0, 2}, {"right", SIDE - 1, 2}};
    static const struct {
        const char *name;
        char symbol;
        const char *cause;
    } GAPS[] = {{"floor", '0', "This side is not checked, or the check reads past the edge of the grid."},
                {"space", ' ', BY_SPACE},
                {"start", 'N', "Only `0` is checked for its neighbours; the start is floor too."}};
    for (int gap = 0; gap < COUNT_OF(GAPS); gap++)
        for (int side = 0; side < COUNT_OF(SIDES); side++) {
            char *text = room_text(&list->arena, SIDE, SIDE);
            if (!text) return;
            if (GAPS[gap].symbol == 'N') *room_cell(text, SIDE, SIDE - 3, SIDE - 3) = '0';
            *room_cell(text, SIDE, SIDES[side].x, SIDES[side].y) = GAPS[gap].symbol;
            const char *name =
                arena_printf(&list->arena, "leak-%s-in-%s-wall", GAPS[gap].name, SIDES[side].name);
            cases_add(list, RULE_WALLS, GAPS[gap].cause, &(Case){name, INVALID, .text = text}, 1);
        }
}

// The subject sets no limit, but a program that states one does no harm.
static void add_sizes(CaseList *list) {
    static const struct {
        const char *name;
        Validity validity;
        int width, height;
    } SIZES[] = {{"size-33x14", VALID, 33, 14},
                 {"size-150x150", DISPUTED, 150, 150},
                 {"size-500x500", DISPUTED, 500, 500},
                 {"size-5x600", DISPUTED, 5, 600},
                 {"size-4200x5", DISPUTED, 4200, 5}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const char *text = room_text(&list->arena, SIZES[i].width, SIZES[i].height);
        cases_add(list, RULE_SHAPES,
                  "An array has a fixed size, a recursive flood fill overflows the stack, or the minimap is "
                  "drawn outside its image.",
                  &(Case){SIZES[i].name, SIZES[i].validity, .text = text,
                          .is_large = SIZES[i].validity == DISPUTED},
                  1);
    }
}

void cases_add_grids(CaseList *list) {
    CASES_ADD(list, RULE_GRID_LAST,
              "Reading stops at the grid's end, or takes keys from anywhere in the file.", PLACES);
    CASES_ADD(list, RULE_SYMBOLS, "Not every cell is compared with the symbols that are allowed.", SYMBOLS);
    CASES_ADD(list, RULE_START, "Count N, S, E and W together, over the whole grid.", STARTS);
    add_gaps(list);
    CASES_ADD(list, RULE_WALLS, "Each floor cell needs four neighbours that exist and are no spaces.", WALLS);
    CASES_ADD(list, RULE_SHAPES, AS_IT_LOOKS, SHAPES);
    add_sizes(list);
}
