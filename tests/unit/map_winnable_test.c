#include "map/syntax/diagnostic_kinds.h"
#include "unit/support/game_fixture.h"

#include <stdio.h>

static const char LEGEND[] =
    "DEF X exit\nDEF r key red\nDEF b key blue\nDEF R door lock=red\nDEF B door lock=blue\n"
    "DEF # grate\nDEF o decor a.xpm solid\nDEF g floor level=1 roof=3\nDEF p floor level=-3 roof=3\n";

static const Diagnostic *finding(GameFixture *game, const DiagnosticKind *kind, const char *legend,
                                 const char *rows) {
    char text[2048];
    snprintf(text, sizeof text, "%s%sMAP\n%s", LEGEND, legend, rows);
    game_load(game, text);
    const Diagnostics *diagnostics = &game->loaded->diagnostics;
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].kind == kind) return &diagnostics->items[i];
    return NULL;
}

static const Diagnostic *in_corridor(GameFixture *game, const DiagnosticKind *kind, const char *legend,
                                     const char *row) {
    char rows[256];
    int width = (int)strlen(row);
    snprintf(rows, sizeof rows, "%.*s\n%s\n%.*s\n", width, "1111111111111111", row, width,
             "1111111111111111");
    return finding(game, kind, legend, rows);
}

static void each_reason_is_followed_to_its_root(void **state) {
    static const struct {
        const char *legend, *row, *reason;
        int column;
    } CASES[] = {
        {"", "1E0R0rX1",
         "the exit `X` is behind the red door `R`, which needs the red key `r`, which is behind its own door",
         6},
        {"", "1bR0EBrX1", "which needs the red key `r`, which is behind its own door", 7},
        {"", "1ERX1", "which needs a red key, and the map has none", 3},
        {"", "1E01X1", "the exit `X` is walled off", 5},
        {"", "1E#G1", "the medal `G` is walled off", 4},
        {"", "1EoX1", "is walled off", 4},
        {"", "1E0ggX1", "lies beyond a ledge that nothing reaches", 4},
        {"DEF D door tag=a\n", "1EDX1", "is behind the door `D`, which waits for a tag that nothing fires",
         3},
        {"DEF D door tag=a\nDEF s switch fires=a\n", "1EDXs",
         "waits for the switch `s`, which is behind its own door", 5},
        {"DEF D door tag=a needs=all\nDEF t trigger fires=a\nDEF s switch fires=a\n", "1EtDXs",
         "the switch `s`", 6},
        {"DEF D door tag=a\nDEF t target fires=a\n", "1tEDX1", "must be shot, and the player gets no weapon",
         2},
        {"WEAPON both\nDEF h enemy hunter drop=red\n", "1ERhX1",
         "carried by the enemy `h`, which is behind its own door", 4},
        {"DEF L floor to=1 roof=3 tag=a\nDEF s switch fires=a\n", "1ELggXs",
         "lies beyond the floor `L`, which waits for the switch", 7},
        {"DEF a arrival tag=a\nDEF t trigger fires=a\n", "1E1atX1", "lies beyond the arrival `a`", 5},
        {"DEF h item medal hidden tag=a\nDEF q relay tag=b fires=a\nDEF w relay tag=a fires=b\n", "1Eh1",
         "waits for itself", 3},
        {"DEF s switch ends\n", "1E10s", "the switch `s` is walled off", 5},
        {"DEF Z enemy boss\nWEAPON both\n", "1EX1Z1", "the boss `Z` is walled off", 5},
        {"", "1XRE0prp1", "needs the red key `r`, which lies in a pit with no way out", 7},
        {"", "1XE0ppGp1", "the medal `G` lies in a pit with no way out", 7},
        {"", "1GRE0prp1", "which lies in a pit with no way out", 7},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Diagnostic *found = in_corridor(*state, &UNWINNABLE, CASES[i].legend, CASES[i].row);
        if (!found || !strstr(found->message, CASES[i].reason) || found->column != CASES[i].column)
            fail_msg("%s: column %d, %s", CASES[i].row, found ? found->column : 0,
                     found ? found->message : "no warning");
    }
}

