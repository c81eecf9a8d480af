#include "base/numbers.h"
#include "game/enemies.h"
#include "game/missiles.h"
#include "game/weapons.h"
#include "unit/support/game_fixture.h"

#include <string.h>

static const char RANGE[] = "111111111111\n"
                            "100000000001\n"
                            "1E00000T0001\n"
                            "100000000001\n"
                            "111111111111\n";

static float distance_to(const World *world, const Enemy *enemy) {
    return vec_length(vec_sub(enemy->position, world->players[0].position));
}

static void a_wanderer_catches_by_touch_in_either_mode(void **state) {
    GameFixture *game = *state;
    for (int easy = 0; easy < 2; easy++) {
        game->difficulty = easy ? DIFFICULTY_EASY : DIFFICULTY_NORMAL;
        World *world = game_build(game, "111111\n1E00P1\n111111\n");
        game_until(game, STAND, EVENT_LOST, SECONDS(10));
        assert_true(world->outcome == OUTCOME_LOST && distance_to(world, world->enemies) < 0.6f);
    }
}

static void a_wanderer_roams_but_opens_no_door(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1ED0001\n1110P01\n1110001\n1111111\n");
    unsigned visited = 0;
    for (int i = 0; i < SECONDS(90); i++) {
        game_hold(game, STAND, 1);
        Cell cell = cell_of(world->enemies[0].position);
        visited |= 1u << (cell.y * 7 + cell.x);
    }
    assert_int_equal(__builtin_popcount(visited), 9);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
}

static void a_shot_only_stuns_a_wanderer(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111111\n1E0P0001\n11111111\n");
    game_arm(game, WEAPON_LANTERN);
    game_hold(game, FIRE, SECONDS(5));
    game_hold(game, RUN, SECONDS(2));
    assert_true(world->players[0].position.x > 6 && world->enemies[0].position.x == 3.5f);
    game_until(game, STAND, EVENT_LOST, SECONDS(20));
}

static void a_patrol_turns_right_and_keeps_its_route(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n"
                                    "1>00DN1\n"
                                    "1000111\n"
                                    "1000111\n"
                                    "1111111\n");
    const Cell route[] = {{2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {1, 2}, {1, 1}};
    for (int i = 0; i < 2 * COUNT_OF(route); i++) {
        Cell from = cell_of(world->enemies[0].position);
        for (int tick = 0; tick < SECONDS(2) && cell_equal(from, cell_of(world->enemies[0].position)); tick++)
            game_hold(game, STAND, 1);
        assert_true(cell_equal(cell_of(world->enemies[0].position), route[i % COUNT_OF(route)]));
    }
}

static bool patrol_notices(GameFixture *game, float x, float y) {
    World *world = game_build(game, "1111111111111\n"
                                    "1000000000001\n"
                                    "1000000000001\n"
                                    "10>0000000001\n"
                                    "1N00000000001\n"
                                    "1111111111111\n");
    world->enemies[0].wait = SECONDS(100);
    game_place(game, x, y, NORTH);
    game_hold(game, STAND, 5);
    assert_false(world->enemies[0].alert);
    game_hold(game, STAND, SECONDS(1.2));
    return world->enemies[0].alert;
}

static void a_patrol_sees_only_in_its_cone_and_not_at_once(void **state) {
    GameFixture *game = *state;
    assert_true(patrol_notices(game, 9, 3.5f));
    assert_true(patrol_notices(game, 5.5f, 1.5f));
    assert_false(patrol_notices(game, 10, 3.5f));
    assert_false(patrol_notices(game, 3.5f, 1.5f));
    assert_false(patrol_notices(game, 1.5f, 3.5f));
    game->difficulty = DIFFICULTY_EASY;
    assert_false(patrol_notices(game, 9, 3.5f));
}

static void a_shut_door_ends_a_patrols_chase_and_it_goes_back(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111111111\n10DE0000<0001\n1111111111111\n");
    const Enemy *patrol = world->enemies;
    game_until(game, STAND, EVENT_ENEMY_ALERT, SECONDS(2));
    Cell waypoint = patrol->waypoint;
    game_place(game, 1.5f, 1.5f, EAST);
    for (int i = 0; i < SECONDS(6) && patrol->alert; i++) game_hold(game, STAND, 1);
    assert_true(!patrol->alert && patrol->position.x < 4 && game->event_counts[EVENT_DOOR_OPENS] == 0);
    for (int i = 0; i < SECONDS(6) && patrol->ai != AI_CALM; i++) game_hold(game, STAND, 1);
    assert_true(cell_equal(cell_of(patrol->position), waypoint));
}

