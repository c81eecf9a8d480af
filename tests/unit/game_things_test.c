// Doors, secret walls, items and the ways to win.
#include "game/doors.h"
#include "game/items.h"
#include "unit/support/playground.h"

static const char DOORWAY[] = "11111111\n1ED00001\n11111111\n";
static const Vec2 BEYOND = {4.5f, 1.5f};

static void a_door_stops_walking_and_sight_until_it_is_used(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, DOORWAY);
    playground_hold(play, RUN, SECONDS(1));
    assert_true(world->player.position.x < 2);
    assert_false(world_sees(world, world->player.position, BEYOND));
    assert_int_equal(player_prompt(world, &world->player).kind, PROMPT_OPEN);
    playground_hold(play, (Command){.buttons = BUTTON_USE}, SECONDS(1));
    assert_true(world->doors[0].openness == 1 && world_sees(world, world->player.position, BEYOND));
    playground_hold(play, RUN, SECONDS(1));
    assert_true(world->player.position.x > 4);
}

static void using_an_open_door_closes_it(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, DOORWAY);
    playground_hold(play, RUN, SECONDS(1));
    playground_tap(play, BUTTON_USE);
    playground_hold(play, STAND, 2 * DOOR_OPEN_TICKS);
    assert_int_equal(player_prompt(world, &world->player).kind, PROMPT_CLOSE);
    playground_tap(play, BUTTON_USE);
    playground_hold(play, RUN, SECONDS(1));
    assert_true(world->doors[0].openness == 0 && world->player.position.x < 2);
}

static void only_a_near_door_that_is_faced_can_be_used(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, DOORWAY);
    playground_place(play, 3.5f, 1.5f, EAST);
    assert_int_equal(player_prompt(world, &world->player).kind, PROMPT_NONE);
    playground_place(play, 5, 1.5f, WEST);
    playground_tap(play, BUTTON_USE);
    assert_int_equal(play->heard[EVENT_DOOR_OPENS], 0);
}

static void a_door_left_alone_closes_and_then_costs_nothing(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, DOORWAY);
    playground_tap(play, BUTTON_USE);
    playground_place(play, 6.5f, 1.5f, EAST);
    assert_in_range(playground_until(play, STAND, EVENT_DOOR_CLOSES, SECONDS(6)), DOOR_OPEN_TICKS - 2,
                    DOOR_OPEN_TICKS);
    playground_hold(play, STAND, SECONDS(1));
    assert_true(world->doors[0].openness == 0 && world->active_door_count == 0);
}

static void a_door_never_closes_on_anyone(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "11111111\n1ED000P1\n11111111\n");
    world->enemies[0].wait = SECONDS(100);
    playground_tap(play, BUTTON_USE);
    playground_hold(play, STAND, SECONDS(1));
    playground_place(play, 1.9f, 1.5f, EAST);
    playground_tap(play, BUTTON_USE);
    playground_place(play, 4.4f, 1.5f, WEST);
    world->enemies[0].position = (Vec2){1.8f, 1.5f};
    playground_hold(play, STAND, 2 * DOOR_OPEN_TICKS);
    playground_tap(play, BUTTON_USE);
    assert_int_equal(play->heard[EVENT_DOOR_CLOSES], 0);
}

static void a_locked_door_takes_its_own_key(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "11111111\n1r0EbR01\n11111111\n");
    playground_hold(play, RUN, SECONDS(1));
    assert_true(player_prompt(world, &world->player).kind == PROMPT_LOCKED &&
                player_prompt(world, &world->player).key == KEY_RED);
    playground_tap(play, BUTTON_USE);
    assert_true(play->heard[EVENT_DOOR_LOCKED] == 1 && play->heard[EVENT_DOOR_OPENS] == 0);
    playground_hold(play, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(1));
    playground_hold(play, RUN, SECONDS(1));
    playground_tap(play, BUTTON_USE);
    playground_hold(play, RUN, SECONDS(1));
    assert_true(world->player.position.x > 6);
}

