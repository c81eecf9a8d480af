// Moving, copying, turning and deleting a rectangle of a map.
#include "base/random.h"
#include "edit/paste.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define HALL "1111111\n1N00001\n1000001\n1111111\n"

enum { TEXT_SIZE = 1 << 14, ROUNDS = 60 };

static char text[TEXT_SIZE];
static Arena arena;
static Cell shift;

static LoadedMap *load(const char *from) {
    return map_load_text("a.cub", from, strlen(from), &(LoadOptions){0});
}

static void start(const char *first) {
    snprintf(text, sizeof text, "%s", first);
}

static GridClip copy(Area area) {
    LoadedMap *loaded = load(text);
    GridClip clip;
    assert_true(clip_copy(&clip, loaded, area, &arena));
    map_unload(loaded);
    return clip;
}

static const char *apply(Paste what) {
    LoadedMap *loaded = load(text);
    Edited edited = paste(loaded, &loaded->layers, what);
    map_unload(loaded);
    if (edited.text) start(edited.text);
    free(edited.text);
    shift = edited.shift;
    return edited.problem;
}

static void put(GridClip clip, Cell corner, PasteKind kind) {
    assert_null(apply((Paste){NULL, &clip, corner, kind}));
}

static void move(Area area, Cell corner) {
    GridClip clip = copy(area);
    assert_null(apply((Paste){&area, &clip, corner, PASTE_MOVED}));
}

static void erase(Area area) {
    assert_null(apply((Paste){.taken = &area}));
}

static Area turn(Area area, Turn how) {
    GridClip clip = copy(area);
    clip = clip_turn(&clip, how, &arena);
    assert_null(apply((Paste){&area, &clip, area.corner, PASTE_MOVED}));
    return (Area){area.corner, clip.width, clip.height};
}

static void a_move_leaves_the_floor_that_is_round_it(void **state) {
    (void)state;
    start("DEF . floor gloss\r\n# mine\r\n111111\r\n1N.G.1\r\n1....1\r\n111111");
    move((Area){{3, 1}, 1, 1}, (Cell){4, 2});
    assert_string_equal(text, "DEF . floor gloss\r\n# mine\r\n111111\r\n1N...1\r\n1...G1\r\n111111");
}

static void the_edge_of_the_map_is_walled_again(void **state) {
    (void)state;
    start(HALL);
    erase((Area){{4, 0}, 3, 4});
    assert_string_equal(text, "11111\n1N001\n10001\n11111\n");
    move((Area){{1, 1}, 1, 1}, (Cell){-1, 1});
    assert_string_equal(text, "1111111\n1N10001\n1110001\n  11111\n");
    assert_int_equal(shift.x, 2);
}

static void the_start_is_neither_lost_nor_doubled(void **state) {
    (void)state;
    start(HALL);
    GridClip clip = copy((Area){{1, 1}, 2, 1});
    erase((Area){{1, 1}, 2, 1});
    put(clip, (Cell){3, 2}, PASTE_COPIED);
    put(copy((Area){{0, 0}, 2, 1}), (Cell){1, 1}, PASTE_COPIED);
    assert_string_equal(text, "1111111\n1N10001\n1000001\n1111111\n");
    put(clip, (Cell){4, 2}, PASTE_CUT);
    assert_string_equal(text, "1111111\n1010001\n1000N01\n1111111\n");
    erase((Area){{4, 0}, 3, 4});
    assert_string_equal(text, "11111\n10101\n100N1\n11111\n");
    erase((Area){{0, 0}, 5, 4});
    assert_non_null(strstr(text, "1N1\n"));
}

static void what_faces_a_way_turns(void **state) {
    (void)state;
    start("DEF h enemy hunter facing=W\nDEF a arrival tag=x facing=N\n111111\n1Nh0h1\n1aP001\n111111\n");
    turn((Area){{1, 1}, 2, 2}, TURN_RIGHT);
    assert_string_equal(text, "DEF h enemy hunter facing=W\nDEF a arrival tag=x facing=E\n"
                              "DEF b enemy hunter facing=N\n111111\n1aE0h1\n1Pb001\n111111\n");
}

