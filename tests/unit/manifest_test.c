// What game.cubcast says of a game as a whole.
#include "unit/support/program.h"
#include "unit/support/sandbox.h"

#include <string.h>
#include <unistd.h>

static const char GAME[] = "NAME Lanyard\nABOUT Find it.\nCOVER wall.xpm\nSTORY Night | It is late.\n"
                           "LEVEL maps/one.cub story='Up | \"Go,\" she said. It's time.'\n"
                           "level \"maps/the attic.cub\" secret\n"
                           "LEVEL maps/two.cub story=\"Below | \"Hush\"\"\n"
                           "ENDING The end | Home.\nCREDITS By Kim\nCARRY health, AMMO\n";

static void write_game(const char *text) {
    sandbox_write("game.cubcast", text);
    sandbox_write("maps/one.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("maps/the attic.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("maps/two.cub", SIX_KEYS SMALL_ROOM);
}

static const char *next_of(Sandbox *sandbox, const char *path) {
    const char *next = sandbox_load_file(sandbox, path)->map.next_file;
    return next ? next : "";
}

static void every_key_is_read(void **state) {
    write_game(GAME);
    const LoadedMap *loaded = sandbox_load_file(*state, "maps/two.cub");
    const Manifest *game = &loaded->manifest;
    assert_null(diagnostic_named(&loaded->game_diagnostics, "bad-value"));
    assert_null(diagnostic_named(&loaded->game_diagnostics, "unknown-key"));
    assert_string_equal(game->about, "Find it.");
    assert_string_equal(game->cover_file, "wall.xpm");
    assert_string_equal(game->ending, "The end | Home.");
    assert_string_equal(game->credits, "By Kim");
    assert_int_equal(game->carry, CARRY_HEALTH | CARRY_AMMO);
    assert_string_equal(game->first_file, "maps/one.cub");
    assert_int_equal(game->level_count, 3);
    assert_string_equal(game->levels[0].story, "Up | \"Go,\" she said. It's time.");
    assert_true(game->levels[1].secret);
    assert_ptr_equal(loaded->level, &game->levels[2]);
    assert_true(loaded->strict);
}

static void levels_follow_in_order_but_for_secret_ones(void **state) {
    write_game(GAME);
    assert_string_equal(next_of(*state, "./maps/../maps/one.cub"), "maps/two.cub");
    assert_string_equal(next_of(*state, "maps/the attic.cub"), "maps/two.cub");
    assert_string_equal(next_of(*state, "maps/two.cub"), "");
    sandbox_write("maps/unlisted.cub", SIX_KEYS SMALL_ROOM);
    assert_string_equal(next_of(*state, "maps/unlisted.cub"), "");
}

static void next_and_first_win_over_the_list(void **state) {
    write_game("LEVEL maps/one.cub\nLEVEL maps/two.cub\nFIRST maps/two.cub\n");
    sandbox_write("maps/one.cub", "NEXT the attic.cub\n" SIX_KEYS SMALL_ROOM);
    assert_string_equal(next_of(*state, "maps/one.cub"), "maps/the attic.cub");
    assert_string_equal(sandbox_load_file(*state, "maps/one.cub")->manifest.first_file, "maps/two.cub");
}

static void the_opening_comes_before_the_first_level_alone(void **state) {
    Sandbox *sandbox = *state;
    write_game("STORY Opening\nLEVEL maps/one.cub story=\"One\"\nLEVEL maps/two.cub story=\"Two\"\n");
    sandbox_write("maps/one.cub", "STORY Own\n" SIX_KEYS SMALL_ROOM);
    assert_string_equal(sandbox_load_file(sandbox, "maps/one.cub")->map.story, "Opening\nOne\nOwn");
    assert_string_equal(sandbox_load_file(sandbox, "maps/two.cub")->map.story, "Two");
    sandbox->options.skips_opening = true;
    assert_string_equal(sandbox_load_file(sandbox, "maps/one.cub")->map.story, "One\nOwn");
}

static void a_broken_file_is_explained_and_its_levels_open(void **state) {
    write_game("LEVEL maps/one.cub secert\nLEVEL maps/tow.cub\nLEVEL maps/one.cub\nLEVEL\n111\n"
               "LEVEL maps/two.cub story=\"Open\nCARRY helth\nENDNG x\nABOUT a\nABOUT b\nCOVER notes.txt\n"
               "LEVEL a.cub\u00a0secret\n");
    Run result = run(*state, (const char *[]){"cubcast", "check", "game.cubcast", NULL});
    assert_contains(result.err, "game.cubcast:1:20: warning: `secert` means nothing here");
    assert_contains(result.err, "game.cubcast:2:7: warning: `LEVEL` names `maps/tow.cub`, which does not");
    assert_contains(result.err, "game.cubcast:3:7: warning: this level is on line 1 already");
    assert_contains(result.err, "game.cubcast:4:1: warning: `LEVEL` has no value");
    assert_contains(result.err, "game.cubcast:6:26: warning: `\"Open` needs a quote at each end");
    assert_contains(result.err, "did you mean `health`?");
    assert_contains(result.err, "did you mean `ENDING`?");
    assert_contains(result.err, "game.cubcast:12:12: warning: this is a no-break space");
    assert_contains(result.err, "`ABOUT` is on line 9 and again on line 10");
    assert_contains(result.err, "game.cubcast:11:7: warning: `notes.txt` is not the path of one image");
    assert_string_equal(next_of(*state, "maps/one.cub"), "maps/two.cub");
    assert_string_equal(sandbox_load_file(*state, "maps/two.cub")->map.story, "Open");
}

static void a_map_does_not_know_these_keys(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, "LEVEL maps/a.cub\n" SIX_KEYS SMALL_ROOM);
    expect_diagnostic(&loaded->diagnostics, "unknown-key", "it belongs in `game.cubcast`");
}

static void levels_are_found_from_any_directory(void **state) {
    write_game(GAME);
    sandbox_write("maps/one.cub", SMALL_ROOM);
    assert_int_equal(chdir("../data"), 0);
    sandbox_set_root(*state, NULL);
    assert_contains(next_of(*state, "../project/maps/one.cub"), "/project/maps/two.cub");
    assert_int_equal(chdir("../project"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(every_key_is_read),
        SANDBOX_TEST(levels_follow_in_order_but_for_secret_ones),
        SANDBOX_TEST(next_and_first_win_over_the_list),
        SANDBOX_TEST(the_opening_comes_before_the_first_level_alone),
        SANDBOX_TEST(a_broken_file_is_explained_and_its_levels_open),
        SANDBOX_TEST(a_map_does_not_know_these_keys),
        SANDBOX_TEST(levels_are_found_from_any_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
