// Heights as the legend gives them, as things inherit them, and as layers paint them.
#include "unit/support/sandbox.h"

#include <stdio.h>
#include <string.h>

#define STEPS                                                                                                \
    "DEF a floor level=0.25\nDEF c floor level=0.75\nDEF g floor level=1 roof=3\nDEF p floor level=-1\n"
#define ROOM "11111\n1N001\n11111\n"
#define OPEN "SKY wall.xpm\n"
#define NONE (-128.0f)

static const LoadedMap *load(void **state, const char *lines) {
    char text[2048];
    snprintf(text, sizeof text, SIX_KEYS "%s", lines);
    const LoadedMap *loaded = sandbox_load(*state, text);
    assert_true(loaded->playable);
    return loaded;
}

static const Map *load_cleanly(void **state, const char *lines) {
    const LoadedMap *loaded = load(state, lines);
    for (int i = 0; i < loaded->diagnostics.count; i++) {
        const Diagnostic *item = &loaded->diagnostics.items[i];
        if (item->kind->severity != SEVERITY_NOTE && strcmp(item->kind->name, "missing-art") != 0 &&
            strcmp(item->kind->name, "unwinnable") != 0)
            fail_msg("%s: %s", lines, item->message);
    }
    assert_false(loaded->strict);
    return &loaded->map;
}

#define assert_cell(map, x, y, low, middle, high)                                                            \
    do {                                                                                                     \
        CellHeights got = map_heights(map, (Cell){x, y});                                                    \
        assert_float_equal(height_in_cells(got.floor), low, 0);                                              \
        assert_float_equal(height_in_cells(got.roof), middle, 0);                                            \
        assert_float_equal(height_in_cells(got.top), high, 0);                                               \
    } while (0)

static void defaults_leave_no_gap_indoors(void **state) {
    const Map *map = load_cleanly(state, STEPS "DEF w wall height=0.5\n111111\n1Nw0g1\n100001\n111111\n");
    assert_cell(map, 1, 1, 0, 1, 1);
    assert_cell(map, 2, 1, 0.5f, 1, 1);
    assert_cell(map, 3, 1, 0, 1, 3);
    assert_cell(map, 4, 1, 1, 3, 3);
    assert_cell(map, 5, 1, 3, 3, NONE);
    assert_cell(map, 0, 1, 1, 1, NONE);
}

