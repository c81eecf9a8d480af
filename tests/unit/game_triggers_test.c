#include "game/enemies.h"
#include "game/player.h"
#include "game/triggers.h"
#include "unit/support/game_fixture.h"

#include <stdio.h>

// A corridor that runs east, with `side` for its north wall.
static World *corridor(GameFixture *game, const char *legend, const char *side, const char *row) {
    char text[2048];
    int width = (int)strlen(row);
    snprintf(text, sizeof text, "%sMAP\n%s%.*s\n%s\n%.*s\n", legend, side, width - (int)strlen(side),
             "111111111111111111111111", row, width, "111111111111111111111111");
    return game_load(game, text);
}

static void pull(GameFixture *game, int x) {
    game_place(game, (float)x + 0.5f, 1.5f, NORTH);
    game_tap(game, BUTTON_USE);
}

static bool is_open(GameFixture *game, int x) {
    game_hold(game, STAND, SECONDS(0.5));
    return world_door_at(game->world, (Cell){x, 1})->openness == 1;
}

static float floor_at(const World *world, int x) {
    return terrain_heights(&world->terrain, (Cell){x, 1}).floor;
}

static void a_tagged_door_opens_only_by_its_tag_and_stays_open(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF s switch fires=gate\nDEF D door tag=GATE\n", "1s", "1E0D01");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NEEDS_TAG);
    game_tap(game, BUTTON_USE);
    assert_false(is_open(game, 3));
    game_place(game, 1.5f, 1.5f, NORTH);
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_SWITCH);
    pull(game, 1);
    assert_true(switch_is_on(world, (Cell){1, 0}));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NONE);
    game_hold(game, STAND, SECONDS(20));
    game_place(game, 2.5f, 1.5f, EAST);
    game_tap(game, BUTTON_USE);
    assert_true(is_open(game, 3));
    assert_int_equal(world->active_door_count, 0);
}

static void a_hall_locks_behind_the_player_and_opens_when_all_its_enemies_are_down(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game,
                            "WEAPON lantern\nDEF D door open tag=trap reset=clear\nDEF t trigger fires=trap\n"
                            "DEF a enemy patrol hidden tag=trap fires=clear speed=0 health=20\n"
                            "DEF b enemy patrol hidden tag=trap fires=clear speed=0 health=20\n",
                            "", "1ED0t0000aab1");
    game_hold(game, FIRE, SECONDS(2));
    assert_int_equal(world->awake_count, 0);
    assert_true(is_open(game, 2));
    game_until(game, RUN, EVENT_TELEPORT, SECONDS(2));
    for (int i = 0; i < 3; i++) {
        assert_false(is_open(game, 2));
        game_until(game, FIRE, EVENT_ENEMY_DEFEATED, SECONDS(1));
    }
    assert_true(is_open(game, 2));
}

static void a_door_does_not_shut_on_anyone(void **state) {
    GameFixture *game = *state;
    corridor(game, "DEF D door open tag=trap\nDEF t trigger fires=trap delay=1\n", "", "1EtD001");
    game_place(game, 2.5f, 1.5f, EAST);
    game_hold(game, STAND, 1);
    game_place(game, 3.5f, 1.5f, EAST);
    game_hold(game, STAND, SECONDS(3));
    assert_true(is_open(game, 3));
    game_hold(game, RUN, SECONDS(1));
    assert_false(is_open(game, 3));
}

static void a_sleeper_waits_for_its_tag_or_a_wound(void **state) {
    GameFixture *game = *state;
    for (int shoots = 0; shoots < 2; shoots++) {
        World *world =
            corridor(game, "WEAPON lantern\nDEF k key red fires=up\nDEF h enemy hunter facing=W tag=up\n", "",
                     "1Ek000h1");
        game_hold(game, STAND, SECONDS(3));
        assert_false(world->enemies[0].alert);
        game_until(game, shoots ? FIRE : RUN, EVENT_ENEMY_ALERT, SECONDS(0.5));
    }
}

static void needs_all_counts_each_switch_and_each_tag(void **state) {
    GameFixture *game = *state;
    corridor(game, "DEF s switch repeat fires=a\nDEF u switch fires=b\nDEF D door tag=a,b needs=all\n",
             "1ssu", "1E000D01");
    for (int i = 0; i < 3; i++) pull(game, 1);
    pull(game, 3);
    assert_false(is_open(game, 5));
    pull(game, 2);
    assert_true(is_open(game, 5));
}

static void delay_toggle_and_returns_keep_their_time(void **state) {
    GameFixture *game = *state;
    corridor(game,
             "DEF s switch repeat delay=2 fires=a\nDEF D door tag=a toggle\nDEF F door tag=a returns=3\n",
             "1s", "1E0D0F01");
    game_place(game, 1.5f, 1.5f, NORTH);
    game_hold(game, (Command){.buttons = BUTTON_USE}, 1);
    assert_int_equal(game_until(game, STAND, EVENT_DOOR_OPENS, SECONDS(3)), SECONDS(2));
    assert_int_equal(game_until(game, STAND, EVENT_DOOR_CLOSES, SECONDS(4)), SECONDS(3));
    assert_true(is_open(game, 3) && !is_open(game, 5));
    pull(game, 1);
    game_hold(game, STAND, SECONDS(2));
    assert_true(!is_open(game, 3) && is_open(game, 5));
}

