// Guesses from a project's C sources and the names of its files.
#include "guess/evidence.h"
#include "guess/guess.h"
#include "unit/support/guessing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define EXPECT(loaded, name, line) assert_string_equal(line_for(loaded, name), line)

static const char CHASE[] = "#define DOOR '2'\n"
                            "#define TEX_DOOR \"art/planks.xpm\"\n"
                            "#define TEX_ENEMY0 \"./art/barnaby_0.xpm\"\n"
                            "#define TEX_ENEMY1 \"./art/barnaby_1.xpm\"\n"
                            "void init_enemy(t_game *g, int x, int y) {\n"
                            "    if (g->map[y][x] == 'X')\n"
                            "        g->enemy_count++;\n"
                            "}\n";

static void write_chase(void) {
    sandbox_write("Makefile", "");
    sandbox_write("inc/cub3d.h", CHASE);
    write_surfaces("art/planks.xpm", NULL);
    write_sprites("art/barnaby_0.xpm", "art/barnaby_1.xpm", NULL);
}

static void constants_and_tests_name_symbols_and_art(void **state) {
    write_chase();
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "111111\n12X0N1\n100001\n111111\n");
    EXPECT(loaded, "2", "door art/planks.xpm");
    assert_string_equal(why_for(loaded, "2"),
                        "planks.xpm, from inc/cub3d.h:2; a door, because of its name at inc/cub3d.h:1");
    EXPECT(loaded, "X", "enemy wanderer art/barnaby_*.xpm clear=auto name=Barnaby");
    assert_int_equal(map_tile(&loaded->map, (Cell){2, 1})->picture.frames, 2);
}

static void line_ends_change_nothing(void **state) {
    write_chase();
    for (const char *const *end = (const char *const[]){"\r\n", "\r", NULL}; *end; end++) {
        char text[128];
        snprintf(text, sizeof text, "\xef\xbb\xbf// a%s%s# define \\%s DOOR '2'%s", *end, *end, *end, *end);
        sandbox_write("inc/cub3d.h", text);
        assert_string_equal(why_for(sandbox_guess(*state, SIX_KEYS ROOM_WITH("2")), "2"),
                            "a door, because of its name at inc/cub3d.h:4");
    }
}

static void comments_libraries_and_other_games_say_nothing(void **state) {
    sandbox_write("Makefile", "");
    sandbox_write("src/a.c",
                  "// #define ENEMY 'X'\n/* #define ENEMY 'X' */\n#if 0\n#define ENEMY 'X'\n#endif\n");
    static const char *const OTHERS[] = {"libft/a.h",         "minilibx-linux/a.h", "so_long/a.h",
                                         "src/main_solong.c", "lib/any/a.h",        "pong/a.h"};
    for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
        sandbox_write(OTHERS[i], "#define ENEMY 'X'\n");
    sandbox_write("pong/Makefile", "");
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("X")), "X", "");
    sandbox_write("pong/cub3d.c", "");
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("X")), "X", "enemy wanderer");
}

static void a_loose_map_takes_nothing_from_the_programs_round_it(void **state) {
    sandbox_write("theirs/Makefile", "");
    sandbox_write("theirs/cub3d.h", "#define ENEMY 'X'\n");
    write_surfaces("theirs/sky.xpm", NULL);
    assert_false(sandbox_guess(*state, SIX_KEYS ROOM_WITH("X"))->map.has_guesses);
}

static void keys_that_are_pressed_and_lines_that_are_parsed_are_no_cells(void **state) {
    sandbox_write("a.c", "void enemy_keys(int keycode, char *line) {\n"
                         "    if (keycode == 'x') spawn_enemy();\n"
                         "    if (line[0] == 'x') enemy = 1;\n"
                         "    if (c == 'N' || c == 'W' || c == 'x') enemy = 1;\n}\n");
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("x")), "x", "");
}

static void weak_evidence_makes_nothing_that_kills_or_blocks(void **state) {
    sandbox_write("enemy.c", "void f(void) { if (map[y][x] == 'X') count++; }");
    sandbox_write("b.c", "void cast(void) { if (map[y][x] == 'Y') wall_hit = 1; }");
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "1111111\n1000001\n10X0Y01\n100N001\n1111111\n");
    assert_false(loaded->map.has_guesses);
}