static void another_level_gets_the_lines_that_it_lacks(void **state) {
    (void)state;
    start("DEF k key red\nDEF g enemy boss drop=k\nDEF w window\nDEF x exit\nDEF u grate\n"
          "LEVELS\n|\n| . . 1\n1111111\n1NgwxD1\n1111111\n");
    GridClip clip = copy((Area){{2, 1}, 4, 1});
    start("DEF k key blue\nDEF D grate\nDEF z exit\n" HALL);
    put(clip, (Cell){2, 2}, PASTE_FOREIGN);
    assert_string_equal(text,
                        "DEF k key blue\nDEF D grate\nDEF z exit\nDEF a key red\nDEF g enemy boss drop=a\n"
                        "DEF w window\nDEF b door\nLEVELS\n| . . . . . . .\n| . . . . . . .\n"
                        "| . . 1 . . . .\n| . . . . . . .\n\n1111111\n1N00001\n10gwzb1\n1111111\n");
}

static void a_copied_wire_is_a_wire_of_its_own(void **state) {
    (void)state;
    const char *first = "DEF t trigger fires=a\nDEF r relay tag=a fires=b\nDEF d door tag=b\n"
                        "1111111\n1Ntd001\n1000001\n1111111\n";
    start(first);
    put(copy((Area){{3, 1}, 1, 1}), (Cell){5, 1}, PASTE_COPIED);
    assert_non_null(strstr(text, "tag=b\n1111111\n1Ntd0d1\n"));
    start(first);
    GridClip both = copy((Area){{2, 1}, 2, 1});
    put(both, (Cell){2, 2}, PASTE_COPIED);
    assert_non_null(strstr(text, "DEF a trigger fires=a1\nDEF b relay tag=a1 fires=b1\nDEF c door tag=b1\n"));
    start(first);
    erase((Area){{2, 1}, 2, 1});
    put(both, (Cell){2, 1}, PASTE_CUT);
    assert_string_equal(text, first);
    GridClip door = copy((Area){{3, 1}, 1, 1});
    start("DEF s switch fires=B\n11s11\n1N001\n11111\n");
    put(door, (Cell){3, 1}, PASTE_FOREIGN);
    assert_non_null(strstr(text, "DEF d door tag=b1\n"));
}

static void a_copied_boss_opens_the_copied_door_in_the_same_phase(void **state) {
    (void)state;
    start("DEF z enemy boss phase-fires=,go\nDEF d door tag=go\n111111\n1Nzd01\n100001\n111111\n");
    put(copy((Area){{2, 1}, 2, 1}), (Cell){2, 2}, PASTE_COPIED);
    assert_non_null(strstr(text, "DEF a enemy boss phase-fires=,go1\nDEF b door tag=go1\n"));
}

static void a_paste_past_a_limit_is_refused(void **state) {
    (void)state;
    start("DEF x exit\n1111\n1Nx1\n1111\n");
    GridClip clip = copy((Area){{2, 1}, 1, 1});
    assert_non_null(strstr(apply((Paste){NULL, &clip, {MAP_SIDE_LIMIT, 0}, PASTE_COPIED}), "4096"));
    int length = 0;
    for (int i = 0; i < MAP_LEGEND_LIMIT; i++)
        length += sprintf(text + length, "DEF %c%c wall\n", 0xd0 + i / 64, 0x80 + i % 64);
    sprintf(text + length, HALL);
    assert_non_null(strstr(apply((Paste){NULL, &clip, {3, 1}, PASTE_FOREIGN}), "200"));
}

// A walled rectangle with things, a start and painted heights.
static Area random_map(Random *random) {
    static const char THINGS[] = "000000011DPGhhpatk";
    Area whole = {{0, 0}, 4 + random_below(random, 8), 4 + random_below(random, 8)};
    Cell own = {1 + random_below(random, whole.width - 2), 1 + random_below(random, whole.height - 2)};
    FILE *out = fmemopen(text, sizeof text, "w");
    fputs("DEF h enemy hunter\nDEF p enemy patrol facing=E drop=k\nDEF k key red\n"
          "DEF a arrival tag=go facing=W\nDEF t trigger fires=go\nLEVELS",
          out);
    FOR_CELLS (cell, whole) fprintf(out, "%s %c", cell.x ? "" : "\n|", "...12"[random_below(random, 5)]);
    FOR_CELLS (cell, whole) {
        bool is_inside = area_has((Area){{1, 1}, whole.width - 2, whole.height - 2}, cell);
        const char *choices = cell_equal(cell, own) ? "NESW" : is_inside ? THINGS : "1";
        fprintf(out, "%s%c", cell.x ? "" : "\n", choices[random_below(random, (int)strlen(choices))]);
    }
    fclose(out);
    return whole;
}

