// What each of the later enemy kinds asks of the player, and what the hard mode changes.
#include "game/enemies.h"
#include "game/save.h"
#include "unit/support/allocations.h"
#include "unit/support/game_fixture.h"
#include "unit/support/invariants.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"

#define STRAFE ((Command){.right = COMMAND_FULL_SPEED})

// A hall 13 cells long and 9 wide. The player has a lantern, and faces along its middle row, which is `row`.
static World *hall(GameFixture *game, const char *lines, const char *row) {
    static const char SIDE[] = "100000000000001\n100000000000001\n100000000000001\n100000000000001\n";
    char text[1024];
    snprintf(text, sizeof text, "WEAPON lantern\n%s\nMAP\n111111111111111\n%s%s\n%s111111111111111\n", lines,
             SIDE, row, SIDE);
    return game_load(game, text);
}

static World *duel(GameFixture *game, const char *enemy) {
    char line[256];
    snprintf(line, sizeof line, "DEF x enemy %s facing=W", enemy);
    return hall(game, line, "1000E00000x0001");
}

static void hurt(World *world, Enemy *enemy, int damage) {
    enemy_hurt(world, &world->players[0], enemy, damage, (Vec2){0, 0});
}

static void a_rusher_swerves_out_of_the_line_of_fire_and_still_comes_quickly(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "rusher");
    game_until(game, STAND, EVENT_ENEMY_ALERT, SECONDS(1));
    float least = 5.5f, most = 5.5f;
    for (int tick = 0; tick < SECONDS(2); tick++) {
        game_hold(game, STAND, 1);
        least = float_min(least, world->enemies[0].position.y);
        most = float_max(most, world->enemies[0].position.y);
    }
    assert_true(most - least > 1 && game->event_counts[EVENT_ENEMY_ATTACK] > 0);
}

static void an_aimed_shot_strikes_who_stands_and_misses_who_steps_aside(void **state) {
    GameFixture *game = *state;
    const char *enemies[] = {"sniper", "hunter fights=snipe damage=30"};
    for (int i = 0; i < 4; i++) {
        bool steps = i % 2;
        World *world = duel(game, enemies[i / 2]);
        game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(2));
        game_hold(game, STAND, SNIPE_WINDUP - SNIPE_LOCK / 2);
        assert_true(enemy_is_sniping(&world->enemies[0]) && world->players[0].health == PLAYER_HEALTH);
        game_until(game, steps ? STRAFE : STAND, EVENT_ENEMY_SNIPES, SNIPE_LOCK);
        assert_int_equal(world->players[0].health, steps ? PLAYER_HEALTH : 70);
    }
}

static void a_heavy_hit_or_cover_spoils_an_aimed_shot(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "sniper");
    game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(2));
    hurt(world, &world->enemies[0], 25);
    game_hold(game, STAND, SNIPE_WINDUP);
    assert_int_equal(game->event_counts[EVENT_ENEMY_SNIPES], 0);

    world = hall(game, "DEF x enemy sniper facing=W speed=0", "1010E00000x0001");
    game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(2));
    game_place(game, 1.5f, 5.5f, EAST);
    game_until(game, STAND, EVENT_ENEMY_SNIPES, SECONDS(2));
    assert_int_equal(world->players[0].health, PLAYER_HEALTH);
}

static void a_sniper_keeps_its_ledge(void **state) {
    World *world = game_load(*state, "DEF . floor roof=3\nDEF l floor level=1 roof=3\nDEF x enemy sniper "
                                     "facing=W level=1 roof=3 damage=1\nMAP\n"
                                     "1111111111\n1.1.....l1\n1.1E...lx1\n1.......l1\n1111111111\n");
    game_until(*state, STAND, EVENT_PLAYER_HURT, SECONDS(4));
    game_place(*state, 1.5f, 1.5f, EAST);
    game_hold(*state, STAND, SECONDS(12));
    assert_true(world->enemies[0].level == 1 && world->enemies[0].ai == AI_CALM);
}

static void a_flyer_crosses_a_pit_and_a_low_wall_that_stop_a_walker(void **state) {
    GameFixture *game = *state;
    const char *enemies[] = {"flyer", "hunter flies", "hunter"};
    for (int i = 0; i < COUNT_OF(enemies); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "DEF . floor ceiling=sky\nDEF p floor level=-3 ceiling=sky\nDEF w wall height=0.4\nDEF h "
                 "floor level=1 ceiling=sky\n"
                 "DEF x enemy %s facing=W\nMAP\n111111111111\n1hE.w.pp.x.1\n111111111111\n",
                 enemies[i]);
        World *world = game_load(game, text);
        float lowest = 0, highest = 0;
        for (int tick = 0; tick < SECONDS(6) && world->players[0].health == PLAYER_HEALTH; tick++) {
            game_hold(game, STAND, 1);
            assert_null(invariants_check(world));
            lowest = float_min(lowest, world->enemies[0].level);
            highest = float_max(highest, world->enemies[0].level);
        }
        assert_int_equal(world->players[0].health < PLAYER_HEALTH, i < 2);
        assert_int_equal(lowest == 0 && highest > 0.5f, i < 2);
    }
}

