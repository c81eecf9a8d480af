// Random cases. A RandomMap is a plan from which a map's text follows, and with it whether the map is valid.
// So a plan can be made smaller without changing the answer, or straying where readings of the subject
// differ.
#pragma once

#include "tester/parser/cases.h"

#include <stdint.h>

enum { PLAN_WIDTH = 12, PLAN_HEIGHT = 9 };

typedef enum {
    FLAW_NONE,
    FLAW_FLOOR_IN_WALL,
    FLAW_SPACE_IN_WALL,
    FLAW_NO_START,
    FLAW_SECOND_START,
    FLAW_SYMBOL,
    FLAW_KEY_MISSING,
    FLAW_KEY_REPEATED,
    FLAW_COLOR,
    FLAW_COUNT,
} Flaw;

typedef struct {
    int key, spaces, empty_lines; // the extra ones after its key, and after the line
} KeyLine;

typedef struct {
    char cells[PLAN_HEIGHT][PLAN_WIDTH]; // only the floor; the walls are put round it
    KeyLine lines[MAP_KEY_COUNT];
    int colors[2][3];
    char start;
    bool lacks_last_newline;
    Flaw flaw;
    int variant; // of the flaw: which side, key, symbol or mistake
} RandomMap;

RandomMap random_map_make(uint32_t seed, int number);
// Fills in all but the name. False if memory ran out, or the plan gives no map that is clearly valid or
// clearly invalid; one from random_map_make always does.
bool random_map_to_case(const RandomMap *map, Arena *arena, Case *test);

// The ways to make a plan simpler are numbered, the boldest first. False if this one changes nothing.
enum { SIMPLIFICATION_COUNT = 3 + MAP_KEY_COUNT + PLAN_HEIGHT + PLAN_WIDTH + PLAN_HEIGHT * PLAN_WIDTH };
bool random_map_simplify(RandomMap *map, int way);
