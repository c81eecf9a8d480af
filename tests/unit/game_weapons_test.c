// The riveter, the harpoon and the mortar, their abilities on a map's own weapons, and picking a weapon.
#include "game/enemies.h"
#include "game/weapons.h"
#include "replay/replay.h"
#include "unit/support/game_fixture.h"

#include <stdlib.h>
#include <string.h>

// A corridor with this one row. `d` only stands there, and `s` has a shield too.
static World *corridor(GameFixture *game, const char *lines, const char *row) {
    static const char WALL[] = "111111111111111111111111";
    char text[1024];
    int width = (int)strlen(row);
    snprintf(text, sizeof text,
             "%s\nDEF d enemy hunter facing=W speed=0 fights=never health=500\n"
             "DEF s enemy shield facing=W speed=0 fights=never health=500\n"
             "DEF j enemy splitter facing=W speed=0 fights=never\nDEF k explosive\nMAP\n%.*s\n%s\n%.*s\n",
             lines, width, WALL, row, width, WALL);
    return game_load(game, text);
}

static int damage_to(const World *world, int enemy) {
    return world->enemies[enemy].full_health - world->enemies[enemy].health;
}

static void the_riveter_does_twice_the_lanterns_damage_until_it_is_empty(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "WEAPON lantern", "1E00d1");
    game_hold(game, FIRE, SECONDS(3));
    int lantern = damage_to(world, 0);
    world = corridor(game, "WEAPON riveter", "1E00d1");
    game_hold(game, FIRE, SECONDS(3));
    assert_true(damage_to(world, 0) >= 2 * lantern);
    assert_int_equal(world->players[0].ammo[WEAPON_RIVETER], 20);
    game_hold(game, FIRE, SECONDS(3));
    assert_int_equal(game->event_counts[EVENT_SHOT], 50);
}

static void a_shot_that_pierces_strikes_all_in_line_up_to_a_wall(void **state) {
    const char *weapons[] = {"WEAPON harpoon", "WEAPON p\nDEF p weapon pierces damage=100 knockback=1.5"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        World *world = corridor(*state, weapons[i], "1E0d0s0d001d1");
        game_tap(*state, BUTTON_FIRE);
        game_hold(*state, STAND, 40);
        for (int enemy = 0; enemy < 4; enemy++)
            assert_int_equal(damage_to(world, enemy), enemy < 3 ? 100 : 0);
        assert_float_equal(world->enemies[2].position.x, 9, 0.2f);
    }
}

static void a_burst_hurts_a_group_passes_shields_and_sets_off_kegs(void **state) {
    GameFixture *game = *state;
    const char *weapons[] = {"WEAPON mortar", "WEAPON p\nDEF p weapon burst=2.75 damage=130"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        World *world = corridor(game, weapons[i], "1E0000sk0001d1");
        game_until(game, FIRE, EVENT_BURST, SECONDS(1));
        assert_in_range(damage_to(world, 0), 100, 130);
        assert_false(enemy_is_alive(&world->enemies[1]));
        assert_int_equal(damage_to(world, 2), 0);
        assert_int_equal(world->players[0].health, PLAYER_HEALTH);
    }
}

static void a_burst_close_by_hurts_whoever_shot_it(void **state) {
    World *world = corridor(*state, "WEAPON mortar", "1E1");
    game_until(*state, FIRE, EVENT_PLAYER_HURT, SECONDS(1));
    assert_in_range(world->players[0].health, 35, 55);
    assert_int_equal(world->players[0].last_hit.kind, ATTACK_OWN_BURST);
}

static void a_burst_leaves_no_young(void **state) {
    World *world = corridor(*state, "WEAPON mortar", "1E0000j001");
    game_until(*state, FIRE, EVENT_BURST, SECONDS(1));
    assert_int_equal(world->enemy_count, 3);
    for (int i = 0; i < 3; i++) assert_false(enemy_is_alive(&world->enemies[i]));
}

static void each_weapon_has_its_own_store_and_its_own_item(void **state) {
    World *world =
        corridor(*state,
                 "WEAPON riveter harpoon mortar\nDEF a item ammo for=riveter\nDEF b item ammo for=harpoon\n"
                 "DEF c item ammo amount=5 for=mortar",
                 "1Eabc01");
    game_hold(*state, RUN, SECONDS(1));
    const int *ammo = world->players[0].ammo;
    assert_true(ammo[WEAPON_RIVETER] == 50 + 25 && ammo[WEAPON_HARPOON] == 4 + 3 &&
                ammo[WEAPON_MORTAR] == 3 + 5);
}

