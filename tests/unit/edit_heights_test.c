// Painting heights, and keeping them in place through other edits.
#include "base/numbers.h"
#include "base/random.h"
#include "edit/draw.h"
#include "edit/draw_heights.h"
#include "edit/plain.h"
#include "edit/repair.h"
#include "edit/tokens.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define HALL "1111111\n1N00001\n1111111\n"
#define RAISED "LEVELS\n|\n| . . . . . 1\n|\n"

static char text[1 << 16];

static LoadedMap *load(void) {
    return map_load_text("a.cub", text, strlen(text), &(LoadOptions){0});
}

static void start(const char *first) {
    snprintf(text, sizeof text, "%s", first);
}

static void adopt(char *result) {
    assert_non_null(result);
    start(result);
    free(result);
}

static void paint(HeightTool tool, Cell from, Cell to, float amount) {
    LoadedMap *loaded = load();
    adopt(draw_heights(
        loaded, (HeightStroke){tool, from, to, amount, .erases = amount == 0 && tool != HEIGHT_TOOL_STAIRS}));
    map_unload(loaded);
}

static Cell draw(Cell cell, const char *symbol) {
    LoadedMap *loaded = load();
    Cell shift;
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(draw_stroke(loaded, (Stroke){TOOL_PENCIL, &cell, 1, span_of(symbol), false}, out, &shift));
    fclose(out);
    map_unload(loaded);
    return shift;
}

static int floor_at(Cell cell) {
    LoadedMap *loaded = load();
    int floor = map_heights(&loaded->map, cell).floor;
    map_unload(loaded);
    return floor;
}

static void raising_adds_a_layer_and_lowering_takes_it_out(void **state) {
    (void)state;
    const char *first = "\xef\xbb\xbf# mine\r\nMAP\r\n1111\r\n1N01 \n1111";
    start(first);
    paint(HEIGHT_TOOL_RAISE, (Cell){2, 1}, (Cell){9, -4}, 0.25f);
    assert_string_equal(text,
                        "\xef\xbb\xbf# mine\r\nLEVELS\r\n| . . .    .\r\n| . . 0.25 .\r\n| . . .    .\r\n\r\n"
                        "MAP\r\n1111\r\n1N01 \n1111");
    paint(HEIGHT_TOOL_LOWER, (Cell){2, 1}, (Cell){2, 1}, 0.25f);
    assert_string_equal(text, first);
}

static void rows_that_stay_keep_their_bytes(void **state) {
    (void)state;
    start("levels\n|.  \n# here\n| . 1\n\t|\n" HALL);
    paint(HEIGHT_TOOL_RAISE, (Cell){1, 1}, (Cell){2, 1}, 2);
    assert_string_equal(text, "levels\n|.  \n# here\n| . 3 2 . . . .\n\t|\n" HALL);
    start("LEVELS\n| x\n" HALL);
    draw((Cell){2, 1}, "1");
    assert_string_equal(text, "LEVELS\n| x\n1111111\n1N10001\n1111111\n");
}

static void stairs_join_two_levels_or_rise_a_step_a_cell(void **state) {
    (void)state;
    start(RAISED HALL);
    paint(HEIGHT_TOOL_STAIRS, (Cell){1, 1}, (Cell){5, 1}, 0);
    assert_non_null(strstr(text, "| . . 0.25 0.5 0.75 1 .\n"));
    start(HALL);
    paint(HEIGHT_TOOL_STAIRS, (Cell){4, 1}, (Cell){2, 1}, 0);
    assert_non_null(strstr(text, "| . . 0.5 0.25 . . .\n"));
}

static void a_stroke_from_a_wall_changes_only_walls(void **state) {
    (void)state;
    start(HALL);
    paint(HEIGHT_TOOL_ROOF, (Cell){0, 0}, (Cell){1, 1}, 3);
    paint(HEIGHT_TOOL_RAISE, (Cell){1, 0}, (Cell){1, 0}, 99);
    paint(HEIGHT_TOOL_ROOF, (Cell){5, 1}, (Cell){6, 2}, 2);
    assert_string_equal(text, "ROOFS\n| 3 32 . . . . .\n| 3 .  . . . 2 .\n| . .  . . . . .\n\n" HALL);
    paint(HEIGHT_TOOL_ROOF, (Cell){0, 0}, (Cell){6, 2}, 0);
    paint(HEIGHT_TOOL_ROOF, (Cell){5, 1}, (Cell){5, 1}, 0);
    assert_string_equal(text, HALL);
}

