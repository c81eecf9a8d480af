// Doors, secret walls, items and the ways to win.
#include "game/doors.h"
#include "game/items.h"
#include "unit/support/game_fixture.h"

static const char DOORWAY[] = "11111111\n1ED00001\n11111111\n";
static const Vec2 BEYOND = {4.5f, 1.5f};

static void a_door_stops_walking_and_sight_until_it_is_used(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, DOORWAY);
    game_hold(game, RUN, SECONDS(1));
    assert_true(world->players[0].position.x < 2);
    assert_false(world_sees(world, world->players[0].position, BEYOND));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_OPEN);
    game_hold(game, (Command){.buttons = BUTTON_USE}, SECONDS(1));
    assert_true(world->doors[0].openness == 1 && world_sees(world, world->players[0].position, BEYOND));
    game_hold(game, RUN, SECONDS(1));
    assert_true(world->players[0].position.x > 4);
}

static void using_an_open_door_closes_it(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, DOORWAY);
    game_hold(game, RUN, SECONDS(1));
    game_tap(game, BUTTON_USE);
    game_hold(game, STAND, 2 * DOOR_OPEN_TICKS);
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_CLOSE);
    game_tap(game, BUTTON_USE);
    game_hold(game, RUN, SECONDS(1));
    assert_true(world->doors[0].openness == 0 && world->players[0].position.x < 2);
}

static void only_a_near_door_that_is_faced_can_be_used(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, DOORWAY);
    game_place(game, 3.5f, 1.5f, EAST);
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NONE);
    game_place(game, 5, 1.5f, WEST);
    game_tap(game, BUTTON_USE);
    assert_int_equal(game->event_counts[EVENT_DOOR_OPENS], 0);
}

static void a_door_left_alone_closes_and_then_costs_nothing(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, DOORWAY);
    game_tap(game, BUTTON_USE);
    game_place(game, 6.5f, 1.5f, EAST);
    assert_in_range(game_until(game, STAND, EVENT_DOOR_CLOSES, SECONDS(6)), DOOR_OPEN_TICKS - 2,
                    DOOR_OPEN_TICKS);
    game_hold(game, STAND, SECONDS(1));
    assert_true(world->doors[0].openness == 0 && world->active_door_count == 0);
}

static void a_door_never_closes_on_anyone(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111111\n1ED000P1\n11111111\n");
    world->enemies[0].wait = SECONDS(100);
    game_tap(game, BUTTON_USE);
    game_hold(game, STAND, SECONDS(1));
    game_place(game, 1.9f, 1.5f, EAST);
    game_tap(game, BUTTON_USE);
    game_place(game, 4.4f, 1.5f, WEST);
    world->enemies[0].position = (Vec2){1.8f, 1.5f};
    game_hold(game, STAND, 2 * DOOR_OPEN_TICKS);
    game_tap(game, BUTTON_USE);
    assert_int_equal(game->event_counts[EVENT_DOOR_CLOSES], 0);
}

static void a_locked_door_takes_its_own_key(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111111\n1r0EbR01\n11111111\n");
    game_hold(game, RUN, SECONDS(1));
    assert_true(player_prompt(world, &world->players[0]).kind == PROMPT_LOCKED &&
                player_prompt(world, &world->players[0]).key == KEY_RED);
    game_tap(game, BUTTON_USE);
    assert_true(game->event_counts[EVENT_DOOR_LOCKED] == 1 && game->event_counts[EVENT_DOOR_OPENS] == 0);
    game_hold(game, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(1));
    game_hold(game, RUN, SECONDS(1));
    game_tap(game, BUTTON_USE);
    game_hold(game, RUN, SECONDS(1));
    assert_true(world->players[0].position.x > 6);
}

static void a_secret_wall_slides_two_cells_once_and_stays(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111111\n1E?00001\n11111111\n");
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NONE);
    game_tap(game, BUTTON_USE);
    game_hold(game, RUN, SECONDS(3));
    game_tap(game, BUTTON_USE);
    game_hold(game, RUN, SECONDS(3));
    assert_true(world_secret_from(world, (Cell){2, 1})->offset.x == SECRET_TRAVEL &&
                world->secrets_found == 1);
    assert_float_equal(world->players[0].position.x, 4 - PLAYER_RADIUS, 0.002f);
    assert_false(world_sees(world, world->players[0].position, (Vec2){5.5f, 1.5f}));
}

static void a_secret_wall_buries_nothing(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1E?0G01\n1111111\n");
    game_tap(game, BUTTON_USE);
    assert_int_equal(world->secrets[0].travel, 1);
    world = game_build(game, "1111111\n1E?00P1\n1111111\n");
    world->enemies[0].position.x = 5.1f;
    game_tap(game, BUTTON_USE);
    assert_int_equal(world->secrets_found, 0);
}

static void health_and_ammunition_wait_until_needed(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "11111\n1E+=1\n11111\n");
    world->players[0].ammo[WEAPON_BELLOWS] = BELLOWS.capacity;
    game_place(game, 3, 1.5f, EAST);
    game_hold(game, STAND, 1);
    assert_int_equal(game->event_counts[EVENT_PICKUP], 0);
    world->players[0].health = 10;
    world->players[0].ammo[WEAPON_BELLOWS] = BELLOWS.capacity - 1;
    game_hold(game, STAND, 5);
    assert_true(world->players[0].health == 10 + 30 &&
                world->players[0].ammo[WEAPON_BELLOWS] == BELLOWS.capacity);
    assert_true(world_item_at(world, (Cell){2, 1})->taken && !world_item_at(world, (Cell){1, 1}));
}

static void all_the_medals_win_and_then_time_stops(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1EG00G1\n1111111\n");
    game_until(game, RUN, EVENT_PICKUP, SECONDS(1));
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    game_until(game, RUN, EVENT_WON, SECONDS(2));
    uint64_t hash = world_hash(world);
    game_hold(game, RUN, 10);
    assert_true(world->outcome == OUTCOME_WON && world_hash(world) == hash &&
                game->event_counts[EVENT_WON] == 1);
}

static void an_exit_is_sealed_until_the_medals_are_taken(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1G00EX1\n1111111\n");
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(player_prompt(world, &world->players[0]).kind, PROMPT_NEEDS_MEDALS);
    game_hold(game, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(2));
    assert_true(world->medals_taken == 1 && world->outcome == OUTCOME_PLAYING);
    game_until(game, RUN, EVENT_WON, SECONDS(2));
}

static void a_map_with_no_goal_never_ends(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, DOORWAY);
    game_hold(game, RUN, SECONDS(1));
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_door_stops_walking_and_sight_until_it_is_used),
        GAME_TEST(using_an_open_door_closes_it),
        GAME_TEST(only_a_near_door_that_is_faced_can_be_used),
        GAME_TEST(a_door_left_alone_closes_and_then_costs_nothing),
        GAME_TEST(a_door_never_closes_on_anyone),
        GAME_TEST(a_locked_door_takes_its_own_key),
        GAME_TEST(a_secret_wall_slides_two_cells_once_and_stays),
        GAME_TEST(a_secret_wall_buries_nothing),
        GAME_TEST(health_and_ammunition_wait_until_needed),
        GAME_TEST(all_the_medals_win_and_then_time_stops),
        GAME_TEST(an_exit_is_sealed_until_the_medals_are_taken),
        GAME_TEST(a_map_with_no_goal_never_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
