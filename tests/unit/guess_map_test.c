// Guesses from a map alone: its grid and its keys.
#include "base/random.h"
#include "unit/support/guessing.h"

#include <string.h>

#define EXPECT(loaded, name, line) assert_string_equal(line_for(loaded, name), line)

static void a_symbol_between_two_walls_is_a_door(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("2"));
    assert_int_equal(map_tile(&loaded->map, (Cell){2, 2})->kind, TILE_DOOR);
    expect_diagnostic(&loaded->diagnostics, "guessed-symbol", "it stands between two walls");
    assert_null(diagnostic_named(&loaded->diagnostics, "unknown-symbol"));
    EXPECT(sandbox_guess(*state, SIX_KEYS "111111\n100001\n11dd11\n100N01\n111111\n"), "d", "door");
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("2")), "2", "");
}

static void a_documented_symbol_keeps_its_meaning_in_a_doorway(void **state) {
    assert_int_equal(map_tile(&sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("P"))->map, (Cell){2, 2})->kind,
                     TILE_ENEMY);
    assert_int_equal(map_tile(&sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("G"))->map, (Cell){2, 2})->kind,
                     TILE_ITEM);
    assert_false(sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("D"))->map.has_guesses);
}

static void a_symbol_in_the_outer_wall_is_a_wall(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "13311\n10301\n10001\n10N01\n11111\n");
    assert_int_equal(map_tile(&loaded->map, (Cell){2, 1})->kind, TILE_WALL);
}

static void a_symbol_with_a_floor_of_its_own_is_no_wall(void **state) {
    write_surfaces("tiles.xpm", NULL);
    EXPECT(sandbox_guess(*state, SIX_KEYS "W_x tiles.xpm\n" ROOM_WITH("x")), "x", "wall tiles.xpm");
    EXPECT(sandbox_guess(*state, SIX_KEYS "F_x tiles.xpm\n" ROOM_WITH("x")), "x", "");
}

static void text_that_was_taken_for_rows_gets_no_guesses(void **state) {
    const LoadedMap *loaded =
        sandbox_guess(*state, SIX_KEYS "MAP\n1N\nabcdefghijklmnopqrstuvwxyz23456789!$%&*+-/<=>?@\n");
    assert_false(loaded->playable);
    assert_false(loaded->map.has_guesses);
}

static void a_key_may_name_a_folder_of_frames(void **state) {
    write_surfaces("art/gate/1.xpm", "art/gate/2.xpm", NULL);
    EXPECT(sandbox_guess(*state, SIX_KEYS "DO art/gate\n" DOORWAY_WITH("D")), "DO",
           "art/gate/1.xpm;art/gate/2.xpm");
    assert_non_null(
        strstr(line_for(sandbox_guess(*state, SIX_KEYS "DOOR art/gate/\n" DOORWAY_WITH("d")), "d"),
               "door art/gate/1.xpm"));
}

static void a_sprite_in_the_outer_wall_gets_a_warning(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "S wall.xpm\n1111\n20N1\n1111\n");
    expect_diagnostic(&loaded->diagnostics, "walled-thing", "`2` is a sprite in the outer wall");
}

static void one_small_letter_or_p_is_the_start(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "1111\n1Pw1\n1111\n");
    assert_true(loaded->playable && !loaded->strict);
    assert_int_equal(loaded->map.facing, WEST);
    assert_int_equal(loaded->map.start.x, 2);
    assert_true(sandbox_guess(*state, SIX_KEYS "111\n1P1\n111\n")->playable);
    assert_false(sandbox_guess(*state, SIX_KEYS "1111\n1nw1\n1111\n")->playable);
    assert_false(sandbox_guess(*state, SIX_KEYS "1111\n1PP1\n1111\n")->playable);
    assert_false(sandbox_guess(*state, SIX_KEYS "1111\n1n00\n1111\n")->playable);
}

