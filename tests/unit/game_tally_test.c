// What a tally counts, and the rank that follows.
#include "game/enemies.h"
#include "game/tally.h"
#include "unit/support/game_fixture.h"

#define LEGEND                                                                                               \
    "DEF X exit\nDEF ? secret\nDEF h enemy hunter\nDEF u enemy hunter hidden tag=ambush\n"                   \
    "DEF w enemy wanderer\nDEF k explosive\nDEF @ target\nDEF t trigger fires=ambush\nDEF L item lantern\n"
#define LEVEL(keys, row) keys LEGEND "MAP\n11111111111111\n" row "\n11111111111111\n"

static void defeat(World *world, int enemy) {
    enemy_hurt(world, &world->players[0], &world->enemies[enemy], 999, (Vec2){0, 0});
}

static void only_enemies_that_came_and_could_be_defeated_count(void **state) {
    World *world = game_load(*state, LEVEL("WEAPON lantern\n", "1XEt0D1huwk@01"));
    assert_int_equal(tally_of(world, &world->players[0]).enemies, 1);
    defeat(world, 0);
    game_hold(*state, RUN, SECONDS(0.5));
    Tally tally = tally_of(world, &world->players[0]);
    assert_true(tally.enemies == 2 && tally.enemies_defeated == 1);
    assert_string_equal(tally.rank, "");

    world = game_load(*state, LEVEL("", "1XE0001hh00001"));
    assert_int_equal(tally_of(world, &world->players[0]).enemies, 0);
    world = game_load(*state, LEVEL("", "1XE00L1hh00001"));
    assert_int_equal(tally_of(world, &world->players[0]).enemies, 2);
}

static Tally win(GameFixture *game, const char *text, int defeated, int secrets, int seconds) {
    World *world = game_load(game, text);
    for (int i = 0; i < defeated; i++) defeat(world, i);
    game_until(game, RUN, EVENT_WON, SECONDS(1));
    world->secrets_found = secrets;
    world->earlier_ticks = SECONDS(seconds) - world->tick;
    return tally_of(world, &world->players[0]);
}

static void the_rank_is_the_mean_of_enemies_secrets_and_pace(void **state) {
    static const struct {
        int defeated, secrets, seconds, pace, score;
        const char *rank;
    } RUNS[] = {{4, 2, 10, 100, 100, "S"}, {4, 2, 100, 100, 100, "S"}, {4, 2, 130, 85, 95, "S"},
                {4, 2, 131, 84, 94, "A"},  {3, 1, 100, 100, 75, "A"},  {4, 0, 200, 50, 50, "B"},
                {3, 0, 200, 50, 41, "C"},  {0, 0, 9000, 0, 0, "C"}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Tally tally = win(*state, LEVEL("WEAPON lantern\nPAR 1:40\n", "1EX1hhhh1??001"), RUNS[i].defeated,
                          RUNS[i].secrets, RUNS[i].seconds);
        assert_int_equal(tally.pace, RUNS[i].pace);
        assert_int_equal(tally.score, RUNS[i].score);
        assert_string_equal(tally.rank, RUNS[i].rank);
    }
}

static void what_a_level_lacks_is_left_out(void **state) {
    assert_int_equal(win(*state, LEVEL("", "1EX100001??001"), 0, 2, 500).score, 100);
    assert_int_equal(win(*state, LEVEL("PAR 1:00\n", "1EX1wwk0000001"), 0, 0, 60).score, 100);
    assert_string_equal(win(*state, LEVEL("", "1EX00000000001"), 0, 0, 1).rank, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(only_enemies_that_came_and_could_be_defeated_count),
        GAME_TEST(the_rank_is_the_mean_of_enemies_secrets_and_pace),
        GAME_TEST(what_a_level_lacks_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
