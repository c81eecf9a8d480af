// Reading a map's own weapons, enemies and items, and what they do to its hash.
#include "base/numbers.h"
#include "unit/support/sandbox.h"

#include <stdio.h>
#include <string.h>

#define ROOM "MAP\n11111\n1Nab1\n11111\n"

static const LoadedMap *load(void **state, const char *lines) {
    char text[2048];
    snprintf(text, sizeof text, SIX_KEYS "%s\n%s" ROOM, lines, strstr(lines, "DEF b") ? "" : "DEF b floor\n");
    return sandbox_load(*state, text);
}

static const Map *load_cleanly(void **state, const char *lines) {
    const LoadedMap *loaded = load(state, lines);
    const Diagnostic *fault = diagnostic_named(&loaded->diagnostics, "bad-value");
    if (fault) fail_msg("%s: %s", lines, fault->message);
    return &loaded->map;
}

static const Tile *tile_a(const Map *map) {
    return map_tile(map, (Cell){2, 1});
}

static void a_weapon_has_its_own_numbers_and_the_rest_of_a_built_in_one(void **state) {
    const Map *map =
        load_cleanly(state, "DEF a weapon bellows damage=9 rate=4 spread=90 ammo=50 name=\"Big gun\"");
    const WeaponDef *weapon = &map->weapon_defs[tile_a(map)->item_def.weapon];
    assert_true(weapon->damage == 9 && weapon->reload == 15 && weapon->range == 4);
    assert_true(weapon->ammo == 50 && weapon->capacity == 50 && weapon->kind == WEAPON_BELLOWS);
    assert_float_equal(weapon->spread, 1, 0.001f);
    assert_string_equal(weapon->name, "Big gun");
    assert_true(map->weapons == 0 && map->weapons_to_find == 1u << WEAPON_KINDS);
}

static void the_key_takes_names_symbols_and_a_picture(void **state) {
    const Map *map =
        load_cleanly(state, "WEAPON bellows q wall.xpm damage=0\nDEF a floor\nDEF p weapon\nDEF q weapon");
    assert_int_equal(map->weapons, 1u << WEAPON_BELLOWS | 6u << WEAPON_KINDS);
    const WeaponDef *hands = &map->weapon_defs[WEAPON_KINDS + 2];
    assert_false(weapon_fires(hands));
    assert_non_null(strstr(hands->pictures[WEAPON_HELD].file, "wall.xpm"));
}

static void other_pictures_share_all_but_their_count_of_frames(void **state) {
    sandbox_write("strip.xpm", "\"6 1 1 1\", \"a c #102030\", \"aaaaaa\"");
    const Tile *tile = tile_a(load_cleanly(
        state,
        "DEF a enemy hunter strip.xpm frames=2 attack=strip.xpm frames=3 hurt=wall.xpm fps=5 clear=red"));
    const Picture *attack = &tile->enemy_def.pictures[ENEMY_ATTACK],
                  *hurt = &tile->enemy_def.pictures[ENEMY_HURT];
    assert_true(tile->picture.frames == 2 && attack->frames == 3 && hurt->frames == 1);
    assert_true(attack->fps == 5 && hurt->options.key == RGB(255, 0, 0));
    assert_null(tile->enemy_def.pictures[ENEMY_DEFEAT].image);
}

static void health_and_ammo_are_items_before_they_are_options(void **state) {
    assert_int_equal(tile_a(load_cleanly(state, "DEF a item health"))->item, ITEM_HEALTH);
    assert_int_equal(tile_a(load_cleanly(state, "DEF a item ammo amount=7"))->item_def.amount, 7);
    assert_int_equal(tile_a(load_cleanly(state, "DEF a enemy health=7"))->enemy_def.health, 7);
}