static void a_key_names_a_symbol_in_many_ways(void **state) {
    static const char *const LINES[] = {"3 b.xpm",     "B_3 b.xpm", "W03 b.xpm",
                                        "WALL3 b.xpm", "T3./b.xpm", "TEX 3 b.xpm"};
    write_surfaces("b.xpm", NULL);
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        char text[256];
        snprintf(text, sizeof text, SIX_KEYS "%s\n" ROOM_WITH("3"), LINES[i]);
        const LoadedMap *loaded = sandbox_guess(*state, text);
        const Tile *tile = map_tile(&loaded->map, (Cell){3, 2});
        assert_int_equal(tile->kind, TILE_WALL);
        assert_string_equal(tile->picture.file, "b.xpm");
        assert_null(diagnostic_named(&loaded->diagnostics, "unknown-key"));
        assert_null(diagnostic_named(&loaded->diagnostics, "unknown-line"));
    }
}

static void a_longer_key_that_ends_in_a_symbol_is_not_its_key(void **state) {
    write_sprites("hand.xpm", NULL);
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "W1_HAND hand.xpm\n" DOORWAY_WITH("D"));
    EXPECT(loaded, "D", "");
}

static void transparency_tells_a_sprite_from_a_wall(void **state) {
    write_sprites("b.xpm", NULL);
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "3 b.xpm\n" ROOM_WITH("3"));
    EXPECT(loaded, "3", "decor b.xpm clear=auto");
    assert_string_equal(why_for(loaded, "3"),
                        "b.xpm, from line 7 of the map; a decoration, because its picture is transparent");
}

static void a_key_names_a_kind_of_thing(void **state) {
    write_surfaces("a.xpm", "f.xpm", "c.xpm", NULL);
    write_sprites("b.xpm", NULL);
    EXPECT(sandbox_guess(*state, SIX_KEYS "DOOR a.xpm\n" DOORWAY_WITH("D")), "D", "door a.xpm");
    EXPECT(sandbox_guess(*state, SIX_KEYS "TREE b.xpm\n" ROOM_WITH("T")), "T", "decor b.xpm clear=auto");
    const LoadedMap *loaded = sandbox_guess(*state, "W01 a.xpm\nF1 f.xpm\nC1 c.xpm\n" SMALL_ROOM);
    assert_string_equal(loaded->map.walls[EAST].file, "a.xpm");
    EXPECT(loaded, "FT", "f.xpm");
    EXPECT(loaded, "CT", "c.xpm");
}

static void a_key_whose_file_is_missing_keeps_its_warning(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "DOOR a.xpm\n" DOORWAY_WITH("D"));
    assert_false(loaded->map.has_guesses);
    expect_diagnostic(&loaded->diagnostics, "unknown-key", "`DOOR`");
}

static void walls_are_animated_as_people_write_it(void **state) {
    write_surfaces("a.xpm", "b.xpm", NULL);
    sandbox_write("strip.xpm", "\"16 8 1 1\", \"a c red\"");
    const LoadedMap *loaded = sandbox_guess(*state, "NO a.xpm\n" SIX_KEYS SMALL_ROOM);
    EXPECT(loaded, "NO", "wall.xpm;a.xpm");
    assert_int_equal(loaded->map.walls[NORTH].frames, 2);
    assert_false(loaded->strict);
    loaded = sandbox_guess(
        *state, "NO strip.xpm 8,8 100\nSO a.xpm b.xpm\nWE a.xpm\nEA a.xpm\nF 1,2,3\nC 1,2,3\n" SMALL_ROOM);
    EXPECT(loaded, "NO", "strip.xpm frame=8x8 fps=10");
    EXPECT(loaded, "SO", "a.xpm;b.xpm");
    assert_false(loaded->strict);
}

static void further_paths_are_walls_where_the_grid_numbers_them(void **state) {
    write_surfaces("a.xpm", "b.xpm", NULL);
    const LoadedMap *loaded = sandbox_guess(*state, "NO wall.xpm a.xpm b.xpm\n1311\n1N01\n1111\n");
    EXPECT(loaded, "NO", "wall.xpm");
    EXPECT(loaded, "3", "wall b.xpm");
}

