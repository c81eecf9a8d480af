// Guesses where the evidence points two ways.
#include "unit/support/guessing.h"

#include <stdio.h>

#define EXPECT(loaded, name, line) assert_string_equal(line_for(loaded, name), line)
#define PAIR_OF(a, b) "1111111\n1000001\n10" a "0" b "01\n1000001\n100N001\n1111111\n"

static const LoadedMap *guess_at(void **state, const char *grid) {
    char text[512];
    snprintf(text, sizeof text, SIX_KEYS "%s", grid);
    return sandbox_guess(*state, text);
}

static void a_toss_up_between_two_things_gets_built_in_art(void **state) {
    write_surfaces("oak_door.xpm", "iron_door.xpm", NULL);
    sandbox_write("a.h", "#define DOOR '2'\n#define A \"oak_door.xpm\"\n#define B \"iron_door.xpm\"\n");
    EXPECT(guess_at(state, ROOM_WITH("2")), "2", "door");
}

static void states_and_special_sorts_of_a_thing_are_no_rivals(void **state) {
    write_surfaces("door.xpm", "door_red.xpm", NULL);
    write_sprites("ghost_front.xpm", "ghost_idle.xpm", NULL);
    sandbox_write("a.h", "#define GATE '2'\n#define A \"door.xpm\"\n#define B \"door_red.xpm\"\n"
                         "#define FOE 'X'\n#define C \"ghost_front.xpm\"\n#define D \"ghost_idle.xpm\"\n");
    const LoadedMap *loaded = guess_at(state, PAIR_OF("2", "X"));
    EXPECT(loaded, "2", "door door.xpm");
    EXPECT(loaded, "X", "enemy wanderer ghost_front.xpm clear=auto");
}

static void of_two_enemies_neither_takes_the_likelier_picture(void **state) {
    write_sprites("enemy/a/ogre.xpm", "elf.xpm", NULL);
    sandbox_write("a.h", "#define FOE_ONE 'X'\n#define FOE_TWO 'Y'\n"
                         "#define A \"enemy/a/ogre.xpm\"\n#define MOB \"elf.xpm\"\n");
    EXPECT(guess_at(state, ROOM_WITH("X")), "X", "enemy wanderer elf.xpm clear=auto");
    EXPECT(guess_at(state, PAIR_OF("X", "Y")), "X", "enemy wanderer");
}

static void a_folder_may_spell_the_symbol(void **state) {
    write_sprites("enemy/x/rat.xpm", "enemy/y/bat.xpm", NULL);
    sandbox_write("a.h", "#define FOE_ONE 'X'\n#define FOE_TWO 'Y'\n"
                         "#define A \"enemy/x/rat.xpm\"\n#define B \"enemy/y/bat.xpm\"\n");
    EXPECT(guess_at(state, PAIR_OF("X", "Y")), "Y", "enemy wanderer enemy/y/bat.xpm clear=auto");
}

static void a_variable_beside_many_pictures_ties_none_to_a_symbol(void **state) {
    write_surfaces("oak.xpm", "sky.xpm", "floor.xpm", NULL);
    sandbox_write("a.c", "void f(void) { if (map[y][x] == '2') open_door(engine); }\n"
                         "void g(void) { load(engine, \"oak.xpm\"); }\n");
    EXPECT(guess_at(state, DOORWAY_WITH("2")), "2", "door oak.xpm");
    sandbox_write("b.c", "void h(void) { load(engine, \"sky.xpm\"); load(engine, \"floor.xpm\"); }\n");
    EXPECT(guess_at(state, DOORWAY_WITH("2")), "2", "door");
}

static void a_frame_is_not_for_the_digit_that_numbers_it(void **state) {
    write_sprites("knife/4.xpm", "knife/5.xpm", NULL);
    sandbox_write("a.h", "#define PICKUP '5'\nchar *frames[] = {\"knife/4.xpm\", \"knife/5.xpm\"};\n");
    EXPECT(guess_at(state, ROOM_WITH("5")), "5", "item treasure");
}

static void p_is_no_enemy_where_its_program_has_another_use_for_it(void **state) {
    sandbox_write("a.c", "void f(void) { if (map[y][x] == 'P') add_puddle(x, y); }");
    const LoadedMap *loaded = guess_at(state, ROOM_WITH("P"));
    EXPECT(loaded, "P", "marker");
    assert_string_equal(why_for(loaded, "P"), "nothing, because its program does not take it for an enemy");
    sandbox_write("a.c", "void move_enemy(void) { if (map[y][x] == 'P') add_pirate(x, y); }");
    assert_int_equal(map_tile(&guess_at(state, ROOM_WITH("P"))->map, (Cell){3, 2})->kind, TILE_ENEMY);
    sandbox_write("a.c", "int main(void) { return 0; }");
    assert_int_equal(map_tile(&guess_at(state, ROOM_WITH("P"))->map, (Cell){3, 2})->kind, TILE_ENEMY);
}