static Area random_area(Random *random, Area in) {
    Cell corner = {random_below(random, in.width), random_below(random, in.height)};
    return (Area){corner, 1 + random_below(random, in.width - corner.x),
                  1 + random_below(random, in.height - corner.y)};
}

// Symbols may differ, and what they mean may not.
static void assert_same_cells(GridClip a, GridClip b) {
    assert_true(a.width == b.width && a.height == b.height);
    for (int i = 0; i < a.width * a.height; i++) {
        assert_true(
            meaning_equal(a.symbols[a.cells[i].symbol].meaning, b.symbols[b.cells[i].symbol].meaning));
        assert_memory_equal(a.cells[i].paints, b.cells[i].paints, HEIGHT_LAYERS);
    }
}

static void assert_playable(void) {
    LoadedMap *loaded = load(text);
    if (!loaded->playable) fail_msg("%s\n%s", diagnostics_first_error(&loaded->diagnostics), text);
    map_unload(loaded);
}

static void turns_and_mirrors_come_round(void **state) {
    (void)state;
    static const struct {
        int count;
        Turn turns[4];
    } CYCLES[] = {
        {4, {TURN_RIGHT, TURN_RIGHT, TURN_RIGHT, TURN_RIGHT}},
        {2, {TURN_LEFT, TURN_RIGHT}},
        {2, {TURN_MIRROR_X, TURN_MIRROR_X}},
        {2, {TURN_MIRROR_Y, TURN_MIRROR_Y}},
        {4, {TURN_MIRROR_X, TURN_MIRROR_Y, TURN_LEFT, TURN_LEFT}},
    };
    Random random = {1};
    for (int round = 0; round < ROUNDS; round++) {
        Area whole = random_map(&random), area = round % 2 ? whole : (Area){{1, 1}, 2, 2};
        GridClip before = copy(whole);
        for (int i = 0; i < CYCLES[round % 5].count; i++) {
            area = turn(area, CYCLES[round % 5].turns[i]);
            assert_playable();
        }
        assert_same_cells(before, copy(whole));
    }
}

static void a_map_that_is_moved_whole_is_the_same(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Area whole = random_map(&random);
        GridClip before = copy(whole);
        Cell to = {random_below(&random, 9) - 4, random_below(&random, 9) - 4};
        move(whole, to);
        whole.corner = (Cell){to.x + shift.x, to.y + shift.y};
        assert_same_cells(before, copy(whole));
    }
}

static void every_edit_leaves_a_closed_map_with_one_start(void **state) {
    (void)state;
    Random random = {3};
    for (int round = 0; round < 4 * ROUNDS; round++) {
        Area whole = random_map(&random), area = random_area(&random, whole);
        Cell to = {random_below(&random, 16) - 4, random_below(&random, 16) - 4};
        GridClip clip = copy(area);
        switch (round % 4) {
        case 0: move(area, to); break;
        case 1: turn(area, (Turn)random_below(&random, 4)); break;
        case 2:
            erase(area);
            assert_playable();
            put(clip, to, PASTE_CUT);
            break;
        default: random_map(&random); put(clip, to, PASTE_FOREIGN);
        }
        assert_playable();
    }
}

static int free_clips(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_leaves_the_floor_that_is_round_it),
        cmocka_unit_test(the_edge_of_the_map_is_walled_again),
        cmocka_unit_test(the_start_is_neither_lost_nor_doubled),
        cmocka_unit_test(what_faces_a_way_turns),
        cmocka_unit_test(another_level_gets_the_lines_that_it_lacks),
        cmocka_unit_test(a_copied_wire_is_a_wire_of_its_own),
        cmocka_unit_test(a_copied_boss_opens_the_copied_door_in_the_same_phase),
        cmocka_unit_test(a_paste_past_a_limit_is_refused),
        cmocka_unit_test(turns_and_mirrors_come_round),
        cmocka_unit_test(a_map_that_is_moved_whole_is_the_same),
        cmocka_unit_test(every_edit_leaves_a_closed_map_with_one_start),
    };
    return cmocka_run_group_tests(tests, NULL, free_clips);
}