static void a_loop_of_relays_goes_round_once_in_two_ticks_until_it_is_reset(void **state) {
    GameFixture *game = *state;
    corridor(
        game,
        "DEF s switch fires=a\nDEF u switch fires=stop\nDEF p relay repeat tag=a reset=stop fires=b say=x\n"
        "DEF q relay repeat tag=b reset=stop fires=a\n",
        "1su", "1E01");
    pull(game, 1);
    game_hold(game, STAND, 100);
    assert_int_equal(game->event_counts[EVENT_MESSAGE], 51);
    pull(game, 2);
    int count = game->event_counts[EVENT_MESSAGE];
    game_hold(game, STAND, 100);
    assert_int_equal(game->event_counts[EVENT_MESSAGE], count);
}

static void a_lift_carries_the_player_to_a_ledge_and_goes_back(void **state) {
    GameFixture *game = *state;
    World *world =
        corridor(game, "DEF L trigger repeat fires=up tag=up to=2 speed=2 returns=1\nDEF g floor level=2\n",
                 "", "1E0Lggg1");
    assert_true(floor_at(world, 3) == 0);
    game_until(game, RUN, EVENT_FLOOR_MOVES, SECONDS(1));
    for (int i = 0; i < SECONDS(1.6); i++) {
        game_hold(game, RUN, 1);
        assert_true(world->players[0].fall_speed == 0);
    }
    assert_true(world->players[0].level == 2 && world->players[0].position.x > 4.3f);
    game_hold(game, STAND, SECONDS(2));
    assert_true(floor_at(world, 3) == 0 && world->players[0].level == 2);
}

static void stairs_rise_from_one_level_to_those_painted(void **state) {
    World *world = corridor(*state,
                            "DEF s switch fires=up\nDEF r floor from=0 tag=up\nLEVELS\n| . . . . . .\n| . . "
                            "0.25 0.5 0.75 .\n| . . . . . .\n",
                            "1s", "1Errr1");
    assert_true(floor_at(world, 4) == 0);
    pull(*state, 1);
    game_hold(*state, STAND, SECONDS(0.5) - 2);
    assert_true(floor_at(world, 2) == 0.25f && floor_at(world, 3) == 0.5f && floor_at(world, 4) == 0.5f);
    game_hold(*state, STAND, SECONDS(1));
    assert_true(floor_at(world, 4) == 0.75f);
}

static void a_floor_waits_where_it_would_crush(void **state) {
    World *world = corridor(*state, "DEF L trigger fires=up tag=up to=2 roof=2\n", "", "1EL01");
    game_place(*state, 2.5f, 1.5f, EAST);
    game_hold(*state, STAND, SECONDS(4));
    assert_float_equal(world->players[0].level, 2 - BODY_HEIGHT, 0.02f);
    game_place(*state, 1.5f, 1.5f, EAST);
    game_hold(*state, STAND, SECONDS(1));
    assert_true(floor_at(world, 2) == 2);
}

static void a_trigger_teleports_and_sets_a_checkpoint_once(void **state) {
    GameFixture *game = *state;
    World *world =
        corridor(game, "DEF t trigger fires=go checkpoint\nDEF a arrival tag=go facing=W\n", "", "1Ett10a1");
    game_until(game, RUN, EVENT_TELEPORT, SECONDS(1));
    assert_true(world->players[0].position.x == 6.5f && world->players[0].angle == angle_from_compass(WEST));
    game_place(game, 1.5f, 1.5f, EAST);
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(game->event_counts[EVENT_CHECKPOINT], 1);
    assert_true(world->players[0].position.x < 4);
}

static void a_level_ends_by_a_cause_or_at_an_exit_that_its_tag_has_opened(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF s switch ends\n", "111s", "1EG01");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    pull(game, 3);
    assert_true(world->outcome == OUTCOME_WON && *world->map->tiles[world->exit_tile].symbol == 's');

    world = corridor(game, "DEF s switch fires=a\nDEF X exit tag=a\n", "1s", "1E0X1");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NEEDS_TAG);
    pull(game, 1);
    game_place(game, 3.5f, 1.5f, EAST);
    game_until(game, STAND, EVENT_WON, 1);
    assert_int_equal(*world->map->tiles[world->exit_tile].symbol, 'X');
}

static void a_target_fires_when_shot_and_a_hidden_item_then_appears(void **state) {
    GameFixture *game = *state;
    World *world =
        corridor(game, "WEAPON lantern\nDEF o target fires=a\nDEF k key red hidden tag=a\nDEF # grate\n", "",
                 "1Ek#0o1");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(world->players[0].keys, 0);
    game_until(game, FIRE, EVENT_PICKUP, 3);
}