static void a_melee_attack_hurts_where_catching_ends_the_run(void **state) {
    GameFixture *game = *state;
    for (int easy = 0; easy < 2; easy++) {
        game->difficulty = easy ? DIFFICULTY_EASY : DIFFICULTY_NORMAL;
        World *world = game_build(game, "111111\n1E00<1\n111111\n");
        game_until(game, STAND, EVENT_PLAYER_HURT, SECONDS(4));
        assert_int_equal(world->players[0].health,
                         PLAYER_HEALTH - BUILT_IN_ENEMIES[ENEMY_PATROL].def.melee_damage / (1 + easy));
        game_until(game, STAND, EVENT_LOST, SECONDS(24));
    }
    World *world = game_build(game, "111111\n1E00C1\n111111\n");
    game_until(game, STAND, EVENT_PLAYER_HURT, SECONDS(4));
    assert_int_equal(world->outcome, OUTCOME_LOST);
}

static void the_easier_mode_slows_enemies_and_missiles_and_widens_the_beam(void **state) {
    GameFixture *game = *state;
    for (int easy = 0; easy < 2; easy++) {
        game->difficulty = easy ? DIFFICULTY_EASY : DIFFICULTY_NORMAL;
        float pace = easy ? 0.8f : 1;
        World *world = game_build(game, "11111111\n1W>00001\n11111111\n");
        missile_throw(world, world->enemies, angle_from_compass(EAST), 0);
        game_hold(game, STAND, SECONDS(0.5));
        assert_float_equal(world->enemies[0].walked, BUILT_IN_ENEMIES[ENEMY_PATROL].def.walk_speed / 2 * pace,
                           0.03f);
        assert_float_equal(world->missiles[0].position.x, 2.5f + MISSILE_SPEED / 2 * pace, 0.01f);

        game_build(game, RANGE);
        game_arm(game, WEAPON_LANTERN);
        game_place(game, 1.5f, 2, EAST);
        game_hold(game, FIRE, 1);
        assert_int_equal(game->event_counts[EVENT_ENEMY_HURT], easy);
    }
}

static void a_catcher_warns_first_and_is_easily_outrun(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111111111111\n1000CW0000000001\n1111111111111111\n");
    game_until(game, RUN, EVENT_ENEMY_ALERT, SECONDS(1));
    game_hold(game, RUN, SECONDS(0.7));
    assert_true(world->outcome == OUTCOME_PLAYING &&
                world->players[0].position.x > world->enemies[0].position.x);
    game_hold(game, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(2));
    assert_true(world->enemies[0].alert && distance_to(world, world->enemies) > 3);
    game_until(game, STAND, EVENT_LOST, SECONDS(3));
}

static void the_player_can_back_out_of_a_melee_attack_and_outrun_a_hunter(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111111111111\n100000000000E0H1\n1111111111111111\n");
    game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(3));
    game_hold(game, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(3));
    assert_int_equal(world->players[0].health, PLAYER_HEALTH);
    for (int kind = 0; kind < ENEMY_RUSHER; kind++)
        assert_true(BUILT_IN_ENEMIES[kind].def.chase_speed * DIFFICULTY_DEFS[DIFFICULTY_HARD].speed <
                    PLAYER_SPEED);
}

static void a_hunter_hears_running_but_not_sneaking(void **state) {
    GameFixture *game = *state;
    for (int sneaks = 0; sneaks < 2; sneaks++) {
        World *world = game_build(game, "111111111\n1E0000h01\n111111111\n");
        game_hold(game, (Command){127, .buttons = sneaks ? BUTTON_SNEAK : 0}, SECONDS(1 + sneaks));
        assert_int_equal(world->enemies[0].ai == AI_CALM, sneaks);
    }
}

static void a_hunter_hears_doors(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111111\n10DW000h01\n1111111111\n");
    game_tap(game, BUTTON_USE);
    assert_int_equal(world->enemies[0].ai, AI_SEARCH);
}

