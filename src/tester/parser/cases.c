#include "tester/parser/cases.h"

const char *const RULE_TITLES[RULE_COUNT] = {
    [RULE_ARGUMENTS] = "The map is the first argument",
    [RULE_FILE_NAME] = "A map's name ends in .cub",
    [RULE_UNREADABLE] = "A map must be a file that can be read",
    [RULE_NOT_A_MAP] = "A map has keys and a grid",
    [RULE_KEY_MISSING] = "All six keys are needed, each with a value",
    [RULE_KEY_REPEATED] = "A key comes once",
    [RULE_KEY_UNKNOWN] = "The keys are NO, SO, WE, EA, F and C",
    [RULE_KEY_LAYOUT] = "Keys come in any order, with any spaces and empty lines",
    [RULE_TEXTURE] = "A texture must load",
    [RULE_COLOR] = "A colour is three numbers from 0 to 255",
    [RULE_GRID_LAST] = "The grid comes last, in one piece",
    [RULE_SYMBOLS] = "The grid holds only 0, 1, N, S, E, W and spaces",
    [RULE_START] = "A map has exactly one start",
    [RULE_WALLS] = "Walls must close the map",
    [RULE_SHAPES] = "A closed map may have any shape",
};

const MapKey MAP_KEYS[MAP_KEY_COUNT] = {
    {"NO", "north", NORTH_LINE}, {"SO", "south", SOUTH_LINE}, {"WE", "west", WEST_LINE},
    {"EA", "east", EAST_LINE},   {"F", "floor", FLOOR_LINE},  {"C", "ceiling", CEILING_LINE},
};

void cases_add(CaseList *list, Rule rule, const char *cause, const Case *cases, int count) {
    for (int i = 0; i < count; i++) {
        Case *items = ARENA_GROW(&list->arena, Case, list->items, list->count);
        if (!items) return;
        list->items = items;
        Case *added = &items[list->count++];
        *added = cases[i];
        added->rule = rule;
        if (!added->cause) added->cause = cause;
    }
}

void cases_generate(CaseList *list) {
    cases_add_files(list);
    cases_add_keys(list);
    cases_add_grids(list);
}
