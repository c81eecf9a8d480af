// `cubcast check`, as a script or a terminal meets it.
#include "unit/support/program.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LEAKING SIX_KEYS "111\n1N0\n111\n"

#define CHECK(...) ((const char *[]){"cubcast", "check", __VA_ARGS__, NULL})

static void a_refused_map_reports_as_the_subject_asks(void **state) {
    sandbox_write("a.cub", LEAKING);
    Run result = run(*state, CHECK("a.cub"));
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "a.cub: not playable\n");
    assert_string_equal(
        result.err, "Error\na.cub:8:3: error: the map leaks: the player can reach this cell, and it has no "
                    "wall to its right; close the gap with a `1`\n    8 | 1N0\n      |   ^\n");
}

static void strict_decides_the_status_only_when_asked(void **state) {
    sandbox_write("a.cub", "# hello\n" SIX_KEYS SMALL_ROOM);
    Run result = run(*state, CHECK("a.cub"));
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err, "");
    assert_string_equal(result.out, "a.cub: playable, not strict\n");
    result = run(*state, CHECK("a.cub", "--strict"));
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "Error\na.cub:1:1: error: the 42 subject allows no comments");
}

static void strict_applies_to_images_too(void **state) {
    sandbox_write("grey.xpm", "\"1 1 1 1\" \"a g gray50\" \"a\"");
    assert_int_equal(run(*state, CHECK("grey.xpm")).status, 0);
    Run result = run(*state, CHECK("--strict", "grey.xpm", "wall.xpm"));
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "error: MiniLibX cannot load `grey.xpm`");
    assert_string_equal(
        result.out,
        "grey.xpm: 1x1 pixels, not strict\nwall.xpm: 1x1 pixels\n\n2 images: 2 decoded, 1 refused\n");
}

static void folders_are_searched_and_summed_up(void **state) {
    sandbox_write("maps/b.CUB", SIX_KEYS SMALL_ROOM);
    sandbox_write("maps/a/bad.cub", LEAKING);
    sandbox_write("maps/notes.txt", "");
    sandbox_write("maps/._b.CUB", "what macOS knows of b.CUB");
    sandbox_write("empty/notes.txt", "");
    assert_string_equal(
        run(*state, CHECK("maps/", "wall.xpm")).out,
        "maps/a/bad.cub: not playable\nmaps/b.CUB: playable and strict\nwall.xpm: 1x1 pixels\n\n"
        "2 maps: 1 playable, 1 strict, 1 not playable\n1 image: 1 decoded, 0 refused\n");
    Run result = run(*state, CHECK("empty"));
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "no `.cub` file");
}

static void linked_folders_are_searched_once(void **state) {
    sandbox_write("maps/real/a.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("far/bad.cub", LEAKING);
    assert_int_equal(symlink("real", "maps/alias") | symlink("../far", "maps/one") |
                         symlink("../far", "maps/two") | symlink("../maps", "far/back") |
                         symlink("gone", "maps/no-map"),
                     0);
    Run result = run(*state, CHECK("maps"));
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "maps/one/bad.cub: not playable\nmaps/real/a.cub: playable and strict\n\n"
                                    "2 maps: 1 playable, 1 strict, 1 not playable\n");
}

static void a_folder_is_one_whatever_its_name(void **state) {
    sandbox_write("old.png/a.cub", SIX_KEYS SMALL_ROOM);
    assert_contains(run(*state, CHECK("old.png")).out, "old.png/a.cub: playable");
}

static void a_map_in_a_folder_that_is_no_file_is_refused(void **state) {
    sandbox_write("maps/a.cub", SIX_KEYS SMALL_ROOM);
    assert_int_equal(
        symlink("gone", "maps/b.cub") | symlink("c.cub", "maps/c.cub") | mkfifo("maps/d.cub", 0600), 0);
    Run result = run(*state, CHECK("maps"));
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "maps/b.cub:1:1: error: this is a link to a file that does not exist");
    assert_contains(result.out, "4 maps: 1 playable");
}