static void a_hunter_follows_a_shot_through_doors_but_not_locks_or_walls(void **state) {
    GameFixture *game = *state;
    for (const char *gate = "DR1"; *gate; gate++) {
        char rows[] = "1111111\n"
                      "1W00.01\n"
                      "1111101\n"
                      "1H00001\n"
                      "1111111\n";
        *strchr(rows, '.') = *gate;
        World *world = game_build(game, rows);
        game_arm(game, WEAPON_LANTERN);
        game_tap(game, BUTTON_FIRE);
        game_hold(game, STAND, SECONDS(8));
        assert_int_equal(world->players[0].health < PLAYER_HEALTH, *gate == 'D');
    }
}

static void a_thrower_keeps_its_distance(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, RANGE);
    game_place(game, 5.5f, 2.5f, EAST);
    game_hold(game, STAND, SECONDS(4));
    assert_true(distance_to(world, world->enemies) > 3.8f);
}

static void a_missile_hurts_unless_it_is_dodged(void **state) {
    GameFixture *game = *state;
    for (int dodges = 0; dodges < 2; dodges++) {
        World *world = game_build(game, RANGE);
        game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(3));
        game_hold(game, STAND, SECONDS(0.75));
        assert_int_equal(world->missile_count, 1);
        game_until(game, (Command){.right = dodges ? COMMAND_FULL_SPEED : 0}, EVENT_IMPACT, SECONDS(2));
        assert_int_equal(world->players[0].health, PLAYER_HEALTH - (dodges ? 0 : THROWER.missile_damage));
    }
}

static void a_volley_hurts_once(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111\n1E001\n11111\n");
    for (int i = 0; i < MISSILE_LIMIT + 1; i++) game_throw(game, 3.5f, 1.5f, WEST);
    game_hold(game, STAND, SECONDS(1));
    assert_int_equal(world->players[0].health, PLAYER_HEALTH - THROWER.missile_damage);
}

static void shots_pass_grates_but_not_windows_or_doors(void **state) {
    GameFixture *game = *state;
    for (const char *pane = "#|D"; *pane; pane++) {
        char rows[] = "1111111\n1E0.0h1\n1111111\n";
        *strchr(rows, '.') = *pane;
        game_build(game, rows);
        game_arm(game, WEAPON_LANTERN);
        game_tap(game, BUTTON_FIRE);
        assert_int_equal(game->event_counts[EVENT_ENEMY_HURT], *pane == '#');
        game_throw(game, 4.5f, 1.5f, WEST);
        game_hold(game, STAND, SECONDS(0.7));
        assert_int_equal(game->event_counts[EVENT_PLAYER_HURT], *pane == '#');
    }
}

static void the_lantern_strikes_the_first_in_line_at_its_own_pace(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111111111\n"
                                    "10000000T01\n"
                                    "1EL00000hh1\n"
                                    "11111111111\n");
    game_hold(game, FIRE, 5);
    assert_int_equal(game->event_counts[EVENT_SHOT], 0);
    game_until(game, RUN, EVENT_PICKUP, SECONDS(1));
    game_hold(game, FIRE, LANTERN.reload);
    assert_int_equal(world->enemies[0].health, world->enemies[0].full_health);
    assert_int_equal(world->enemies[1].health, world->enemies[1].full_health - LANTERN.damage);
    assert_int_equal(world->enemies[2].health, world->enemies[2].full_health);
    game_until(game, FIRE, EVENT_ENEMY_DEFEATED, SECONDS(3));
}

static void the_bellows_knock_back_all_that_is_near_and_blow_out_missiles(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111111\n"
                                    "1000h0000001\n"
                                    "1E000000h001\n"
                                    "1000h0000001\n"
                                    "111111111111\n");
    game_arm(game, WEAPON_BELLOWS);
    int ammo = world->players[0].ammo[WEAPON_BELLOWS];
    game_throw(game, 3.5f, 2.5f, WEST);
    game_hold(game, FIRE, SECONDS(0.4));
    assert_true(world->players[0].ammo[WEAPON_BELLOWS] == ammo - 1 && world->missile_count == 0 &&
                world->players[0].health == PLAYER_HEALTH);
    for (int i = 0; i < 3; i++)
        assert_int_equal(world->enemies[i].health < world->enemies[i].full_health, i != 1);
    assert_true(world->enemies[0].position.x > 5 && world->enemies[2].position.x > 5);
}