static void a_flyer_swoops_past_circles_and_falls_when_it_is_defeated(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "flyer");
    Enemy *flyer = &world->enemies[0];
    game_until(game, STAND, EVENT_PLAYER_HURT, SECONDS(5));
    game_hold(game, STAND, 30);
    assert_true(flyer->position.x < 3.5f && flyer->level > 0);
    game_hold(game, STAND, 60);
    assert_true(fabsf(flyer->position.y - 5.5f) > 1.5f);
    hurt(world, flyer, flyer->health);
    game_hold(game, STAND, 30);
    assert_true(flyer->level == 0);
}

static void a_shield_blocks_from_the_front_but_not_from_behind_nor_as_it_attacks(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "shield");
    Enemy *bearer = &world->enemies[0];
    game_until(game, FIRE, EVENT_ENEMY_ATTACK, SECONDS(5));
    assert_true(bearer->health == bearer->full_health && game->event_counts[EVENT_ENEMY_BLOCKS] > 3);
    game_hold(game, FIRE, 29);
    assert_true(bearer->health < bearer->full_health && world->players[0].health < PLAYER_HEALTH);

    bearer = &duel(game, "hunter shielded")->enemies[0];
    game_tap(game, BUTTON_FIRE);
    assert_true(bearer->alert && game->world->puffs[0].kind == PUFF_SPARKS);
    game_place(game, 12.5f, 5.5f, WEST);
    game_until(game, FIRE, EVENT_ENEMY_HURT, 30);
}

static void a_splitters_young_come_out_without_allocating_and_count_in_its_group(void **state) {
    GameFixture *game = *state;
    World *world = hall(game, "DEF x enemy splitter facing=W fires=gate drop=medal\nDEF g door tag=gate",
                        "1g00E00000x0001");
    Enemy *enemies = world->enemies;
    assert_true(world->enemy_count == 3 && world->awake_count == 1 && world->medal_count == 1);
    allocations_take_count();
    hurt(world, &enemies[0], enemies[0].health);
    game_hold(game, STAND, 20);
    assert_int_equal(allocations_take_count(), 0);
    assert_true(world->awake_count == 3 && enemies[1].alert &&
                fabsf(enemies[1].position.y - enemies[2].position.y) > 1);
    for (int i = 1; i <= 2; i++) {
        assert_int_equal(game->event_counts[EVENT_DOOR_OPENS], 0);
        hurt(world, &enemies[i], enemies[i].health);
        game_hold(game, STAND, 40);
        assert_null(enemy_drop(world, &enemies[i]));
    }
    assert_int_equal(game->event_counts[EVENT_DOOR_OPENS], 1);
}

static void a_charge_is_not_stopped_by_light_fire_and_throws_the_player_back(void **state) {
    World *world = duel(*state, "charger");
    game_until(*state, FIRE, EVENT_PLAYER_HURT, SECONDS(3));
    game_hold(*state, STAND, 30);
    assert_true(world->players[0].health == 70 && world->players[0].position.x < 3.5f);
}

static void a_dodged_charger_is_dazed_by_the_wall_and_takes_double(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "charger");
    Enemy *charger = &world->enemies[0];
    game_until(game, STAND, EVENT_ENEMY_CHARGES, SECONDS(3));
    game_until(game, STRAFE, EVENT_ENEMY_DAZED, SECONDS(2));
    hurt(world, charger, 70);
    assert_true(charger->dazed && charger->health == charger->full_health - 140 &&
                world->players[0].health == PLAYER_HEALTH);
    game_hold(game, STAND, SECONDS(2));
    assert_false(charger->dazed);
}

static bool door_opens(const World *world, int x) {
    return world_door_at(world, (Cell){x, 5})->opening;
}

static void the_keeper_fires_a_tag_and_gains_an_attack_in_each_phase(void **state) {
    GameFixture *game = *state;
    World *world = hall(game,
                        "DEF x enemy keeper damage=1 phase-fires=a,b,c fires=d\n"
                        "DEF a door tag=a\nDEF b door tag=b\nDEF c door tag=c\nDEF d door tag=d",
                        "1abcd0E00000x01");
    Enemy *keeper = &world->enemies[0];
    assert_false(door_opens(world, 1));
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        game_hold(game, STAND, SECONDS(1));
        for (int i = 0; i < 2; i++) {
            game_place(game, keeper->position.x < 7 ? 12.5f : 2.5f, 1.5f, EAST);
            game_hold(game, STAND, SECONDS(3));
        }
        for (int door = 0; door < 4; door++) assert_int_equal(door_opens(world, 1 + door), door <= phase);
        assert_int_equal(game->event_counts[EVENT_ENEMY_SNIPES] > 0, phase >= 1);
        assert_int_equal(game->event_counts[EVENT_ENEMY_CHARGES] > 0, phase == 2);
        keeper->dazed = false;
        hurt(world, keeper, keeper->full_health / BOSS_PHASES);
    }
    game_hold(game, STAND, 2);
    assert_true(door_opens(world, 4));
}