static void an_enemy_takes_the_picture_with_its_own_name(void **state) {
    sandbox_write(
        "a.c",
        "#define ENEMY_TEX \"enemy_walk.xpm\"\n#define OTHER \"bruno_walk.xpm\"\n#define BRUNO_ENEMY 'B'\n");
    write_sprites("enemy_walk.xpm", "bruno_walk.xpm", NULL);
    assert_non_null(strstr(line_for(sandbox_guess(*state, SIX_KEYS ROOM_WITH("B")), "B"), " bruno_walk.xpm"));
}

static void paths_are_built_in_many_ways(void **state) {
    static const char *const STRINGS[] = {"\"art/f_%02d.xpm\"", "\"./art/f_\"", "\"art/\"",
                                          "\"art/f_xx.xpm\""};
    write_sprites("art/f_01.xpm", "art/f_02.xpm", "art/f_10.xpm", NULL);
    for (size_t i = 0; i < sizeof STRINGS / sizeof *STRINGS; i++) {
        char text[128];
        snprintf(text, sizeof text, "void load(void) { g->weapon = frames(%s); shoot(); }", STRINGS[i]);
        sandbox_write("a.c", text);
        EXPECT(sandbox_guess(*state, SIX_KEYS SMALL_ROOM), "WEAPON", "art/f_*.xpm clear=auto");
    }
}

static void a_table_or_a_branch_gives_each_symbol_its_own_picture(void **state) {
    write_sprites("a.xpm", "oak.xpm", "well.xpm", NULL);
    sandbox_write("a.c", "t_kind g_sprites[] = {{'q', \"oak.xpm\"}};\n"
                         "char *sprite_file(char c) { if (c == 'u') return sprite(\"well.xpm\"); }\n"
                         "#define SPRITES \"qu\"\n");
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS "111111\n100001\n1qu0N1\n100001\n111111\n");
    EXPECT(loaded, "q", "decor oak.xpm clear=auto");
    EXPECT(loaded, "u", "decor well.xpm clear=auto");
}

static const char SHOOTER[] = "enum { TILE_COIN = 'C', TILE_ZOMBIE = 'Z' };\n"
                              "void load(t_game *g) {\n"
                              "    g->sky = load(\"art/clouds.xpm\");\n"
                              "    g->menu_background = load(\"art/paper.xpm\");\n"
                              "    g->gun = load(\"art/gun_idle.xpm\");\n"
                              "    g->gun_shot = load(\"art/gun_fire.xpm\");\n"
                              "    g->intro = load(\"art/start.xpm\");\n"
                              "    g->zombie = load(\"art/zombie.xpm\");\n"
                              "    g->zombie_dead = load(\"art/zombie_dead.xpm\");\n"
                              "    g->coin_icon = load(\"art/small.xpm\");\n"
                              "    g->coin = load(\"art/round.xpm\");\n"
                              "    g->bgm = Mix_LoadMUS(\"art/tune.wav\");\n"
                              "    g->shoot_sound = load(\"art/bang.wav\");\n}\n";
static const char SHOOTER_MAP[] = SIX_KEYS "111111\n100001\n1CZ0N1\n100001\n111111\n";

static void write_shooter(void) {
    sandbox_write("src/a.c", SHOOTER);
    write_surfaces("art/clouds.xpm", "art/paper.xpm", "art/start.xpm", NULL);
    write_sprites("art/gun_idle.xpm", "art/gun_fire.xpm", "art/zombie.xpm", "art/zombie_dead.xpm",
                  "art/small.xpm", "art/round.xpm", NULL);
    sandbox_write("art/tune.wav", "RIFF....WAVE");
    sandbox_write("art/bang.wav", "RIFF....WAVE");
}

static void expect_shooter(const LoadedMap *loaded) {
    EXPECT(loaded, "SKY", "art/clouds.xpm");
    EXPECT(loaded, "INTRO", "art/start.xpm");
    EXPECT(loaded, "MUSIC", "art/tune.wav");
    EXPECT(loaded, "WEAPON", "art/gun_idle.xpm clear=auto fire=art/gun_fire.xpm sound=art/bang.wav");
    EXPECT(loaded, "Z", "enemy hunter art/zombie.xpm clear=auto defeat=art/zombie_dead.xpm");
    EXPECT(loaded, "C", "item treasure art/round.xpm clear=auto");
}

static void the_sky_weapon_intro_and_music_are_found(void **state) {
    write_shooter();
    expect_shooter(sandbox_guess(*state, SHOOTER_MAP));
    assert_true(sandbox_guess(*state, SIX_KEYS SMALL_ROOM)->strict);
}

