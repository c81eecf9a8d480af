// A project's game.cubcast, and `cubcast import`, which writes one.
#include "guess/best_map.h"
#include "unit/support/guessing.h"
#include "unit/support/program.h"

#include <string.h>
#include <unistd.h>

#define CUBCAST(...) ((const char *[]){"cubcast", __VA_ARGS__, NULL})

static void its_lines_hold_where_the_map_has_none(void **state) {
    sandbox_write("game.cubcast", "\xef\xbb\xbfNAME Big game\r\nHINT Run\r\nF 1,2,3\r\nC 4,5,6\r\nNEXT "
                                  "a.cub\r\nFIRST maps/a.cub\r\nDEF a wall\r\nDEF b wall\r\n");
    const LoadedMap *loaded = sandbox_guess(*state, WALL_KEYS "C 7,8,9\nDEF b floor\n11111\n1abN1\n11111\n");
    const Map *map = &loaded->map;
    assert_string_equal(map->game_name, "Big game");
    assert_null(map->name);
    assert_null(map->next);
    assert_string_equal(map->hint, "Run");
    assert_string_equal(loaded->manifest.first_file, "maps/a.cub");
    assert_int_equal(map->floor, RGB(1, 2, 3));
    assert_int_equal(map->ceiling, RGB(7, 8, 9));
    assert_int_equal(map_tile(map, (Cell){1, 1})->kind, TILE_WALL);
    assert_int_equal(map_tile(map, (Cell){2, 1})->kind, TILE_FLOOR);
    assert_null(diagnostic_named(&loaded->diagnostics, "missing-key"));
}

static void it_changes_no_strict_verdict(void **state) {
    sandbox_write("game.cubcast", "F 1,2,3\nSKY gone.xpm\nwhat is this\nC 300\n");
    assert_true(sandbox_guess(*state, SIX_KEYS SMALL_ROOM)->strict);
    const LoadedMap *loaded = sandbox_guess(*state, WALL_KEYS "C 1,2,3\n" SMALL_ROOM);
    assert_true(loaded->playable && !loaded->strict);
}

static void its_faults_are_reported_once_under_its_own_name(void **state) {
    sandbox_write("game.cubcast", "# mine\nDEF a wal\n");
    sandbox_write("a.cub", SIX_KEYS SMALL_ROOM);
    Run result = run(*state, CUBCAST("check", "a.cub", "a.cub"));
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "game.cubcast:2:7: warning: ");
    assert_null(strstr(strstr(result.err, "warning") + 1, "warning"));
    assert_contains(run(*state, CUBCAST("check", "game.cubcast")).err, "game.cubcast:2:7: warning: ");

    sandbox_write_bytes("game.cubcast", "N\0A\0", 4);
    result = run(*state, CUBCAST("check", "a.cub"));
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "game.cubcast:1:1: warning: the file holds a NUL byte");
    assert_int_equal(run(*state, CUBCAST("check", "game.cubcast")).status, 1);
}

static void check_lists_the_symbols_and_parts(void **state) {
    write_surfaces("sky.xpm", "door.xpm", NULL);
    sandbox_write("a.cub", SIX_KEYS "111111\n10?P01\n11D111\n10N001\n111111\n");
    Run result = run(*state, CUBCAST("check", "--json", "a.cub"));
    assert_contains(result.out, "\"?\": {\"kind\": \"marker\", \"picture\": null}");
    assert_contains(result.out, "\"P\": {\"kind\": \"enemy\", \"picture\": null}");
    assert_contains(result.out, "\"D\": {\"kind\": \"door\", \"picture\": \"door.xpm\"");
    assert_contains(result.out, "\"sky\": \"sky.xpm\", \"weapon\": null, \"intro\": null, \"music\": null");
}

static void import_prints_what_the_maps_agree_on(void **state) {
    write_sprites("oak.xpm", "elm.xpm", NULL);
    sandbox_write("maps/one.cub",
                  SIX_KEYS "TREE oak.xpm\n1111111\n1000001\n1112111\n10T0N01\n1000001\n1111111\n");
    sandbox_write("maps/two.cub", SIX_KEYS "TREE elm.xpm\n" ROOM_WITH("T"));
    sandbox_write("maps/invalid/odd.cub", SIX_KEYS ROOM_WITH("2"));
    sandbox_write("game.cubcast", "NAME Mine");
    assert_int_equal(chdir(".."), 0);
    Run result = run(*state, CUBCAST("import", "project"));
    assert_int_equal(chdir("project"), 0);
    assert_string_equal(result.out, "NAME Mine\n\n# the map with the most to show\nFIRST maps/one.cub\n\n"
                                    "# a door, because it stands between two walls\nDEF 2 door\n\n"
                                    "# T differs from map to map, so it is guessed for each\n");
}

static void importing_again_changes_nothing(void **state) {
    write_sprites("oak.xpm", "elm.xpm", NULL);
    sandbox_write("one.cub", SIX_KEYS "TREE oak.xpm\n1111111\n1000001\n1112111\n10T0N01\n1000001\n1111111\n");
    sandbox_write("two.cub", SIX_KEYS "TREE elm.xpm\n" ROOM_WITH("T"));
    Run first = run(*state, CUBCAST("import", "."));
    sandbox_write("game.cubcast", first.out);
    assert_string_equal(run(*state, CUBCAST("import", ".")).out, first.out);
}

static void import_refuses_what_is_no_project(void **state) {
    assert_contains(run(*state, CUBCAST("import", ".")).err, "no `.cub` file");
    assert_int_equal(run(*state, CUBCAST("import", "wall.xpm")).status, 1);
    assert_int_equal(run(*state, CUBCAST("import")).status, 2);
}

static void the_classic_picture_takes_no_guess(void **state) {
    sandbox_write("a.cub", SIX_KEYS "111\n1n1\n111\n");
    assert_int_equal(run(*state, CUBCAST("shot", "a.cub", "-o", "a.png", "--size", "64x64")).status, 0);
    assert_contains(run(*state, CUBCAST("shot", "a.cub", "-o", "a.png", "--classic")).err,
                    "the grid has no start");
}

static void names_tell_the_maps_that_are_broken_on_purpose(void **state) {
    (void)state;
    assert_true(map_is_test("maps/invalid/a.cub") && map_is_test("wrong_maps/a.cub") &&
                map_is_test("InvalidMaps/a.cub"));
    assert_false(map_is_test("maps/valid/a.cub") || map_is_test("badger.cub") || map_is_test("terror.cub"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(its_lines_hold_where_the_map_has_none),
        SANDBOX_TEST(it_changes_no_strict_verdict),
        SANDBOX_TEST(its_faults_are_reported_once_under_its_own_name),
        SANDBOX_TEST(check_lists_the_symbols_and_parts),
        SANDBOX_TEST(import_prints_what_the_maps_agree_on),
        SANDBOX_TEST(importing_again_changes_nothing),
        SANDBOX_TEST(import_refuses_what_is_no_project),
        SANDBOX_TEST(the_classic_picture_takes_no_guess),
        SANDBOX_TEST(names_tell_the_maps_that_are_broken_on_purpose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