static void a_bad_value_says_what_would_do(void **state) {
    static const char *const CASES[][2] = {
        {"DEF a enemy hunter health=0", "whole number from 1 to 9999"},
        {"DEF a enemy hunter damage=2.5", "whole number from 1 to 9999"},
        {"DEF a enemy hunter speed=9", "from 0 to 8"},
        {"DEF a enemy hunter rate=3", "from 0.1 to 2"},
        {"DEF a enemy hunter fights=mele", "did you mean `melee`?"},
        {"DEF a enemy hunter drop=b", "is no item"},
        {"DEF a enemy drop=ammo", "cannot be defeated"},
        {"DEF a enemy name=abcdefghijklmnopqrstuvwxyz", "room for 24 characters"},
        {"DEF a enemy hunter zzzzzz", "and `phase-fires`"},
        {"DEF a weapon rate=21", "from 0.1 to 20"},
        {"DEF a weapon spread=180", "from 0 to 120"},
        {"DEF a weapon range=0", "from 0.5 to 64"},
        {"DEF a weapon ammo=1000", "from 0 to 999"},
        {"DEF a item lantern damage=5", "only for an enemy, an explosive or the kind `weapon`"},
        {"DEF a item medal amount=2", "only for health, ammunition or treasure"},
        {"DEF a item ammo for=lantern", "no weapon that uses ammunition"},
        {"DEF a wall sound=a.wav", "only for what moves"},
        {"DEF a floor\nWEAPON a", "`DEF a weapon`"},
        {"DEF a floor\nWEAPON wall.xpm drop=ammo", "only for an enemy"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const LoadedMap *loaded = load(state, CASES[i][0]);
        expect_diagnostic(&loaded->diagnostics, "bad-value", CASES[i][1]);
        assert_true(loaded->playable);
    }
}

static void a_weapon_past_the_limit_is_a_built_in_one(void **state) {
    char lines[512] = "";
    for (int i = 0; i < OWN_WEAPON_LIMIT; i++) sprintf(lines + strlen(lines), "DEF %c weapon\n", 'c' + i);
    sprintf(lines + strlen(lines), "DEF a weapon bellows");
    const LoadedMap *loaded = load(state, lines);
    expect_diagnostic(&loaded->diagnostics, "bad-value", "limit of 12 weapons");
    assert_int_equal(tile_a(&loaded->map)->item_def.weapon, WEAPON_BELLOWS);
}

static void looks_names_sounds_and_built_in_numbers_leave_the_hash_alone(void **state) {
    static const char *const PAIRS[][2] = {
        {"DEF a enemy hunter", "DEF a enemy hunter wall.xpm attack=wall.xpm name=Bo sound=a.wav size=2"},
        {"DEF a enemy hunter", "DEF a enemy hunter health=60 speed=3.2 fights=melee"},
        {"DEF a enemy hunter", "DEF a enemy hunter\nDEF y enemy boss health=5\nDEF z weapon damage=1"},
        {"DEF a enemy hunter catches", "DEF a enemy hunter fights=catch"},
        {"DEF a enemy thrower", "DEF a enemy thrower missile=wall.xpm"},
        {"DEF a enemy boss", "DEF a enemy boss missile=wall.xpm"},
        {"DEF a enemy hunter drop=ammo", "DEF z item ammo wall.xpm\nDEF a enemy hunter drop=z"},
        {"DEF a item health", "DEF a item health amount=30 name=Tea"},
        {"DEF a weapon", "DEF a weapon held=wall.xpm fire=wall.xpm place=left size=2 damage=20"},
    };
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        uint64_t first = load_cleanly(state, PAIRS[i][0])->hash;
        if (load_cleanly(state, PAIRS[i][1])->hash != first) fail_msg("%s", PAIRS[i][1]);
    }
}

static void every_number_that_bears_on_play_changes_the_hash(void **state) {
    static const char *const MEANINGS[] = {
        "enemy",
        "enemy health=1",
        "enemy fights=never",
        "enemy hunter",
        "enemy hunter health=61",
        "enemy hunter speed=1",
        "enemy hunter damage=1",
        "enemy hunter rate=1",
        "enemy hunter fights=missile",
        "enemy hunter fights=never",
        "enemy hunter drop=ammo",
        "enemy hunter drop=red",
        "enemy hunter drop=blue",
        "enemy hunter drop=z\nDEF z item ammo amount=1",
        "item medal",
        "item treasure",
        "item treasure amount=2",
        "item health",
        "item health amount=1",
        "weapon",
        "weapon bellows",
        "weapon damage=1",
        "weapon rate=1",
        "weapon spread=1",
        "weapon range=1",
        "weapon missile=default",
        "weapon missile=default speed=1",
        "weapon ammo=1",
        "weapon ammo=1 capacity=2",
        "floor\nWEAPON wall.xpm",
        "floor\nWEAPON wall.xpm damage=0",
    };
    uint64_t hashes[COUNT_OF(MEANINGS)];
    for (int i = 0; i < COUNT_OF(MEANINGS); i++) {
        char line[128];
        snprintf(line, sizeof line, "DEF a %s", MEANINGS[i]);
        hashes[i] = load_cleanly(state, line)->hash;
        for (int j = 0; j < i; j++)
            if (hashes[i] == hashes[j]) fail_msg("`%s` and `%s` hash alike", MEANINGS[i], MEANINGS[j]);
    }
}

static void only_a_p_that_no_line_defines_is_said_to_be_an_enemy(void **state) {
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS "1111\n1NP1\n1111\n");
    assert_false(
        expect_diagnostic(&loaded->diagnostics, "assumed-enemy", "`DEF P decor")->kind->breaks_strict);
    assert_true(loaded->playable);
    sandbox_write("game.cubcast", "DEF P enemy\n");
    sandbox_set_root(*state, ".");
    loaded = sandbox_load(*state, SIX_KEYS "1111\n1NP1\n1111\n");
    assert_null(diagnostic_named(&loaded->diagnostics, "assumed-enemy"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_weapon_has_its_own_numbers_and_the_rest_of_a_built_in_one),
        SANDBOX_TEST(the_key_takes_names_symbols_and_a_picture),
        SANDBOX_TEST(other_pictures_share_all_but_their_count_of_frames),
        SANDBOX_TEST(health_and_ammo_are_items_before_they_are_options),
        SANDBOX_TEST(a_bad_value_says_what_would_do),
        SANDBOX_TEST(a_weapon_past_the_limit_is_a_built_in_one),
        SANDBOX_TEST(looks_names_sounds_and_built_in_numbers_leave_the_hash_alone),
        SANDBOX_TEST(every_number_that_bears_on_play_changes_the_hash),
        SANDBOX_TEST(only_a_p_that_no_line_defines_is_said_to_be_an_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