static void a_boss_defeated_at_one_blow_still_fires_each_phase_once(void **state) {
    World *world =
        hall(*state, "DEF x enemy hunter phase-fires=,b,c\nDEF b door tag=b toggle\nDEF c door tag=c toggle",
             "10bc00E00000x01");
    hurt(world, &world->enemies[0], 999);
    game_until(*state, STAND, EVENT_WON, SECONDS(1));
    assert_true(door_opens(world, 2) && door_opens(world, 3));
}

static void the_hard_mode_leads_a_moving_player_and_cannot_be_kept_flinching(void **state) {
    GameFixture *game = *state;
    for (int is_hard = 0; is_hard < 2; is_hard++) {
        game->difficulty = is_hard ? DIFFICULTY_HARD : DIFFICULTY_NORMAL;
        World *world = duel(game, "thrower speed=0");
        for (int attack = 0; attack < 2; attack++) {
            game->event_counts[EVENT_ENEMY_ATTACK] = 0;
            game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(3));
        }
        game_hold(game, STAND, PLAIN_WINDUP - 1);
        game_hold(game, (Command){.right = COMMAND_FULL_SPEED / 2}, SECONDS(2));
        assert_int_equal(world->players[0].health, PLAYER_HEALTH - (is_hard ? 2 * 17 : 14));

        world = hall(game, "DEF x enemy hunter facing=W health=999", "1000Ex000000001");
        for (int tick = 0; tick < SECONDS(3); tick += 6) {
            hurt(world, &world->enemies[0], 1);
            game_hold(game, STAND, 6);
        }
        assert_int_equal(world->players[0].health < PLAYER_HEALTH, is_hard);
    }
}

static void play_randomly(World *world, RandomInput *input, uint32_t seed) {
    for (int tick = 0; tick < 150; tick++) {
        world->players[0].health = PLAYER_HEALTH;
        world->outcome = OUTCOME_PLAYING;
        world_tick(world, random_input_next(input));
        const char *fault = invariants_check(world);
        if (fault) fail_msg("seed %u, tick %d: %s", seed, world->tick, fault);
    }
}

static void expect_saved(const World *world) {
    Save save = save_checkpoint(world, &world->players[0]);
    World *restored = world_new(world->map, world->difficulty);
    assert_null(save_restore(save, restored, &restored->players[0]));
    assert_memory_equal(world->triggers.tiles, restored->triggers.tiles, sizeof world->triggers.tiles);
    for (int i = 0; i < world->enemy_count; i++) {
        assert_int_equal(world->enemies[i].health, restored->enemies[i].health);
        assert_int_equal(world->enemies[i].dormant, restored->enemies[i].dormant);
    }
    world_free(restored);
    save_free(&save);
}

static void any_battle_keeps_the_invariants_and_can_be_copied_and_saved(void **state) {
    int young = 0;
    for (uint32_t seed = 0; seed < 18; seed++) {
        Arena arena = {0};
        ((GameFixture *)*state)->difficulty = (Difficulty)(seed % DIFFICULTIES);
        World *world = game_load(*state, random_battle_map(&arena, seed));
        World *copy = world_new(world->map, DIFFICULTY_NORMAL);
        RandomInput input = {.random = {seed}};
        for (int stretch = 0; stretch < 6; stretch++) {
            RandomInput same = input;
            world_copy(copy, world);
            play_randomly(world, &input, seed);
            play_randomly(copy, &same, seed);
            assert_int_equal(world_hash(copy), world_hash(world));
            world->players[0].health = PLAYER_HEALTH;
            expect_saved(world);
        }
        for (int i = 0; i < world->enemy_count; i++)
            young += world->enemies[i].is_young && !world->enemies[i].dormant;
        world_free(copy);
        arena_free(&arena);
    }
    assert_true(young > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_rusher_swerves_out_of_the_line_of_fire_and_still_comes_quickly),
        GAME_TEST(an_aimed_shot_strikes_who_stands_and_misses_who_steps_aside),
        GAME_TEST(a_heavy_hit_or_cover_spoils_an_aimed_shot),
        GAME_TEST(a_sniper_keeps_its_ledge),
        GAME_TEST(a_flyer_crosses_a_pit_and_a_low_wall_that_stop_a_walker),
        GAME_TEST(a_flyer_swoops_past_circles_and_falls_when_it_is_defeated),
        GAME_TEST(a_shield_blocks_from_the_front_but_not_from_behind_nor_as_it_attacks),
        GAME_TEST(a_splitters_young_come_out_without_allocating_and_count_in_its_group),
        GAME_TEST(a_charge_is_not_stopped_by_light_fire_and_throws_the_player_back),
        GAME_TEST(a_dodged_charger_is_dazed_by_the_wall_and_takes_double),
        GAME_TEST(the_keeper_fires_a_tag_and_gains_an_attack_in_each_phase),
        GAME_TEST(a_boss_defeated_at_one_blow_still_fires_each_phase_once),
        GAME_TEST(the_hard_mode_leads_a_moving_player_and_cannot_be_kept_flinching),
        GAME_TEST(any_battle_keeps_the_invariants_and_can_be_copied_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