static void level_zero_is_painted_where_the_legend_says_otherwise(void **state) {
    (void)state;
    start("DEF 0 floor level=1\n" HALL);
    paint(HEIGHT_TOOL_LOWER, (Cell){3, 1}, (Cell){3, 1}, 1);
    assert_int_equal(floor_at((Cell){3, 1}), 0);
}

static void a_door_does_not_take_the_top_of_its_wall(void **state) {
    (void)state;
    start("ROOFS\n|\n| . . 4 4\n|\n111111\n1N1101\n111111\n");
    draw((Cell){2, 1}, "D");
    assert_non_null(strstr(text, "| . . . 4 . .\n"));
}

static void paint_moves_with_the_grid(void **state) {
    (void)state;
    Random random = {7};
    for (int round = 0; round < 40; round++) {
        start(RAISED HALL);
        Cell raised = {5, 1};
        for (int i = 0; i < 12; i++) {
            Cell cell = {random_below(&random, 15) - 4, random_below(&random, 9) - 3};
            if (abs(cell.x - raised.x) <= 1 && abs(cell.y - raised.y) <= 1) continue;
            for (int erases = 0; erases <= i % 2; erases++) {
                Cell shift = draw(cell, erases ? "" : "1");
                raised = (Cell){raised.x + shift.x, raised.y + shift.y};
                cell = (Cell){cell.x + shift.x, cell.y + shift.y};
            }
            LoadedMap *loaded = load();
            assert_int_equal(map_heights(&loaded->map, raised).floor, HEIGHT_ONE);
            assert_int_equal(loaded->source.layers[LAYER_LEVELS].count, loaded->map.height);
            map_unload(loaded);
        }
    }
}

static void closing_a_leak_keeps_the_paint_in_place(void **state) {
    (void)state;
    start("LEVELS\n| 0.25\n| . 0.5\n|\n0011\n0N01\n1111\n");
    adopt(repair_leaks(span_of(text)));
    assert_int_equal(floor_at((Cell){1, 1}), HEIGHT_STEP);
    assert_int_equal(floor_at((Cell){2, 2}), 2 * HEIGHT_STEP);
}

static void a_bar_can_be_defined_as_a_symbol(void **state) {
    (void)state;
    adopt(define_symbol(span_of(RAISED HALL), "|", "window"));
    assert_string_equal(text, "DEF | window\n" RAISED HALL);
}

static void the_plain_export_says_that_it_loses_them(void **state) {
    (void)state;
    start(RAISED HALL);
    LoadedMap *loaded = load();
    PlainLosses losses = plain_losses(loaded);
    assert_true(losses.heights && losses.key_count == 1);
    assert_string_equal(losses.keys[0], "LEVELS");
    map_unload(loaded);
}

static void layers_are_highlighted(void **state) {
    (void)state;
    LineReader reader = line_reader(span_of("ROOFS\n| . -1.5 x"));
    char tokens[16] = {0};
    tokens_read(&reader, tokens);
    assert_string_equal(tokens, "kkkkk");
    tokens_read(&reader, tokens);
    assert_string_equal(tokens, "    hhhh x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(raising_adds_a_layer_and_lowering_takes_it_out),
        cmocka_unit_test(rows_that_stay_keep_their_bytes),
        cmocka_unit_test(stairs_join_two_levels_or_rise_a_step_a_cell),
        cmocka_unit_test(a_stroke_from_a_wall_changes_only_walls),
        cmocka_unit_test(level_zero_is_painted_where_the_legend_says_otherwise),
        cmocka_unit_test(a_door_does_not_take_the_top_of_its_wall),
        cmocka_unit_test(paint_moves_with_the_grid),
        cmocka_unit_test(closing_a_leak_keeps_the_paint_in_place),
        cmocka_unit_test(a_bar_can_be_defined_as_a_symbol),
        cmocka_unit_test(the_plain_export_says_that_it_loses_them),
        cmocka_unit_test(layers_are_highlighted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
