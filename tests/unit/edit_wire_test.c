// Wiring a cause to its effect, and parting them again.
#include "base/random.h"
#include "edit/wire.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define LEGEND "DEF h enemy hunter\nDEF l light 255,200,120\n"
#define ROWS "111111111\n1N00D0hh1\n1000D0lG1\n1111111D1\n1G0h00001\n111111111\n"

static const Cell WALL = {2, 0}, OTHER_WALL = {3, 0}, FLOOR = {2, 1}, OTHER_FLOOR = {2, 2}, GATE = {4, 1},
                  DOOR = {7, 3}, HUNTER = {6, 1};

static char text[1 << 14];
static Arena arena;

static LoadedMap *load(void) {
    return map_load_text("a.cub", text, strlen(text), &(LoadOptions){0});
}

static void start(const char *first) {
    snprintf(text, sizeof text, "%s", first);
}

static bool adopt(LoadedMap *loaded, Edited edited) {
    map_unload(loaded);
    if (edited.text) start(edited.text);
    free(edited.text);
    return !edited.problem;
}

static bool try_wire(Connection connection) {
    LoadedMap *loaded = load();
    return adopt(loaded, wire_connect(loaded, connection));
}

static void wire(Cell from, Cell to, Effect effect, const char *value) {
    assert_true(try_wire((Connection){from, to, NULL, effect, value}));
}

static void unwire(Cell from, Cell to) {
    LoadedMap *loaded = load();
    const Map *map = &loaded->map;
    Edited edited =
        wire_remove(loaded, span_of(map_tile(map, from)->symbol), span_of(map_tile(map, to)->symbol));
    assert_true(adopt(loaded, edited));
}

static bool is_wired(Cell from, Cell to) {
    LoadedMap *loaded = load();
    const Wiring *cause = &map_tile(&loaded->map, from)->wiring,
                 *effect = &map_tile(&loaded->map, to)->wiring;
    bool is = tags_meet(&cause->fires, &effect->answers) || tags_meet(&cause->fires, &effect->resets);
    map_unload(loaded);
    return is;
}

// Only the ends of the wires are of use once the map has gone.
static Wire *list(int *count) {
    LoadedMap *loaded = load();
    Wire *wires = wires_list(&loaded->map, &arena, count);
    map_unload(loaded);
    return wires;
}

// A relay that has lost its cause keeps its own wires, and is warned of until it gets another.
static void assert_no_faults(void) {
    LoadedMap *loaded = load();
    for (int i = 0; i < loaded->diagnostics.count; i++) {
        const Diagnostic *one = &loaded->diagnostics.items[i];
        if (strstr(one->excerpt, " relay ") && strstr(one->excerpt, "fires=")) continue;
        if (strstr("bad-value unfired-tag unanswered-tag repeated-key leak", one->kind->name))
            fail_msg("%s\n%s", one->message, text);
    }
    map_unload(loaded);
}

static void a_wall_becomes_the_switch_of_one_double_door(void **state) {
    (void)state;
    start(LEGEND ROWS);
    wire(WALL, GATE, EFFECT_ANSWER, "");
    assert_string_equal(text, LEGEND "DEF a switch fires=door1\nDEF b door tag=door1\n"
                                     "11a111111\n1N00b0hh1\n1000b0lG1\n1111111D1\n1G0h00001\n111111111\n");
    unwire(WALL, GATE);
    assert_string_equal(text, LEGEND ROWS);
}

static void a_selection_is_wired_as_one(void **state) {
    (void)state;
    start(LEGEND ROWS);
    assert_true(try_wire((Connection){FLOOR, HUNTER, &(Area){{5, 1}, 3, 2}, EFFECT_APPEAR, ""}));
    assert_non_null(strstr(text, "DEF a trigger fires=enemy1\nDEF b enemy hunter hidden tag=enemy1\n"
                                 "111111111\n1Na0D0bb1\n1000D0lG1\n1111111D1\n1G0h00001\n"));
    int count;
    list(&count);
    assert_int_equal(count, 2);
}

static void a_selected_item_takes_only_its_like(void **state) {
    (void)state;
    start("DEF k key red\nDEF + item health\nDEF h enemy hunter\n1111111\n1Nk+hh1\n1111111\n");
    assert_true(try_wire((Connection){{2, 1}, {4, 1}, &(Area){{1, 1}, 5, 1}, EFFECT_APPEAR, ""}));
    assert_non_null(strstr(text, "DEF k key red fires=enemy1\nDEF + item health\nDEF h enemy hunter hidden"));
}