static WeaponId pick(GameFixture *game, int number) {
    game_hold(game, (Command){.pick = (uint8_t)number}, 1);
    return game->world->players[0].weapon;
}

static void a_command_picks_a_weapon_that_the_player_has(void **state) {
    corridor(*state, "WEAPON lantern riveter mortar", "1E01");
    assert_int_equal(pick(*state, 5), WEAPON_MORTAR);
    assert_int_equal(pick(*state, 4), WEAPON_MORTAR);
    assert_int_equal(pick(*state, 9), WEAPON_MORTAR);
    assert_int_equal(pick(*state, PICK_PREVIOUS), WEAPON_RIVETER);
    assert_int_equal(pick(*state, 1), WEAPON_LANTERN);
    assert_int_equal(pick(*state, PICK_PREVIOUS), WEAPON_MORTAR);

    corridor(*state, "WEAPON p q lantern\nDEF p weapon\nDEF q weapon", "1E01");
    assert_int_equal(pick(*state, 2), WEAPON_KINDS + 1);
    assert_int_equal(pick(*state, 3), WEAPON_LANTERN);
}

static void an_empty_weapon_never_hands_over_to_one_that_bursts(void **state) {
    World *world = corridor(*state, "WEAPON lantern harpoon mortar", "1E1");
    pick(*state, 4);
    game_hold(*state, FIRE, SECONDS(6));
    assert_true(world->players[0].weapon == WEAPON_LANTERN && world->players[0].health == PLAYER_HEALTH);
}

static void a_recording_keeps_its_picks_and_its_mode(void **state) {
    GameFixture *game = *state;
    game->difficulty = DIFFICULTY_HARD;
    World *world = corridor(game, "WEAPON lantern harpoon", "1E00d1");
    Recording recording = {0}, copy;
    assert_true(replay_begin(&recording, world, "test.cub", (Extras){0}));
    for (int tick = 0; tick < 90; tick++)
        replay_tick(&recording, world, (Command){.buttons = BUTTON_FIRE, .pick = tick == 10 ? 4 : PICK_NONE});
    assert_true(replay_finish(&recording, world));
    size_t size;
    uint8_t *bytes = recording_encode(&recording, &size);
    assert_null(recording_decode(&copy, bytes, size));
    const char *problem;
    World *again = replay_world(&copy, world->map, &problem);
    assert_true(replay_run(&copy, again));
    assert_true(again->difficulty == DIFFICULTY_HARD && again->players[0].weapon == WEAPON_HARPOON);
    world_free(again);
    recording_free(&recording);
    recording_free(&copy);
    free(bytes);
}

static void every_ability_changes_the_maps_hash(void **state) {
    static const char *const LINES[] = {"weapon",
                                        "weapon pierces",
                                        "weapon burst=1",
                                        "weapon knockback=1",
                                        "weapon riveter",
                                        "item harpoon",
                                        "item mortar",
                                        "enemy hunter",
                                        "enemy hunter flies",
                                        "enemy hunter shielded",
                                        "enemy hunter splits=1",
                                        "enemy hunter poise=5",
                                        "enemy hunter volley=2",
                                        "enemy hunter moves=hold",
                                        "enemy hunter fights=snipe",
                                        "enemy hunter fights=charge",
                                        "enemy hunter phase2=none",
                                        "enemy hunter phase2=snipe",
                                        "enemy hunter phase3=snipe",
                                        "enemy boss phase-fires=a,b",
                                        "enemy boss phase-fires=b,a"};
    uint64_t hashes[COUNT_OF(LINES)];
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        char line[64];
        snprintf(line, sizeof line, "DEF x %s", LINES[i]);
        hashes[i] = corridor(*state, line, "1Ex1")->map->hash;
        for (int j = 0; j < i; j++)
            if (hashes[i] == hashes[j]) fail_msg("`%s` hashes as `%s` does", LINES[i], LINES[j]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_riveter_does_twice_the_lanterns_damage_until_it_is_empty),
        GAME_TEST(a_shot_that_pierces_strikes_all_in_line_up_to_a_wall),
        GAME_TEST(a_burst_hurts_a_group_passes_shields_and_sets_off_kegs),
        GAME_TEST(a_burst_close_by_hurts_whoever_shot_it),
        GAME_TEST(a_burst_leaves_no_young),
        GAME_TEST(each_weapon_has_its_own_store_and_its_own_item),
        GAME_TEST(a_command_picks_a_weapon_that_the_player_has),
        GAME_TEST(an_empty_weapon_never_hands_over_to_one_that_bursts),
        GAME_TEST(a_recording_keeps_its_picks_and_its_mode),
        GAME_TEST(every_ability_changes_the_maps_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