static void a_letter_stands_for_its_namesake_and_nothing_else(void **state) {
    write_sprites("npc/kitten/sit.xpm", "key.xpm", NULL);
    sandbox_write("a.c", "#define A \"npc/kitten/sit.xpm\"\n#define B \"key.xpm\"\n"
                         "void add_entity(void) { if (map[y][x] == 'K') add_kittens(x, y); }");
    EXPECT(guess_at(state, ROOM_WITH("K")), "K", "decor npc/kitten/sit.xpm clear=auto");
}

static void a_door_that_is_called_the_exit_is_the_exit(void **state) {
    write_surfaces("exit.xpm", NULL);
    sandbox_write("a.c",
                  "#define A \"exit.xpm\"\nvoid f(void) { if (map[y][x] == 'X') add_exit_door(x, y); }");
    EXPECT(guess_at(state, DOORWAY_WITH("X")), "X", "exit exit.xpm clear=auto");
    sandbox_write("a.c", "void f(void) { if (map[y][x] == 'X' && !door) error_exit(EXIT_FAILURE); }");
    EXPECT(guess_at(state, DOORWAY_WITH("X")), "X", "door");
}

static void a_doorway_is_not_enough_where_the_code_has_another_door(void **state) {
    static const char GRID[] = "1111111\n1000001\n1121611\n1000001\n100N001\n1111111\n";
    sandbox_write("a.h", "#define DOOR '2'\n");
    const LoadedMap *loaded = guess_at(state, GRID);
    EXPECT(loaded, "2", "door");
    EXPECT(loaded, "6", "");
}

static void the_only_symbol_is_the_door_that_the_code_loads(void **state) {
    static const char GRID[] = "1111111\n1000001\n1121211\n1000001\n1002001\n1N00001\n1111111\n";
    write_surfaces("a.xpm", NULL);
    sandbox_write("a.c", "void f(void) { g->door = load(\"a.xpm\"); }");
    EXPECT(guess_at(state, GRID), "2", "door a.xpm");
}

static void the_key_s_is_for_the_sprite_whatever_its_symbol(void **state) {
    write_sprites("emerald.xpm", NULL);
    sandbox_write("a.h", "#define ITEM 'I'\n");
    EXPECT(guess_at(state, "S emerald.xpm\n" ROOM_WITH("I")), "I", "item treasure emerald.xpm clear=auto");
}

static void a_torch_that_no_symbol_shows_is_held(void **state) {
    write_sprites("torch.xpm", NULL);
    sandbox_write("a.h", "#define A \"torch.xpm\"\n#define TORCH 'T'\n");
    EXPECT(guess_at(state, SMALL_ROOM), "WEAPON", "torch.xpm clear=auto damage=0");
    EXPECT(guess_at(state, ROOM_WITH("T")), "WEAPON", "");
}

static void xpm42_pictures_are_guessed_like_any(void **state) {
    static const char SURFACE[] = "!XPM42\n1 1 1 1 c\na #804020FF\na\n";
    sandbox_write("art/planks.xpm42", SURFACE);
    sandbox_write("art/ghost_1.xpm42", SURFACE);
    sandbox_write("art/ghost_2.xpm42", SURFACE);
    sandbox_write("art/sky.xpm42", SURFACE);
    EXPECT(guess_at(state, SMALL_ROOM), "SKY", "art/sky.xpm42");
    sandbox_write("a.c", "#define DOOR '2'\n#define FOE 'X'\nvoid f(void) {\n"
                         "g->door = mlx_load_xpm42(\"art/planks.xpm42\");\n"
                         "sprintf(path, \"art/ghost_%d.xpm42\", i);\n}");
    const LoadedMap *loaded = guess_at(state, PAIR_OF("2", "X"));
    EXPECT(loaded, "2", "door art/planks.xpm42");
    EXPECT(loaded, "X", "enemy wanderer art/ghost_*.xpm42 clear=auto");
}

static void a_file_that_nothing_names_is_no_rival(void **state) {
    write_sprites("loot/duck.xpm", "loot/coin.xpm", NULL);
    sandbox_write("a.h", "#define TREASURE 'T'\n#define TREASURE_TEX \"loot/duck.xpm\"\n");
    EXPECT(guess_at(state, ROOM_WITH("T")), "T", "item treasure loot/duck.xpm clear=auto");
}

