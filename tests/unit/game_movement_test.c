#include "base/numbers.h"
#include "game/collision.h"
#include "unit/support/game_fixture.h"
#include "unit/support/invariants.h"
#include "unit/support/random_input.h"

#include <string.h>

static const char HALL[] = "1111111\n"
                           "1000001\n"
                           "1000001\n"
                           "100N001\n"
                           "1000001\n"
                           "1000001\n"
                           "1111111\n";

static float moved_in_half_a_second(GameFixture *game, Command command, Angle angle) {
    World *world = game_build(game, HALL);
    world->players[0].angle = angle;
    game_hold(game, command, SECONDS(0.5));
    return vec_length(vec_sub(world->players[0].position, (Vec2){3.5f, 3.5f}));
}

static void speed_is_the_same_in_every_direction(void **state) {
    GameFixture *game = *state;
    const Command moves[] = {{.forward = 127},
                             {.forward = -127},
                             {.right = 127},
                             {.forward = 127, .right = 127},
                             {.forward = -128, .right = -128}};
    Random random = {1};
    for (int i = 0; i < 50; i++) {
        float moved = moved_in_half_a_second(game, moves[i % COUNT_OF(moves)], (Angle)random_next(&random));
        assert_float_equal(moved, PLAYER_SPEED / 2, 0.001f);
    }
}

static void forward_is_ahead_and_turns_are_clockwise(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, HALL);
    game_hold(game, RUN, 10);
    assert_true(world->players[0].position.y < 3 && world->players[0].position.x == 3.5f);
    game_hold(game, (Command){.right = COMMAND_FULL_SPEED}, 10);
    assert_true(world->players[0].position.x > 4);
    game_hold(game, (Command){.turn = ANGLE_QUARTER}, 1);
    assert_int_equal(world->players[0].angle, angle_from_compass(EAST));
}

static void sneaking_is_half_as_fast_and_silent(void **state) {
    GameFixture *game = *state;
    Command sneak = {.forward = 127, .right = 127, .buttons = BUTTON_SNEAK};
    assert_float_equal(moved_in_half_a_second(game, sneak, 0), PLAYER_SPEED / 4, 0.001f);
    game_hold(game, sneak, SECONDS(1));
    assert_int_equal(game->event_counts[EVENT_STEP], 0);
    moved_in_half_a_second(game, RUN, 0);
    assert_int_equal(game->event_counts[EVENT_STEP], 1);
}

static void a_wall_stops_the_player_a_radius_away(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, HALL);
    game_hold(game, RUN, SECONDS(2));
    assert_float_equal(world->players[0].position.y, 1 + PLAYER_RADIUS, 0.002f);
}

static void the_player_slides_along_a_wall_without_snagging(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111\n1N0000001\n111111111\n");
    game_hold(game, (Command){.forward = 127, .right = 127}, SECONDS(2));
    assert_float_equal(world->players[0].position.x, 1.5f + 2 * PLAYER_SPEED * sqrtf(0.5f), 0.002f);
}

static void nobody_squeezes_between_corners(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111\n1N11\n1101\n1111\n");
    for (int degrees = 90; degrees <= 180; degrees++) {
        world->players[0].angle = angle_from_degrees((float)degrees);
        game_hold(game, RUN, 20);
        assert_true(cell_equal(cell_of(world->players[0].position), (Cell){1, 1}));
    }
    assert_false(world_sees(world, (Vec2){1.5f, 1.5f}, (Vec2){2.5f, 2.5f}));
}

static void panes_and_pillars_stop_walking_but_not_sight(void **state) {
    GameFixture *game = *state;
    for (const char *symbol = "#|o,"; *symbol; symbol++) {
        char rows[] = "111111\n1E0.01\n111111\n";
        *strchr(rows, '.') = *symbol;
        World *world = game_build(game, rows);
        assert_true(world_sees(world, world->players[0].position, (Vec2){4.5f, 1.5f}));
        game_hold(game, RUN, SECONDS(2));
        assert_int_equal(world->players[0].position.x > 4, *symbol == ',');
    }
}

