#include "base/numbers.h"
#include "base/random.h"
#include "edit/draw.h"
#include "map/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define ROOM "11111\n10001\n10N01\n11111\n"
#define STROKE(tool, symbol, walkable, ...)                                                                  \
    ((Stroke){tool, (Cell[]){__VA_ARGS__}, COUNT_OF(((Cell[]){__VA_ARGS__})), span_of(symbol), walkable})

static LoadedMap *load(const char *text) {
    return map_load_text("a.cub", text, strlen(text), &(LoadOptions){0});
}

// NULL if the stroke is refused.
static char *drawn(const char *text, Stroke stroke, Cell *shift) {
    LoadedMap *loaded = load(text);
    char *result;
    size_t length;
    FILE *out = open_memstream(&result, &length);
    bool done = draw_stroke(loaded, stroke, out, shift);
    fclose(out);
    map_unload(loaded);
    if (done) return result;
    assert_int_equal(length, 0);
    free(result);
    return NULL;
}

static Cell assert_draws(const char *text, Stroke stroke, const char *expected) {
    Cell shift;
    char *result = drawn(text, stroke, &shift);
    assert_non_null(result);
    assert_string_equal(result, expected);
    free(result);
    return shift;
}

static void pencil_joins_its_cells(void **state) {
    (void)state;
    assert_draws(ROOM, STROKE(TOOL_PENCIL, "1", false, {1, 2}, {1, 1}, {3, 1}),
                 "11111\n11111\n11N01\n11111\n");
}

static void a_line_never_steps_diagonally(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        Cell from = {random_below(&random, 40) - 20, random_below(&random, 40) - 20};
        Cell to = {random_below(&random, 40) - 20, random_below(&random, 40) - 20}, at = from;
        int steps = abs(to.x - from.x) + abs(to.y - from.y);
        for (int step = 0; step < steps; step++) {
            at = line_step(from, to, at);
            int off_line = (at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x);
            assert_true(2 * abs(off_line) <= steps);
        }
        assert_true(cell_equal(at, to));
    }
}

static void floor_drawn_past_the_edge_brings_its_walls(void **state) {
    (void)state;
    Cell shift = assert_draws(ROOM, STROKE(TOOL_LINE, "0", true, {1, 1}, {-1, 1}),
                              "1111111\n1000001\n1110N01\n  11111\n");
    assert_true(cell_equal(shift, (Cell){2, 0}));
}

static void a_room_grows_the_grid_up_and_down(void **state) {
    (void)state;
    Cell shift = assert_draws(ROOM, STROKE(TOOL_ROOM, "1", false, {6, 0}, {4, -2}),
                              "    111\n    101\n1111111\n10001\n10N01\n11111\n");
    assert_true(cell_equal(shift, (Cell){0, 2}));
    assert_draws("111\r\n1N1\r\n111", STROKE(TOOL_ROOM, "G", true, {0, 2}, {2, 4}),
                 "111\r\n1N1\r\n111\r\n1G1\r\n111");
}

static void rows_between_two_parts_are_not_lost(void **state) {
    (void)state;
    assert_draws(ROOM, STROKE(TOOL_PENCIL, "1", false, {2, 6}), ROOM "  1\n  1\n  1\n");
}

static void erasing_shrinks_the_grid(void **state) {
    (void)state;
    Cell shift = assert_draws("111\n" ROOM, STROKE(TOOL_LINE, "", false, {0, 0}, {4, 0}), ROOM);
    assert_true(cell_equal(shift, (Cell){0, -1}));
    shift = assert_draws("F 1,2,3\n11\n11\n", STROKE(TOOL_FILL, "", false, {0, 0}), "F 1,2,3\n");
    assert_true(cell_equal(shift, (Cell){0, 0}));
}

static void fill_stays_in_its_region(void **state) {
    (void)state;
    assert_draws("1111111\n1001001\n1N01001\n1111111\n", STROKE(TOOL_FILL, "é", true, {4, 1}),
                 "1111111\n1001éé1\n1N01éé1\n1111111\n");
    assert_draws("1111\n1  1\n1111\n", STROKE(TOOL_FILL, "0", true, {1, 1}), "1111\n1001\n1111\n");
    assert_draws(" 111\n" ROOM, STROKE(TOOL_FILL, "0", true, {0, 0}), " 111\n" ROOM);
}

static void the_start_moves_and_is_never_painted_over(void **state) {
    (void)state;
    assert_draws(ROOM, STROKE(TOOL_PENCIL, "E", true, {1, 1}), "11111\n1E001\n10001\n11111\n");
    assert_draws(ROOM, STROKE(TOOL_LINE, "1", false, {1, 2}, {3, 2}), "11111\n10001\n11N11\n11111\n");
    assert_draws("DEF E enemy\n" ROOM, STROKE(TOOL_PENCIL, "E", true, {1, 1}),
                 "DEF E enemy\n11111\n1E001\n10N01\n11111\n");
}

static void all_else_keeps_its_bytes(void **state) {
    (void)state;
    assert_draws("\xef\xbb\xbf# mine\r\nc  1,2,3 \n\n\t1111  \r\t1001\n; why\n\n\t1N01\r\n\t1111\nF 0,0,0",
                 STROKE(TOOL_PENCIL, "G", true, {6, 2}),
                 "\xef\xbb\xbf# mine\r\nc  1,2,3 \n\n\t1111  \r\t1001\n; why\n\n    1NG1\r\n\t1111\nF 0,0,0");
}