static void a_line_of_the_game_file_overrules_a_guess(void **state) {
    write_shooter();
    sandbox_write("game.cubcast", "SKY none\nWEAPON none\nDEF C marker\n");
    const LoadedMap *loaded = sandbox_guess(*state, SHOOTER_MAP);
    assert_null(loaded->map.sky.file);
    assert_int_equal(loaded->map.weapons, 0);
    EXPECT(loaded, "C", "marker");
    EXPECT(loaded, "Z", "enemy wanderer art/zombie.xpm clear=auto defeat=art/zombie_dead.xpm");
}

static void a_broken_picture_is_not_guessed(void **state) {
    write_shooter();
    sandbox_write("art/clouds.xpm", "version https://git-lfs.github.com/spec/v1\n");
    assert_null(sandbox_guess(*state, SHOOTER_MAP)->map.sky.image);
}

static void without_sources_plain_names_count(void **state) {
    write_surfaces("art/sky.xpm", "art/door.xpm", "art/floor.xpm", NULL);
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("D"));
    EXPECT(loaded, "D", "door art/door.xpm");
    EXPECT(loaded, "SKY", "art/sky.xpm");
    EXPECT(loaded, "FT", "");
    sandbox_write("a.c", "int main(void) { return 0; }");
    EXPECT(sandbox_guess(*state, SIX_KEYS DOORWAY_WITH("D")), "SKY", "");
}

static void a_name_alone_makes_no_weapon_of_a_surface(void **state) {
    write_sprites("art/t_gungeon.xpm", "art/gun_door.xpm", NULL);
    write_surfaces("art/gun.xpm", NULL);
    EXPECT(sandbox_guess(*state, SIX_KEYS SMALL_ROOM), "WEAPON", "");
    write_sprites("art/pistol.xpm", NULL);
    EXPECT(sandbox_guess(*state, SIX_KEYS SMALL_ROOM), "WEAPON", "art/pistol.xpm clear=auto");
}

static void an_intro_goes_on_with_its_next_part(void **state) {
    write_surfaces("intro/1.xpm", "intro/2.xpm", "intro2/1.xpm", "intro2/2.xpm", "intro4/1.xpm",
                   "intro4/2.xpm", NULL);
    sandbox_write(
        "a.c", "void f(void) { load(\"intro/%d.xpm\"); load(\"intro2/%d.xpm\"); load(\"intro4/%d.xpm\"); }");
    const LoadedMap *loaded = sandbox_guess(*state, SIX_KEYS SMALL_ROOM);
    EXPECT(loaded, "INTRO", "intro/*.xpm;intro2/*.xpm");
    assert_int_equal(loaded->map.intro.frames, 4);
}

static void a_tile_above_a_tiled_floor_is_a_ceiling(void **state) {
    sandbox_write("sky.xpm", "\"2 2 1 1\", \"a c blue\", \"aa\", \"aa\"");
    EXPECT(sandbox_guess(*state, SIX_KEYS SMALL_ROOM), "SKY", "sky.xpm");
    EXPECT(sandbox_guess(*state, SIX_KEYS "FT wall.xpm\n" SMALL_ROOM), "CT", "sky.xpm");
    sandbox_write("wide/sky.xpm", "\"2 1 1 1\", \"a c blue\", \"aa\"");
    assert_int_equal(unlink("sky.xpm"), 0);
    EXPECT(sandbox_guess(*state, SIX_KEYS "FT wall.xpm\n" SMALL_ROOM), "SKY", "wide/sky.xpm");
}

static void magenta_above_a_wall_or_door_is_cleared(void **state) {
    sandbox_write("door.xpm", "\"3 2 2 1\", \"m c #ff00ff\", \"a c gray\", \"mam\", \"aaa\"");
    const LoadedMap *loaded =
        sandbox_guess(*state, "NO door.xpm\nSO wall.xpm\nDOOR door.xpm\n" DOORWAY_WITH("D"));
    EXPECT(loaded, "D", "door door.xpm clear=magenta");
    EXPECT(loaded, "NO", "door.xpm clear=magenta");
    EXPECT(loaded, "SO", "wall.xpm");
    EXPECT(sandbox_guess(*state, SIX_KEYS "DO door.xpm\n" DOORWAY_WITH("D")), "DO", "door.xpm clear=magenta");
}

static void a_map_of_built_in_art_belongs_to_no_program(void **state) {
    write_shooter();
    write_surfaces("../data/textures/plain/a.xpm", NULL);
    const LoadedMap *loaded = sandbox_guess(*state, "NO textures/plain/a.xpm\n" SMALL_ROOM);
    assert_false(loaded->map.has_guesses);
}