static void weapons_switch_and_empty_bellows_give_way_to_the_lantern(void **state) {
    GameFixture *game = *state;
    World *world = game_load(game, "WEAPON both\n111\n1N1\n111\n");
    assert_int_equal(world->players[0].weapon, WEAPON_LANTERN);
    game_hold(game, (Command){.buttons = BUTTON_SWITCH}, 4);
    assert_int_equal(world->players[0].weapon, WEAPON_BELLOWS);
    world->players[0].ammo[WEAPON_BELLOWS] = 0;
    game_tap(game, BUTTON_FIRE);
    assert_true(game->event_counts[EVENT_NO_AMMO] == 1 && game->event_counts[EVENT_SHOT] == 0 &&
                world->players[0].weapon == WEAPON_LANTERN);
}

// A host's snapshot may put any weapon in a player's hand.
static void a_weapon_that_takes_no_ammunition_is_never_out_of_it(void **state) {
    GameFixture *game = *state;
    game_load(game, "WEAPON bellows\n111\n1N1\n111\n")->players[0].weapon = WEAPON_LANTERN;
    game_tap(game, BUTTON_FIRE);
    assert_int_equal(game->event_counts[EVENT_NO_AMMO], 0);
    assert_int_equal(game->world->players[0].weapon, WEAPON_BELLOWS);
}

static void an_enemy_blocks_the_way_until_it_is_defeated(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1E0h001\n1111111\n");
    game_hold(game, RUN, SECONDS(2));
    assert_true(world->players[0].position.x < world->enemies[0].position.x);
    enemy_hurt(world, &world->players[0], world->enemies, 1000, (Vec2){0, 0});
    game_hold(game, RUN, SECONDS(2));
    assert_true(world->players[0].position.x > 5.5f);
}

static void a_boss_throws_more_in_each_phase_and_its_fall_wins(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111111\n1E000#0000Z1\n111111111111\n");
    Enemy *boss = world->enemies;
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        assert_int_equal(boss->phase, phase);
        game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(5));
        world->missile_count = 0;
        game_hold(game, STAND, 16);
        assert_int_equal(world->missile_count, 1 + 2 * phase);
        enemy_hurt(world, &world->players[0], boss, boss->full_health / BOSS_PHASES, (Vec2){0, 0});
    }
    game_until(game, STAND, EVENT_WON, SECONDS(3));
}

static void a_boss_seals_the_exit(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1EX01Z1\n1111111\n");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NEEDS_BOSS);
    enemy_hurt(world, &world->players[0], world->enemies, 1000, (Vec2){0, 0});
    game_hold(game, STAND, SECONDS(3));
    assert_true(world_exit_is_open(world) && world->outcome == OUTCOME_PLAYING);
    game_until(game, (Command){.forward = -COMMAND_FULL_SPEED}, EVENT_WON, SECONDS(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_wanderer_catches_by_touch_in_either_mode),
        GAME_TEST(a_wanderer_roams_but_opens_no_door),
        GAME_TEST(a_shot_only_stuns_a_wanderer),
        GAME_TEST(a_patrol_turns_right_and_keeps_its_route),
        GAME_TEST(a_patrol_sees_only_in_its_cone_and_not_at_once),
        GAME_TEST(a_shut_door_ends_a_patrols_chase_and_it_goes_back),
        GAME_TEST(a_melee_attack_hurts_where_catching_ends_the_run),
        GAME_TEST(the_easier_mode_slows_enemies_and_missiles_and_widens_the_beam),
        GAME_TEST(a_catcher_warns_first_and_is_easily_outrun),
        GAME_TEST(the_player_can_back_out_of_a_melee_attack_and_outrun_a_hunter),
        GAME_TEST(a_hunter_hears_running_but_not_sneaking),
        GAME_TEST(a_hunter_hears_doors),
        GAME_TEST(a_hunter_follows_a_shot_through_doors_but_not_locks_or_walls),
        GAME_TEST(a_thrower_keeps_its_distance),
        GAME_TEST(a_missile_hurts_unless_it_is_dodged),
        GAME_TEST(a_volley_hurts_once),
        GAME_TEST(shots_pass_grates_but_not_windows_or_doors),
        GAME_TEST(the_lantern_strikes_the_first_in_line_at_its_own_pace),
        GAME_TEST(the_bellows_knock_back_all_that_is_near_and_blow_out_missiles),
        GAME_TEST(weapons_switch_and_empty_bellows_give_way_to_the_lantern),
        GAME_TEST(a_weapon_that_takes_no_ammunition_is_never_out_of_it),
        GAME_TEST(an_enemy_blocks_the_way_until_it_is_defeated),
        GAME_TEST(a_boss_throws_more_in_each_phase_and_its_fall_wins),
        GAME_TEST(a_boss_seals_the_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