static void a_symbol_that_is_wired_whole_leaves_no_unused_line(void **state) {
    (void)state;
    const char *first = "DEF k key red\nDEF d door lock=blue\n111111\n1Nk0d1\n111111\n";
    start(first);
    wire(FLOOR, GATE, EFFECT_ANSWER, "");
    assert_string_equal(
        text, "DEF k key red fires=door1\nDEF d door lock=blue tag=door1\n111111\n1Nk0d1\n111111\n");
    unwire(FLOOR, GATE);
    assert_string_equal(text, first);
}

static void a_pit_moves_as_one(void **state) {
    (void)state;
    start("LEVELS\n|\n| . . -1 -1 -1\n|\n1111111\n1N00001\n1111111\n");
    wire((Cell){1, 0}, (Cell){2, 1}, EFFECT_MOVE_TO, "0");
    assert_non_null(strstr(text, "DEF b floor to=0 tag=floor1\n"));
    assert_non_null(strstr(text, "\n1Nbbb01\n"));
    int count;
    assert_true(cell_equal(list(&count)->to, (Cell){3, 1}));
}

static void floor_becomes_what_is_to_happen_there(void **state) {
    (void)state;
    static const struct {
        Effect effect;
        const char *value, *line;
    } CASES[] = {
        {EFFECT_ARRIVE, "E", "trigger repeat fires=arrival1\nDEF b arrival facing=E tag=arrival1\n"},
        {EFFECT_SAY, "It's open | Run", "relay say=\"It's open | Run\" tag=relay1\n"},
        {EFFECT_CHECKPOINT, "", "relay checkpoint tag=relay1\n"},
        {EFFECT_END, "two.cub", "relay ends next=two.cub tag=relay1\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        start(LEGEND ROWS);
        wire(FLOOR, OTHER_FLOOR, CASES[i].effect, CASES[i].value);
        assert_non_null(strstr(text, CASES[i].line));
        unwire(FLOOR, OTHER_FLOOR);
        assert_string_equal(text, LEGEND ROWS);
    }
}

static void ends_that_cannot_be_wired_are_refused(void **state) {
    (void)state;
    start(LEGEND ROWS);
    assert_false(try_wire((Connection){DOOR, GATE, NULL, EFFECT_ANSWER, ""}));
    assert_false(try_wire((Connection){FLOOR, WALL, NULL, EFFECT_ANSWER, ""}));
    assert_false(try_wire((Connection){{1, 1}, GATE, NULL, EFFECT_ANSWER, ""}));
    assert_false(try_wire((Connection){FLOOR, {-5, 99}, NULL, EFFECT_ANSWER, ""}));
}

static void one_wire_of_a_shared_tag_goes_alone(void **state) {
    (void)state;
    start("DEF s switch fires=go\nDEF t switch fires=go\nDEF d door tag=go\nDEF e door tag=go\n"
          "11st11111\n1N00d0001\n1111111e1\n111111111\n");
    unwire(WALL, GATE);
    assert_false(is_wired(WALL, GATE));
    assert_true(is_wired(OTHER_WALL, GATE) && is_wired(WALL, (Cell){7, 2}) &&
                is_wired(OTHER_WALL, (Cell){7, 2}));
}

static void the_wire_of_a_phase_outlasts_another_and_is_not_removed_here(void **state) {
    (void)state;
    start("DEF s switch fires=go\nDEF z enemy boss phase-fires=,go\nDEF d door "
          "tag=go\n11s111\n1Nz0d1\n111111\n");
    unwire(WALL, GATE);
    assert_true(is_wired(FLOOR, GATE) && !is_wired(WALL, GATE));
    LoadedMap *loaded = load();
    assert_false(adopt(loaded, wire_remove(loaded, span_of("z"), span_of("d"))));
}

static void an_inherited_line_stays_as_it_is(void **state) {
    (void)state;
    start(ROWS);
    LoadedMap *loaded = load();
    static Source game;
    static Diagnostics ignored;
    source_read_header(&game, span_of("DEF D door lock=red\n"), ORIGIN_GAME, &ignored);
    diagnostics_free(&ignored);
    layers_merge(&loaded->layers, &loaded->source, &game, NULL);
    assert_true(adopt(loaded, wire_connect(loaded, (Connection){WALL, DOOR, NULL, EFFECT_ANSWER, ""})));
    assert_non_null(strstr(text, "DEF b door lock=red tag=door1\n11a111111\n1N00D0hh1\n"));
}

static void a_floor_can_move_itself(void **state) {
    (void)state;
    start(ROWS);
    assert_false(try_wire((Connection){FLOOR, FLOOR, NULL, EFFECT_CHECKPOINT, ""}));
    wire(FLOOR, FLOOR, EFFECT_MOVE_TO, "2");
    assert_non_null(strstr(text, "DEF a trigger to=2 fires=trigger1 tag=trigger1\n111111111\n1Na0D"));
    unwire(FLOOR, FLOOR);
    assert_string_equal(text, ROWS);
}

static void a_full_legend_drops_only_wires_that_were_painted_over(void **state) {
    (void)state;
    for (int stale = 1; stale <= 2; stale++) {
        int length = 0;
        for (int i = 0; i < MAP_LEGEND_LIMIT; i++)
            length += sprintf(text + length, "DEF %c%c door%s\n", 0xd0 + i / 64, 0x80 + i % 64,
                              i < stale ? " tag=old" : "");
        sprintf(text + length, ROWS);
        assert_int_equal(try_wire((Connection){WALL, GATE, NULL, EFFECT_ANSWER, ""}), stale == 2);
    }
    assert_null(strstr(text, "old"));
}

static uint64_t hash(void) {
    LoadedMap *loaded = load();
    uint64_t value = loaded->map.hash;
    map_unload(loaded);
    return value;
}

static Cell random_cell(Random *random) {
    return (Cell){random_below(random, 9), random_below(random, 6)};
}

static void any_wires_are_sound_and_can_all_be_removed(void **state) {
    (void)state;
    Random random = {4};
    for (int round = 0; round < 40; round++) {
        start(LEGEND "MAP\n" ROWS);
        uint64_t unwired = hash();
        for (int made = 0; made < 6;) {
            Connection connection = {random_cell(&random), random_cell(&random), NULL, 0, ""};
            LoadedMap *loaded = load();
            unsigned effects = wire_end(&loaded->map, connection.to, NULL, &arena).effects;
            map_unload(loaded);
            do connection.effect = (Effect)random_below(&random, EFFECT_RELAY + 1);
            while (effects && !(effects >> connection.effect & 1));
            if (connection.effect != EFFECT_ARRIVE) connection.value = "1";
            if (cell_equal(connection.from, connection.to) || !try_wire(connection)) continue;
            made++;
            assert_true(is_wired(connection.from, connection.to));
            assert_no_faults();
        }
        int count;
        for (Wire *wires; (wires = list(&count)) && count > 0;) {
            Wire one = wires[random_below(&random, count)];
            unwire(one.from, one.to);
            assert_false(is_wired(one.from, one.to));
            assert_no_faults();
        }
        // The hunters may have come back under another symbol.
        assert_int_equal(strlen(text), strlen(LEGEND "MAP\n" ROWS));
        assert_int_equal(hash(), unwired);
    }
}

static int free_wires(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_becomes_the_switch_of_one_double_door),
        cmocka_unit_test(a_selection_is_wired_as_one),
        cmocka_unit_test(a_selected_item_takes_only_its_like),
        cmocka_unit_test(a_symbol_that_is_wired_whole_leaves_no_unused_line),
        cmocka_unit_test(a_pit_moves_as_one),
        cmocka_unit_test(floor_becomes_what_is_to_happen_there),
        cmocka_unit_test(ends_that_cannot_be_wired_are_refused),
        cmocka_unit_test(one_wire_of_a_shared_tag_goes_alone),
        cmocka_unit_test(the_wire_of_a_phase_outlasts_another_and_is_not_removed_here),
        cmocka_unit_test(an_inherited_line_stays_as_it_is),
        cmocka_unit_test(a_floor_can_move_itself),
        cmocka_unit_test(a_full_legend_drops_only_wires_that_were_painted_over),
        cmocka_unit_test(any_wires_are_sound_and_can_all_be_removed),
    };
    return cmocka_run_group_tests(tests, NULL, free_wires);
}