// As in the page, which knows its files from a listing, and drops the sources once it has the evidence.
static void stored_evidence_gives_the_same_guesses(void **state) {
    Sandbox *sandbox = *state;
    write_shooter();
    sandbox_write("src/secret.c", "// a remark\nchar *password = \"hunter2\";\n");
    sandbox_write("maps/a.cub", SHOOTER_MAP);
    char root[1100];
    snprintf(root, sizeof root, "%s/project", sandbox->folder);
    sandbox_set_root(sandbox, root);
    const char *art = "wall.xpm\nmaps/a.cub\nart/clouds.xpm\nart/paper.xpm\nart/start.xpm\nart/"
                      "gun_idle.xpm\nart/gun_fire.xpm\nart/zombie.xpm\n"
                      "art/zombie_dead.xpm\nart/small.xpm\nart/round.xpm\nart/tune.wav\nart/bang.wav\n";
    char listing[512];
    snprintf(listing, sizeof listing, "%slibft/a.c\nlibft-b/a.c\nsrc/a.c\nsrc/secret.c\n", art);
    assert_true(finder_set_listing(sandbox->options.finder, listing));
    Arena arena = {0};
    Programs programs = programs_find(sandbox->options.finder, root, &arena);
    assert_int_equal(programs.count, 1);
    assert_int_equal(programs.items[0].sources.count, 2);
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(evidence_write(programs.items, out));
    fclose(out);
    arena_free(&arena);
    assert_null(strstr(text, "hunter2"));
    assert_null(strstr(text, "remark"));

    assert_int_equal(unlink("src/a.c") + unlink("src/secret.c"), 0);
    sandbox_write(EVIDENCE_FILE, text);
    snprintf(listing, sizeof listing, "%s" EVIDENCE_FILE, art);
    assert_true(finder_set_listing(sandbox->options.finder, listing));
    expect_shooter(sandbox_guess(sandbox, SHOOTER_MAP));

    text[strlen(EVIDENCE_SIGNATURE) - 1] = '9';
    sandbox_write(EVIDENCE_FILE, text);
    EXPECT(sandbox_guess(sandbox, SHOOTER_MAP), "SKY", "");
}

static void a_source_past_the_limit_is_not_read(void **state) {
    char *text = malloc(SOURCE_FILE_LIMIT + 2);
    snprintf(text, SOURCE_FILE_LIMIT + 2, "%-*s", SOURCE_FILE_LIMIT + 1, "#define DOOR 'q'\n");
    sandbox_write("a.h", text);
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("q")), "q", "");
    text[SOURCE_FILE_LIMIT] = '\0';
    sandbox_write("a.h", text);
    free(text);
    EXPECT(sandbox_guess(*state, SIX_KEYS ROOM_WITH("q")), "q", "door");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(constants_and_tests_name_symbols_and_art),
        SANDBOX_TEST(line_ends_change_nothing),
        SANDBOX_TEST(an_enemy_takes_the_picture_with_its_own_name),
        SANDBOX_TEST(comments_libraries_and_other_games_say_nothing),
        SANDBOX_TEST(a_loose_map_takes_nothing_from_the_programs_round_it),
        SANDBOX_TEST(keys_that_are_pressed_and_lines_that_are_parsed_are_no_cells),
        SANDBOX_TEST(weak_evidence_makes_nothing_that_kills_or_blocks),
        SANDBOX_TEST(paths_are_built_in_many_ways),
        SANDBOX_TEST(a_table_or_a_branch_gives_each_symbol_its_own_picture),
        SANDBOX_TEST(the_sky_weapon_intro_and_music_are_found),
        SANDBOX_TEST(a_line_of_the_game_file_overrules_a_guess),
        SANDBOX_TEST(a_broken_picture_is_not_guessed),
        SANDBOX_TEST(without_sources_plain_names_count),
        SANDBOX_TEST(a_name_alone_makes_no_weapon_of_a_surface),
        SANDBOX_TEST(an_intro_goes_on_with_its_next_part),
        SANDBOX_TEST(a_tile_above_a_tiled_floor_is_a_ceiling),
        SANDBOX_TEST(magenta_above_a_wall_or_door_is_cleared),
        SANDBOX_TEST(a_map_of_built_in_art_belongs_to_no_program),
        SANDBOX_TEST(stored_evidence_gives_the_same_guesses),
        SANDBOX_TEST(a_source_past_the_limit_is_not_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