static void nothing_is_guessed_over_a_line_or_for_a_literal_reading(void **state) {
    Sandbox *sandbox = *state;
    EXPECT(sandbox_guess(sandbox, SIX_KEYS "DEF 2 marker\n" DOORWAY_WITH("2")), "2", "marker");
    sandbox->options.extras.literal = true;
    EXPECT(sandbox_guess(sandbox, SIX_KEYS DOORWAY_WITH("2")), "2", "");
}

static void no_guess_changes_the_strict_verdict_or_spoils_a_map(void **state) {
    static const char *const KEYS[] = {
        "", "", "2 a.xpm\n", "NO a.xpm\n", "TREE b.xpm\n", "W02 a.xpm\n", "EA a.xpm 8,8\n"};
    write_surfaces("a.xpm", "sky.xpm", NULL);
    write_sprites("b.xpm", "enemy.xpm", NULL);
    Sandbox *sandbox = *state;
    Random random = {13};
    int guessed = 0, strict = 0;
    for (int round = 0; round < 300; round++) {
        char text[512];
        int length = snprintf(text, sizeof text, SIX_KEYS "%s", KEYS[random_below(&random, 7)]);
        const char *odd = round % 3 ? "2TDPn" : "00000";
        for (int i = 0; i < 36; i++) {
            bool is_edge = i < 6 || i >= 30 || i % 6 == 0 || i % 6 == 5;
            bool is_odd = i % 6 > 0 && random_below(&random, is_edge ? 40 : 6) == 0;
            text[length++] = (char)(i == 14 && round % 5                   ? 'N'
                                    : is_odd                               ? odd[random_below(&random, 5)]
                                    : is_edge || !random_below(&random, 4) ? '1'
                                                                           : '0');
            if (i % 6 == 5) text[length++] = '\n';
        }
        text[length] = '\0';
        sandbox->options.extras.literal = true;
        const LoadedMap *literal = sandbox_guess(sandbox, text);
        bool was_strict = literal->strict, was_playable = literal->playable;
        sandbox->options.extras.literal = false;
        const LoadedMap *loaded = sandbox_guess(sandbox, text);
        assert_int_equal(loaded->strict, was_strict);
        assert_true(loaded->playable || !was_playable);
        guessed += loaded->map.has_guesses;
        strict += was_strict;
    }
    assert_true(guessed > 100 && strict > 5);
}

static void a_numbered_key_does_not_begin_the_grid(void **state) {
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "1_INVENTORY K\nAMMO 8\n111\n1N1\n111\n");
    assert_true(loaded->playable);
    assert_int_equal(loaded->map.height, 3);
    // With no start in it, the line makes a row of walls.
    assert_int_equal(sandbox_guess(*state, SIX_KEYS "1_ABC 1\n111\n1N1\n111\n")->map.height, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_symbol_between_two_walls_is_a_door),
        SANDBOX_TEST(a_key_may_name_a_folder_of_frames),
        SANDBOX_TEST(a_symbol_with_a_floor_of_its_own_is_no_wall),
        SANDBOX_TEST(text_that_was_taken_for_rows_gets_no_guesses),
        SANDBOX_TEST(a_numbered_key_does_not_begin_the_grid),
        SANDBOX_TEST(a_documented_symbol_keeps_its_meaning_in_a_doorway),
        SANDBOX_TEST(a_symbol_in_the_outer_wall_is_a_wall),
        SANDBOX_TEST(a_sprite_in_the_outer_wall_gets_a_warning),
        SANDBOX_TEST(one_small_letter_or_p_is_the_start),
        SANDBOX_TEST(a_key_names_a_symbol_in_many_ways),
        SANDBOX_TEST(a_longer_key_that_ends_in_a_symbol_is_not_its_key),
        SANDBOX_TEST(transparency_tells_a_sprite_from_a_wall),
        SANDBOX_TEST(a_key_names_a_kind_of_thing),
        SANDBOX_TEST(a_key_whose_file_is_missing_keeps_its_warning),
        SANDBOX_TEST(walls_are_animated_as_people_write_it),
        SANDBOX_TEST(further_paths_are_walls_where_the_grid_numbers_them),
        SANDBOX_TEST(nothing_is_guessed_over_a_line_or_for_a_literal_reading),
        SANDBOX_TEST(no_guess_changes_the_strict_verdict_or_spoils_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
