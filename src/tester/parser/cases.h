// The cases for a program's parser. A case's text is a template, in which a texture stands in braces:
//
//     {north}       that texture, in the format and with the kind of path that the program takes
//     {north.jpg}   with an ending of its own; {north.} has none
//     {/north}      as an absolute path; {./north} starts with `./`, and {~north} with neither
//     {}            a NUL byte
#pragma once

#include "base/arena.h"
#include "base/numbers.h"

typedef enum {
    RULE_ARGUMENTS,
    RULE_FILE_NAME,
    RULE_UNREADABLE,
    RULE_NOT_A_MAP,
    RULE_KEY_MISSING,
    RULE_KEY_REPEATED,
    RULE_KEY_UNKNOWN,
    RULE_KEY_LAYOUT,
    RULE_TEXTURE,
    RULE_COLOR,
    RULE_GRID_LAST,
    RULE_SYMBOLS,
    RULE_START,
    RULE_WALLS,
    RULE_SHAPES,
    RULE_COUNT,
} Rule;

// Each rule as a sentence without its full stop.
extern const char *const RULE_TITLES[RULE_COUNT];

// A program may accept or refuse a DISPUTED case, since honest readings of the subject differ.
typedef enum { VALID, INVALID, DISPUTED } Validity;

// What stands at the path that the program is given.
typedef enum {
    SETUP_FILE,
    SETUP_NO_ARGUMENT,
    SETUP_EMPTY_ARGUMENT,
    SETUP_SECOND_ARGUMENT,
    SETUP_ABSENT,
    SETUP_FOLDER,
    SETUP_FORBIDDEN,
    SETUP_LINK,
    SETUP_DANGLING_LINK,
    SETUP_LINK_LOOP,
    SETUP_BESIDE_GAME_FILE, // which has the key `F`
} Setup;

typedef struct {
    const char *name;
    Validity validity;
    const char *text;
    const char *cause; // of a wrong verdict; may be NULL
    const char *file;  // under maps/; by default the name and ".cub"
    Setup setup;
    bool is_wrong_call;     // the fault is in the command line, not in what a file says
    bool needs_library;     // only loading the texture shows its fault
    bool library_may_crash; // MiniLibX itself does, so a crash is not the program's fault
    bool is_large;          // so a program that seems to hang may only be slow
    Rule rule;
} Case;

// A zeroed CaseList is empty and ready. Its arena says when memory ran out.
typedef struct {
    Case *items;
    int count;
    Arena arena;
} CaseList;

// All the fixed ones.
void cases_generate(CaseList *list);

// The name of the case with the plainest map.
#define PLAIN_CASE "plain-map"

// The rest is for the files that hold the cases.

#define NORTH_LINE "NO {north}\n"
#define SOUTH_LINE "SO {south}\n"
#define WEST_LINE "WE {west}\n"
#define EAST_LINE "EA {east}\n"
#define FLOOR_LINE "F 120,90,60\n"
#define CEILING_LINE "C 110,160,230\n"
#define TEXTURE_LINES NORTH_LINE SOUTH_LINE WEST_LINE EAST_LINE
#define COLOR_LINES FLOOR_LINE CEILING_LINE
#define PLAIN_KEYS TEXTURE_LINES "\n" COLOR_LINES "\n"
#define PLAIN_GRID "1111111\n1000001\n1000001\n100N001\n1000001\n1111111\n"
#define PLAIN_MAP PLAIN_KEYS PLAIN_GRID

// In the order of PLAIN_KEYS.
enum { MAP_KEY_COUNT = 6, TEXTURE_KEY_COUNT = 4 };
typedef struct {
    const char *key, *word, *line;
} MapKey;
extern const MapKey MAP_KEYS[MAP_KEY_COUNT];

// `cause` is for the cases that have none of their own.
void cases_add(CaseList *list, Rule rule, const char *cause, const Case *cases, int count);
#define CASES_ADD(list, rule, cause, cases) cases_add(list, rule, cause, cases, COUNT_OF(cases))

void cases_add_files(CaseList *list);
void cases_add_keys(CaseList *list);
void cases_add_grids(CaseList *list);