static void a_folder_that_cannot_be_read_is_refused(void **state) {
    sandbox_write("maps/a.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("maps/locked/inner/b.cub", LEAKING);
    assert_int_equal(symlink("locked/inner", "maps/link") | chmod("maps/locked", 0), 0);
    RunOptions options = {.unprivileged = true};
    Run result = program_run(*state, CHECK("maps"), options);
    Run json = program_run(*state, CHECK("--json", "maps/locked"), options);
    assert_int_equal(chmod("maps/locked", 0700), 0);
    assert_int_equal(result.status, 1);
    assert_contains(result.err,
                    "Error\nmaps/locked:1:1: error: this cannot be searched for maps: Permission denied");
    assert_contains(result.out, "2 folders could not be searched");
    assert_int_equal(json.status, 1);
    assert_contains(json.out, "{\"file\": \"maps/locked\", \"playable\": false");
    assert_contains(json.out, "Permission denied");
}

static void json_has_a_line_for_every_file(void **state) {
    sandbox_write("a.cub", "NAME Hall\n" SIX_KEYS SMALL_ROOM);
    Run result = run(*state, CHECK("--json", "a.cub", "wall.xpm", "gone.png"));
    assert_int_equal(result.status, 1);
    assert_contains(result.out,
                    "{\"file\": \"a.cub\", \"name\": \"Hall\", \"playable\": true, \"strict\": false");
    assert_contains(result.out, "\"files\": [\"wall.xpm\"]");
    assert_contains(result.out, "}\n{\"file\": \"wall.xpm\", \"width\": 1, \"height\": 1, \"crc32\": "
                                "3142850333, \"diagnostics\": []}\n");
    assert_contains(result.out, "{\"file\": \"gone.png\", \"width\": null");
}

static void wrong_usage_has_its_own_status(void **state) {
    assert_int_equal(run(*state, CHECK("--strict")).status, 2);
    assert_int_equal(run(*state, CHECK("--wrong", "a.cub")).status, 2);
    assert_int_equal(run(*state, CHECK("--help")).status, 0);
}

static void names_and_options_carry_no_escape_codes(void **state) {
    sandbox_write("maps/\033[2J.cub", "NO \033[2J\xc2\x9b.xpm\n" SMALL_ROOM);
    const char *const *commands[] = {CHECK("maps"), CHECK("--json", "maps"), CHECK("--\033[2J.cub"),
                                     CHECK("-\033[2J")};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Run result = run(*state, commands[i]);
        assert_null(strpbrk(result.out, "\033\x9b"));
        assert_null(strpbrk(result.err, "\033\x9b"));
    }
    assert_contains(run(*state, commands[2]).err, "cubcast: --\xef\xbf\xbd[2J.cub is not an option");
    assert_contains(run(*state, CHECK("--json", "-xy")).err, "cubcast: -x is not an option");
}

static bool colors_a_terminal(const Sandbox *sandbox) {
    Run result = program_run(sandbox, CHECK("gone.cub"), (RunOptions){.on_terminal = true});
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "does not exist");
    return strchr(result.out, '\033');
}

static void colour_is_for_terminals_that_want_it(void **state) {
    unsetenv("NO_COLOR");
    assert_true(colors_a_terminal(*state));
    setenv("NO_COLOR", "1", 1);
    assert_false(colors_a_terminal(*state));
    unsetenv("NO_COLOR");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_refused_map_reports_as_the_subject_asks),
        SANDBOX_TEST(strict_decides_the_status_only_when_asked),
        SANDBOX_TEST(strict_applies_to_images_too),
        SANDBOX_TEST(folders_are_searched_and_summed_up),
        SANDBOX_TEST(a_folder_is_one_whatever_its_name),
        SANDBOX_TEST(linked_folders_are_searched_once),
        SANDBOX_TEST(a_map_in_a_folder_that_is_no_file_is_refused),
        SANDBOX_TEST(a_folder_that_cannot_be_read_is_refused),
        SANDBOX_TEST(json_has_a_line_for_every_file),
        SANDBOX_TEST(wrong_usage_has_its_own_status),
        SANDBOX_TEST(names_and_options_carry_no_escape_codes),
        SANDBOX_TEST(colour_is_for_terminals_that_want_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