static void a_function_with_two_jobs_tells_neither(void **state) {
    write_sprites("coin.xpm", NULL);
    sandbox_write("a.h", "#define A \"coin.xpm\"\n");
    sandbox_write("a.c", "void count_coins(void) { if (map[y][x] == '3') n++; }\n");
    EXPECT(guess_at(state, ROOM_WITH("3")), "3", "item treasure coin.xpm clear=auto");
    sandbox_write("a.c", "void count_coins_and_cats(void) { if (map[y][x] == '3') n++; }\n");
    EXPECT(guess_at(state, ROOM_WITH("3")), "3", "");
}

static void a_number_is_a_symbol_only_in_the_grid(void **state) {
    sandbox_write("a.c",
                  "void f(void) { if (g->map[y][x] == 3) add_coin(); if (hits[i] == 4) add_coin(); }\n");
    const LoadedMap *loaded = guess_at(state, PAIR_OF("3", "4"));
    EXPECT(loaded, "3", "item treasure");
    EXPECT(loaded, "4", "");
}

static void numbered_keys_of_sprites_keep_their_places(void **state) {
    write_sprites("a.xpm", "c.xpm", "knife3.xpm", NULL);
    const LoadedMap *loaded = guess_at(state, "S1 a.xpm\nS2 gone.xpm\nS3 c.xpm\n" PAIR_OF("2", "4"));
    EXPECT(loaded, "4", "decor c.xpm clear=auto");
    EXPECT(guess_at(state, "N1 a.xpm\nS1 a.xpm\nS2 c.xpm\n" ROOM_WITH("3")), "3", "");
    EXPECT(guess_at(state, "W3 knife3.xpm\n" ROOM_WITH("3")), "3", "");
}

#define FIGURE(top, bottom)                                                                                  \
    "/* XPM */\n\"3 3 2 1\",\n\". c None\",\n\"a c red\",\n\"" top "\",\n\".a.\",\n\"" bottom "\"\n"

static void an_animation_that_rises_from_below_is_held(void **state) {
    sandbox_write("a.h", "#define FRAMES \"anim_%d.xpm\"\n");
    sandbox_write("anim_1.xpm", FIGURE("...", ".a."));
    sandbox_write("anim_2.xpm", FIGURE("...", ".a."));
    EXPECT(guess_at(state, ROOM_WITH("0")), "WEAPON", "anim_*.xpm clear=auto damage=0");
    // It may be what the symbol shows.
    EXPECT(guess_at(state, ROOM_WITH("X")), "WEAPON", "");
    sandbox_write("a.h", "#define FRAMES \"spin_%d.xpm\"\n");
    sandbox_write("spin_1.xpm", FIGURE("...", "..."));
    sandbox_write("spin_2.xpm", FIGURE("...", "..."));
    EXPECT(guess_at(state, ROOM_WITH("0")), "WEAPON", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_file_that_nothing_names_is_no_rival),
        SANDBOX_TEST(a_function_with_two_jobs_tells_neither),
        SANDBOX_TEST(a_number_is_a_symbol_only_in_the_grid),
        SANDBOX_TEST(numbered_keys_of_sprites_keep_their_places),
        SANDBOX_TEST(an_animation_that_rises_from_below_is_held),
        SANDBOX_TEST(a_toss_up_between_two_things_gets_built_in_art),
        SANDBOX_TEST(states_and_special_sorts_of_a_thing_are_no_rivals),
        SANDBOX_TEST(of_two_enemies_neither_takes_the_likelier_picture),
        SANDBOX_TEST(a_folder_may_spell_the_symbol),
        SANDBOX_TEST(a_variable_beside_many_pictures_ties_none_to_a_symbol),
        SANDBOX_TEST(a_frame_is_not_for_the_digit_that_numbers_it),
        SANDBOX_TEST(p_is_no_enemy_where_its_program_has_another_use_for_it),
        SANDBOX_TEST(a_letter_stands_for_its_namesake_and_nothing_else),
        SANDBOX_TEST(a_door_that_is_called_the_exit_is_the_exit),
        SANDBOX_TEST(a_doorway_is_not_enough_where_the_code_has_another_door),
        SANDBOX_TEST(the_only_symbol_is_the_door_that_the_code_loads),
        SANDBOX_TEST(the_key_s_is_for_the_sprite_whatever_its_symbol),
        SANDBOX_TEST(a_torch_that_no_symbol_shows_is_held),
        SANDBOX_TEST(xpm42_pictures_are_guessed_like_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