// Each 3 by 3 patch is tried in all eight ways that it can be turned and mirrored.
static void a_thing_stands_on_the_same_floor_whichever_way_the_map_lies(void **state) {
    static const struct {
        const char *patch;
        float level;
    } CASES[] = {
        {"111a?c111", 0.5f}, {"a0ca?c111", 0.5f}, {"000a?c000", 0.5f},  {"gggg?g000", 1}, {"gg0g?0000", 1},
        {"pp0p?0000", -1},   {"ggg0?0000", 0},    {"1110?a111", 0.25f}, {"1110?g111", 1}, {"111g?g000", 1},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        for (const char *thing = "NGDlf"; *thing; thing++)
            for (int turn = 0; turn < 8; turn++) {
                char rows[] = "11111\n1...1\n1...1\n1...1\n11111\n", text[512];
                for (int at = 0; at < 9; at++) {
                    int x = turn & 1 ? 2 - at % 3 : at % 3, y = turn & 2 ? 2 - at / 3 : at / 3;
                    rows[turn & 4 ? 7 + 6 * x + y : 7 + 6 * y + x] =
                        (char)(at == 4 ? *thing : CASES[i].patch[at]);
                }
                snprintf(text, sizeof text, STEPS "DEF l light 9,9,9\nDEF f item floor=wall.xpm\n%s%s", rows,
                         *thing == 'N' ? "" : "1N1\n111\n");
                CellHeights got = map_heights(load_cleanly(state, text), (Cell){2, 2});
                if (height_in_cells(got.floor) != CASES[i].level || got.roof - got.floor < HEIGHT_BODY)
                    fail_msg("%sis from %d to %d", rows, got.floor, got.roof);
            }
}

static void a_light_has_the_roof_of_its_hall_and_a_door_its_own(void **state) {
    const Map *map = load_cleanly(state, STEPS "DEF l light 9,9,9\n11111111\n1NglgDg1\n11111111\n");
    assert_cell(map, 1, 1, 1, 3, 3);
    assert_cell(map, 3, 1, 1, 3, 3);
    assert_cell(map, 5, 1, 1, 2, 3);
}

static void paint_wins_over_the_legend(void **state) {
    const Map *map = load_cleanly(state, STEPS "LEVELS\n|\n| . . -8 . 31.25\n|\nROOFS\n| 32\n| . 2 . 4\n|\n"
                                               "111111\n1N0g01\n111111\n");
    assert_cell(map, 2, 1, -8, 1, 4);
    assert_cell(map, 3, 1, 1, 4, 32.25f);
    assert_cell(map, 4, 1, 31.25f, 32.25f, 32.25f);
    assert_cell(map, 0, 0, 32, 32, NONE);
}

static void a_layer_may_be_spelt_in_many_ways(void **state) {
    uint64_t hash = load_cleanly(state, "LEVELS\n| . . . . .\n| . . 0.25 0.5 .\n| . . . . .\n" ROOM)->hash;
    assert_true(hash != load(state, ROOM)->map.hash);
    static const char *const SAME[] = {
        "levels \r\n|\r\n|.\t.\t.25\t0.50 \t\r\n|\r\n\r\n" ROOM,
        "LEVELS\r  | |\r# the stairs\r\r  | . 0 0.25 0.5 |\r  ||\rMAP\r" ROOM,
    };
    for (size_t i = 0; i < sizeof SAME / sizeof *SAME; i++)
        assert_true(load_cleanly(state, SAME[i])->hash == hash);
}

static void a_painted_roof_covers_open_air_and_walls_stand_on_painted_floors(void **state) {
    const Map *map = load_cleanly(state, OPEN "LEVELS\n|\n| . . . 2\n|\nROOFS\n|\n| . 1.5\n|\n" ROOM);
    assert_cell(map, 1, 1, 0, 1.5f, 1.75f);
    assert_false(map->tiles[map->grounds[6]].open_sky);
    assert_cell(map, 2, 1, 0, 1, NONE);
    assert_cell(map, 4, 0, 3, 3, NONE);
    map = load_cleanly(state, "LEVELS\n|\n| . 2 . 2\n|\nROOFS\n|\n| . . 2.5\n|\n11111\n1N101\n11111\n");
    assert_cell(map, 2, 1, 2.5f, 3, 3);
}

static void a_painted_roof_takes_no_place_among_the_spare_items(void **state) {
    ((Sandbox *)*state)->options.extras.mode = MODE_VERSUS;
    const Map *map = load_cleanly(state, OPEN "ROOFS\n|\n| . 1.5\n|\n" ROOM);
    assert_int_equal(map->tiles[map->first_spare].item, ITEM_RIVETER);
    assert_int_equal(map->tiles[map->first_spare + map->spare_count - 1].item, ITEM_AMMO);
}

static void each_storey_has_frames_of_its_own(void **state) {
    sandbox_write("strip.xpm", "\"6 1 1 1\", \"a c red\", \"aaaaaa\"");
    const Map *map = load_cleanly(state, "DEF 1 wall strip.xpm frames=2 height=3 upper=strip.xpm frames=3 "
                                         "crown=strip.xpm frames=6 side=wall.xpm fps=5\n" ROOM);
    const Tile *wall = map_tile(map, (Cell){0, 0});
    assert_true(wall->picture.frames == 2 && wall->upper.frames == 3 && wall->crown.frames == 6);
    assert_true(wall->side.frames == 1 && wall->upper.fps == 5);
}

static void heights_that_only_change_the_look_keep_the_hash(void **state) {
    uint64_t hash = load(state, ROOM)->map.hash;
    assert_true(load_cleanly(state, "ROOFS\n| 4 4\n| . 2 3\n|\n" ROOM)->hash == hash);
}

static void text_that_only_resembles_a_layer_reads_as_before(void **state) {
    const LoadedMap *loaded = load(state, "LEVELS 3\nROOFS a.xpm\n| 1 1\n" ROOM);
    assert_true(!loaded->map.heights && loaded->map.height == 3);
    loaded = load(state, "MAP\nlevels\n|1111\n1N001\n11111\n");
    assert_true(!loaded->map.heights && loaded->map.height == 4);
}

static void faults_are_named(void **state) {
    static const char *const CASES[][3] = {
        {"LEVELS\n|\n| . x\n|\n" ROOM, "bad-height", "`x` is no height"},
        {"LEVELS\n|\n| . 0.3\n|\n" ROOM, "bad-height", "`0.3`"},
        {"ROOFS\n|\n| . 32.25\n|\n" ROOM, "bad-height", "`32.25`"},
        {"LEVELS\n| 1\n" ROOM, "layer-size", "has 1 row and the grid has 3"},
        {"LEVELS\n|\n|\n|\n| 1\n" ROOM, "layer-size", "has 4 rows"},
        {"LEVELS\n|\n| . . . . . 1\n|\n" ROOM, "layer-size", "cell 6 of its row, and the grid is 5 wide"},
        {"LEVELS\n. . 1\n" ROOM, "unknown-line", "starts with `|`"},
        {"| . . 1\n\n" ROOM, "unknown-line", "`LEVELS` or `ROOFS`"},
        {ROOM "levels\n| 1\n", "late-header", "above the grid"},
        {"ROOFS\nROOFS\n" ROOM, "repeated-key", "`ROOFS`"},
        {"DEF 0 floor level=2 roof=1\n" ROOM, "odd-height", "roof is at 1 and its floor at 2"},
        {"ROOFS\n|\n| . 0.5\n|\n" ROOM, "odd-height", "no room to stand"},
        {OPEN "DEF 0 floor height=2\n" ROOM, "odd-height", "no roof to build on"},
        {"DEF 1 wall roof=2\n" ROOM, "bad-value", "its top is `height=`"},
        {"DEF 0 floor upper=wall.xpm\n" ROOM, "bad-value", "never shows"},
        {"WEAPON wall.xpm level=1\n" ROOM, "bad-value", "only for a legend line"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        expect_diagnostic(&load(state, CASES[i][0])->diagnostics, CASES[i][1], CASES[i][2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(defaults_leave_no_gap_indoors),
        SANDBOX_TEST(a_thing_stands_on_the_same_floor_whichever_way_the_map_lies),
        SANDBOX_TEST(a_light_has_the_roof_of_its_hall_and_a_door_its_own),
        SANDBOX_TEST(paint_wins_over_the_legend),
        SANDBOX_TEST(a_layer_may_be_spelt_in_many_ways),
        SANDBOX_TEST(a_painted_roof_covers_open_air_and_walls_stand_on_painted_floors),
        SANDBOX_TEST(a_painted_roof_takes_no_place_among_the_spare_items),
        SANDBOX_TEST(each_storey_has_frames_of_its_own),
        SANDBOX_TEST(heights_that_only_change_the_look_keep_the_hash),
        SANDBOX_TEST(text_that_only_resembles_a_layer_reads_as_before),
        SANDBOX_TEST(faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