static void a_level_that_can_be_won_or_has_no_goal_gets_no_warning(void **state) {
    static const char *const CASES[][2] = {
        {"", "1E010R1"},
        {"", "1rB0bERX1"},
        {"", "1XE1X1"},
        {"DEF ? secret\n", "1E?00X1"},
        {"DEF D door tag=a\nDEF s switch fires=a\n", "sEDX1"},
        {"DEF D door open tag=a\nDEF s switch fires=a\n", "1EDXs"},
        {"DEF D door tag=b\nDEF m character fires=a\nDEF q relay tag=a fires=b\n", "1mEDX1"},
        {"WEAPON both\nDEF D door tag=a\nDEF t target fires=a\n", "1t#EDX1"},
        {"WEAPON both\nDEF h enemy hunter drop=red\nDEF k explosive\n", "1hEkRX1"},
        {"DEF L trigger to=1 roof=3 tag=a fires=a\n", "1E0LggX1"},
        {"DEF 2 floor from=-3 tag=a\nDEF s switch fires=a\n", "sE02220X1"},
        {"DEF a arrival tag=a\nDEF t trigger fires=a\n", "1Et1aX1"},
        {"DEF 0 floor roof=3\n", "1gEgp0X1"}, // a leap
        {"DEF 0 floor roof=3\n", "1gGEgp0X1"},
        {"", "1GE0ppGp1"}, // the last medal may lie in a pit
        {"", "1E0prpRX1"},
        {"", "1XRE0rprp1"},
        {"DEF r key red level=-0.5 roof=3\n", "1XRE0r1"}, // from the rim
        {"DEF L trigger level=-3 to=0 roof=3 tag=a fires=a\n", "1XRE0Lprp1"},
        {"DEF a arrival tag=a\nDEF t trigger fires=a\n", "1XRaE0prpt1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Diagnostic *found = in_corridor(*state, &UNWINNABLE, CASES[i][0], CASES[i][1]);
        if (found) fail_msg("%s: %s", CASES[i][1], found->message);
    }
    assert_null(finding(*state, &UNWINNABLE, "", "1111\n1Eo1\n1oX1\n1111\n"));
}

static void only_a_cause_in_the_grid_or_a_relay_is_a_goal(void **state) {
    assert_false(map_has_goal(game_load(*state, "DEF s switch ends\n111\n1N1\n111")->map));
    assert_true(map_has_goal(game_load(*state, "DEF s switch ends\n111\n1Ns\n111")->map));
    assert_true(map_has_goal(game_load(*state, "DEF r relay tag=a ends\n111\n1N1\n111")->map));
}

static void a_tag_with_one_end_is_named_at_its_cell(void **state) {
    const char *legend = "DEF s switch fires=gaet\nDEF D door tag=gate\nDEF u switch fires=gate\n";
    const Diagnostic *found = in_corridor(*state, &UNFIRED_TAG, legend, "sE0D01");
    assert_true(found && found->column == 4 && strstr(found->message, "`gate`"));
    found = in_corridor(*state, &UNANSWERED_TAG, legend, "sE0D01");
    assert_true(found && found->column == 1 && strstr(found->message, "`gaet`"));
    assert_null(in_corridor(*state, &UNFIRED_TAG, legend, "uE0D01"));
}

static void wiring_that_could_do_nothing_is_a_bad_value(void **state) {
    static const char *const LINES[] = {
        "DEF a floor to=1\n",       "DEF a key red hidden\n",         "DEF a key red tag=x\n",
        "DEF a relay fires=x\n",    "DEF a enemy wanderer fires=x\n", "DEF a wall fires=x\n",
        "DEF a door tag=\"x y\"\n", "DEF a door to=1 tag=x\n"};
    for (int i = 0; i < COUNT_OF(LINES); i++)
        if (!in_corridor(*state, &BAD_VALUE, LINES[i], "1E0a01")) fail_msg("%s", LINES[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_reason_is_followed_to_its_root),
        GAME_TEST(a_level_that_can_be_won_or_has_no_goal_gets_no_warning),
        GAME_TEST(only_a_cause_in_the_grid_or_a_relay_is_a_goal),
        GAME_TEST(a_tag_with_one_end_is_named_at_its_cell),
        GAME_TEST(wiring_that_could_do_nothing_is_a_bad_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