static void a_secret_wall_slides_two_cells_once_and_stays(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "11111111\n1E?00001\n11111111\n");
    assert_int_equal(player_prompt(world, &world->player).kind, PROMPT_NONE);
    playground_tap(play, BUTTON_USE);
    playground_hold(play, RUN, SECONDS(3));
    playground_tap(play, BUTTON_USE);
    playground_hold(play, RUN, SECONDS(3));
    assert_true(world_secret_from(world, (Cell){2, 1})->offset.x == SECRET_TRAVEL &&
                world->secrets_found == 1);
    assert_float_equal(world->player.position.x, 4 - PLAYER_RADIUS, 0.002f);
    assert_false(world_sees(world, world->player.position, (Vec2){5.5f, 1.5f}));
}

static void a_secret_wall_buries_nothing(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "1111111\n1E?0G01\n1111111\n");
    playground_tap(play, BUTTON_USE);
    assert_int_equal(world->secrets[0].travel, 1);
    world = playground_build(play, "1111111\n1E?00P1\n1111111\n");
    world->enemies[0].position.x = 5.1f;
    playground_tap(play, BUTTON_USE);
    assert_int_equal(world->secrets_found, 0);
}

static void health_and_ammunition_wait_until_needed(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "11111\n1E+=1\n11111\n");
    world->player.ammo = AMMO_LIMIT;
    playground_place(play, 3, 1.5f, EAST);
    playground_hold(play, STAND, 1);
    assert_int_equal(play->heard[EVENT_PICKUP], 0);
    world->player.health = 10;
    world->player.ammo = AMMO_LIMIT - 1;
    playground_hold(play, STAND, 5);
    assert_true(world->player.health == 10 + HEALTH_IN_PACK && world->player.ammo == AMMO_LIMIT);
    assert_true(world_item_at(world, (Cell){2, 1})->taken && !world_item_at(world, (Cell){1, 1}));
}

static void all_the_medals_win_and_then_time_stops(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "1111111\n1EG00G1\n1111111\n");
    playground_until(play, RUN, EVENT_PICKUP, SECONDS(1));
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    playground_until(play, RUN, EVENT_WON, SECONDS(2));
    uint64_t hash = world_hash(world);
    playground_hold(play, RUN, 10);
    assert_true(world->outcome == OUTCOME_WON && world_hash(world) == hash && play->heard[EVENT_WON] == 1);
}

static void an_exit_is_sealed_until_the_medals_are_taken(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, "1111111\n1G00EX1\n1111111\n");
    playground_hold(play, RUN, SECONDS(1));
    assert_int_equal(player_prompt(world, &world->player).kind, PROMPT_NEEDS_MEDALS);
    playground_hold(play, (Command){.forward = -COMMAND_FULL_SPEED}, SECONDS(2));
    assert_true(world->medals_taken == 1 && world->outcome == OUTCOME_PLAYING);
    playground_until(play, RUN, EVENT_WON, SECONDS(2));
}

static void a_map_with_no_goal_never_ends(void **state) {
    Playground *play = *state;
    World *world = playground_build(play, DOORWAY);
    playground_hold(play, RUN, SECONDS(1));
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYGROUND_TEST(a_door_stops_walking_and_sight_until_it_is_used),
        PLAYGROUND_TEST(using_an_open_door_closes_it),
        PLAYGROUND_TEST(only_a_near_door_that_is_faced_can_be_used),
        PLAYGROUND_TEST(a_door_left_alone_closes_and_then_costs_nothing),
        PLAYGROUND_TEST(a_door_never_closes_on_anyone),
        PLAYGROUND_TEST(a_locked_door_takes_its_own_key),
        PLAYGROUND_TEST(a_secret_wall_slides_two_cells_once_and_stays),
        PLAYGROUND_TEST(a_secret_wall_buries_nothing),
        PLAYGROUND_TEST(health_and_ammunition_wait_until_needed),
        PLAYGROUND_TEST(all_the_medals_win_and_then_time_stops),
        PLAYGROUND_TEST(an_exit_is_sealed_until_the_medals_are_taken),
        PLAYGROUND_TEST(a_map_with_no_goal_never_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