static void placing_nudges_out_of_walls_or_refuses(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, HALL);
    assert_true(world_place_player(world, (Vec2){0.5f, 2.5f}, 7));
    assert_float_equal(world->players[0].position.x, 1 + PLAYER_RADIUS, 0.02f);
    assert_true(world->players[0].position.y == 2.5f && world->players[0].angle == 7);
    uint64_t before = world_hash(world);
    assert_false(world_place_player(world, (Vec2){20, 3}, 0));
    assert_false(world_place_player(world, (Vec2){NAN, 3}, 0));
    assert_false(world_place_player(world, (Vec2){3, -1e30f}, 0));
    assert_true(world_hash(world) == before);
}

static void a_stroll_passes_locks_and_meets_nothing(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "1111111\n1ERG0P1\n1111111\n");
    world_preview_tick(world, (Command){.buttons = BUTTON_USE});
    for (int i = 0; i < SECONDS(3); i++) world_preview_tick(world, RUN);
    assert_true(world->players[0].position.x > 5.5f && world->enemies[0].position.x == 5.5f);
    assert_true(world->outcome == OUTCOME_PLAYING && world->medals_taken == 0 && world->players[0].keys == 0);
}

static void walls_hold_at_the_far_end_of_the_widest_map(void **state) {
    GameFixture *game = *state;
    static char rows[3 * (MAP_SIDE_LIMIT + 1) + 1];
    memset(rows, '1', sizeof rows - 1);
    for (int y = 1; y <= 3; y++) rows[y * (MAP_SIDE_LIMIT + 1) - 1] = '\n';
    for (int i = 0; i < 6; i++) rows[2 * MAP_SIDE_LIMIT - 1 - i] = "0N0D0o"[i];
    World *world = game_build(game, rows);
    RandomInput input = {.random = {1}};
    for (int i = 0; i < 20000; i++) {
        world_tick(world, random_input_next(&input));
        assert_null(invariants_check(world));
    }
}

static void no_commands_get_anyone_into_anything(void **state) {
    GameFixture *game = *state;
    enum { SIDE = 12 };
    static const char THINGS[] = "1111DDD??#|ooBL=P><HT";
    for (uint64_t seed = 0; seed < 100; seed++) {
        RandomInput input = {.random = {seed}};
        char rows[SIDE * (SIDE + 1) + 1] = {0}, *at = rows;
        for (int y = 0; y < SIDE; y++, *at++ = '\n')
            for (int x = 0; x < SIDE; x++) {
                int roll = random_below(&input.random, 3 * COUNT_OF(THINGS));
                bool edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
                *at++ = (char)(edge                          ? '1'
                               : x == 5 && y == 5            ? 'N'
                               : x * y == 1                  ? 'Z'
                               : roll < COUNT_OF(THINGS) - 1 ? THINGS[roll]
                                                             : '0');
            }
        World *world = game_build(game, rows);
        for (int i = 0; i < 1500; i++) {
            world->outcome = OUTCOME_PLAYING; // a loss would end the test too soon
            world_tick(world, random_input_next(&input));
            const char *fault = invariants_check(world);
            if (fault) fail_msg("seed %d, tick %d: %s", (int)seed, i, fault);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(speed_is_the_same_in_every_direction),
        GAME_TEST(forward_is_ahead_and_turns_are_clockwise),
        GAME_TEST(sneaking_is_half_as_fast_and_silent),
        GAME_TEST(a_wall_stops_the_player_a_radius_away),
        GAME_TEST(the_player_slides_along_a_wall_without_snagging),
        GAME_TEST(nobody_squeezes_between_corners),
        GAME_TEST(panes_and_pillars_stop_walking_but_not_sight),
        GAME_TEST(placing_nudges_out_of_walls_or_refuses),
        GAME_TEST(a_stroll_passes_locks_and_meets_nothing),
        GAME_TEST(walls_hold_at_the_far_end_of_the_widest_map),
        GAME_TEST(no_commands_get_anyone_into_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