static void explosives_block_the_way_set_one_another_off_and_spare_those_in_cover(void **state) {
    GameFixture *game = *state;
    World *world =
        corridor(game, "WEAPON lantern\nDEF b explosive\nDEF h enemy patrol speed=0\n", "", "1E0000bbh1h1");
    game_hold(game, RUN, SECONDS(2));
    assert_true(world->players[0].position.x < 6);
    game_place(game, 1.5f, 1.5f, EAST);
    game_tap(game, BUTTON_FIRE);
    game_hold(game, STAND, SECONDS(1));
    assert_true(!enemy_is_alive(&world->enemies[1]) && !enemy_is_alive(&world->enemies[2]));
    assert_true(world->enemies[3].health == 40 && world->players[0].health == PLAYER_HEALTH);
    game_hold(game, RUN, SECONDS(3));
    assert_true(world->players[0].position.x > 8);

    world = corridor(game, "DEF t trigger fires=a\nDEF b explosive tag=a damage=500\n", "", "1Etb1");
    game_until(game, RUN, EVENT_LOST, SECONDS(1));
    assert_int_equal(world->players[0].last_hit.kind, ATTACK_BLAST);
}

static void a_floor_hurts_each_second_until_it_is_turned_off(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF s switch fires=a\nDEF v floor hurts=15 tag=a\n", "11s", "1Ev1");
    game_place(game, 2.5f, 1.5f, NORTH);
    game_hold(game, STAND, SECONDS(2.5));
    assert_int_equal(world->players[0].health, 55);
    pull(game, 2);
    game_hold(game, STAND, SECONDS(3));
    assert_int_equal(world->players[0].health, 55);
}

static void a_floor_that_moves_goes_on_hurting(void **state) {
    GameFixture *game = *state;
    World *world =
        corridor(game, "DEF s switch fires=a\nDEF v floor hurts=15 tag=a to=0.25\n", "11s", "1Ev1");
    pull(game, 2);
    int health = world->players[0].health;
    game_hold(game, STAND, SECONDS(2));
    assert_int_equal(world->players[0].health, health - 30);
}

static void a_character_speaks_at_each_use_and_fires_once(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF m character say=\"Hello | Bye\" fires=a\nDEF D door tag=a toggle\n",
                            "", "1EmD01");
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_TALK);
    for (int i = 0; i < 2; i++) game_tap(game, BUTTON_USE);
    assert_int_equal(game->event_counts[EVENT_MESSAGE], 2);
    assert_true(is_open(game, 3));
}

static uint64_t hash_of(GameFixture *game, const char *legend) {
    return corridor(game, legend, "1s", "1E0D01")->map->hash;
}

static void the_hash_follows_the_wiring_and_not_its_words_or_order(void **state) {
    uint64_t hash = hash_of(*state, "DEF s switch fires=a,b\nDEF D door tag=b\n");
    assert_true(hash == hash_of(*state, "DEF D door tag=B\nDEF s switch say=Hi fires=b,a\n"));
    assert_true(hash != hash_of(*state, "DEF s switch fires=a,b delay=1\nDEF D door tag=b\n"));
    assert_true(hash != hash_of(*state, "DEF s switch fires=a,b\nDEF D door tag=c\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_tagged_door_opens_only_by_its_tag_and_stays_open),
        GAME_TEST(a_hall_locks_behind_the_player_and_opens_when_all_its_enemies_are_down),
        GAME_TEST(a_door_does_not_shut_on_anyone),
        GAME_TEST(a_sleeper_waits_for_its_tag_or_a_wound),
        GAME_TEST(needs_all_counts_each_switch_and_each_tag),
        GAME_TEST(delay_toggle_and_returns_keep_their_time),
        GAME_TEST(a_loop_of_relays_goes_round_once_in_two_ticks_until_it_is_reset),
        GAME_TEST(a_lift_carries_the_player_to_a_ledge_and_goes_back),
        GAME_TEST(stairs_rise_from_one_level_to_those_painted),
        GAME_TEST(a_floor_waits_where_it_would_crush),
        GAME_TEST(a_trigger_teleports_and_sets_a_checkpoint_once),
        GAME_TEST(a_level_ends_by_a_cause_or_at_an_exit_that_its_tag_has_opened),
        GAME_TEST(a_target_fires_when_shot_and_a_hidden_item_then_appears),
        GAME_TEST(explosives_block_the_way_set_one_another_off_and_spare_those_in_cover),
        GAME_TEST(a_floor_hurts_each_second_until_it_is_turned_off),
        GAME_TEST(a_floor_that_moves_goes_on_hurting),
        GAME_TEST(a_character_speaks_at_each_use_and_fires_once),
        GAME_TEST(the_hash_follows_the_wiring_and_not_its_words_or_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