static void separated_rows_stay_so_while_they_can(void **state) {
    (void)state;
    const char *text = " 1 1 1 1\n 1 N 0 1\n 1 1 1 1\n";
    assert_draws(text, STROKE(TOOL_PENCIL, "G", true, {2, 1}), " 1 1 1 1\n 1 N G 1\n 1 1 1 1\n");
    assert_draws(text, STROKE(TOOL_PENCIL, "", false, {1, 0}), "1 11\n1N01\n1111\n");
}

static void a_row_that_would_be_misread_brings_a_map_line(void **state) {
    (void)state;
    assert_draws("F 1,2,3\n111\n# why\n1N1\n111\nC 4,5,6", STROKE(TOOL_PENCIL, "a", false, {0, 0}),
                 "F 1,2,3\n# why\nC 4,5,6\nMAP\na11\n1N1\n111\n");
    assert_draws("111\n1N1\n111\n", STROKE(TOOL_PENCIL, "#", false, {0, 1}), "MAP\n111\n#N1\n111\n");
}

static void a_text_without_a_grid_gets_one(void **state) {
    (void)state;
    assert_draws("", STROKE(TOOL_PENCIL, "N", true, {1, 1}), "111\n1N1\n111\n");
    assert_draws("F 1,2,3", STROKE(TOOL_LINE, "1", false, {0, 0}, {1, 0}), "F 1,2,3\n11\n");
}

static void a_grid_past_the_limit_is_refused(void **state) {
    (void)state;
    Cell shift;
    assert_null(drawn(ROOM, STROKE(TOOL_PENCIL, "1", false, {MAP_SIDE_LIMIT, 0}), &shift));
    assert_null(drawn(ROOM, STROKE(TOOL_LINE, "1", false, {0, INT32_MIN}, {0, INT32_MAX}), &shift));
    char tall[2 * MAP_SIDE_LIMIT + 3] = {0};
    for (int i = 0; i <= MAP_SIDE_LIMIT; i++) memcpy(tall + 2 * i, (char[]){'1', '\n'}, 2);
    assert_null(drawn(tall, STROKE(TOOL_PENCIL, "0", true, {0, 0}), &shift));
}

static Cell random_cell(Random *random, const Map *map) {
    return (Cell){random_below(random, map->width + 6) - 3, random_below(random, map->height + 6) - 3};
}

// However a map is spelled, strokes of floor keep it playable, its start in place and its comments whole.
static void carving_never_breaks_a_map(void **state) {
    (void)state;
    static const char *const SPELLINGS[] = {
        "# a\n" ROOM "# b\n",
        "# a\r\n\t11111\r\n\t10001\r\n# b\r\n\r\n\t10N01\r\n\t11111",
        "# a\r# b\r1 1 1 1\r1 N 0 1\r1 1 1 1\r",
        "# a\n# b\n\t111\n        1N1\n\t111\n",
    };
    static const char *const SYMBOLS[] = {"0", "0", "D", "G", "é", "#"};
    Random random = {7};
    for (int round = 0; round < 120; round++) {
        char *text = strdup(SPELLINGS[round % COUNT_OF(SPELLINGS)]);
        for (int step = 0; step < 8; step++) {
            LoadedMap *before = load(text);
            Cell cells[] = {random_cell(&random, &before->map), random_cell(&random, &before->map)}, shift;
            Tool tool = (Tool[]){TOOL_PENCIL, TOOL_LINE, TOOL_FILL}[random_below(&random, 3)];
            Span symbol = span_of(SYMBOLS[random_below(&random, COUNT_OF(SYMBOLS))]);
            char *next = drawn(text, (Stroke){tool, cells, 2, symbol, true}, &shift);
            assert_non_null(next);
            LoadedMap *after = load(next);
            if (!after->playable) fail_msg("%s\nbecame\n%s", text, next);
            assert_int_equal(after->map.start.x, before->map.start.x + shift.x);
            assert_int_equal(after->map.start.y, before->map.start.y + shift.y);
            assert_true(strstr(next, "# a") == next && strstr(next, "# b"));
            map_unload(before);
            map_unload(after);
            free(text);
            text = next;
        }
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pencil_joins_its_cells),
        cmocka_unit_test(a_line_never_steps_diagonally),
        cmocka_unit_test(floor_drawn_past_the_edge_brings_its_walls),
        cmocka_unit_test(a_room_grows_the_grid_up_and_down),
        cmocka_unit_test(rows_between_two_parts_are_not_lost),
        cmocka_unit_test(erasing_shrinks_the_grid),
        cmocka_unit_test(fill_stays_in_its_region),
        cmocka_unit_test(the_start_moves_and_is_never_painted_over),
        cmocka_unit_test(all_else_keeps_its_bytes),
        cmocka_unit_test(separated_rows_stay_so_while_they_can),
        cmocka_unit_test(a_row_that_would_be_misread_brings_a_map_line),
        cmocka_unit_test(a_text_without_a_grid_gets_one),
        cmocka_unit_test(a_grid_past_the_limit_is_refused),
        cmocka_unit_test(carving_never_breaks_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
