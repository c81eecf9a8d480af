// Path finding when more enemies want it than a tick can serve.
#include "game/enemies.h"
#include "game/enemy_senses.h"
#include "unit/support/game_fixture.h"

#include <string.h>

enum { SIDE = 90, CAGE_LEFT = 30, CAGE_WIDTH = 30, BARS_ROW = 42, PLAYER_X = 45, PLAYER_Y = 45 };

// A hall too large to search to its end. Rows of hunters stand in a cage north of the player. The last enemy
// is free, and south of the player behind a short grate.
static World *build_hall(GameFixture *game, int cage_rows) {
    static char rows[SIDE][SIDE + 1];
    for (int y = 0; y < SIDE; y++) {
        memset(rows[y], y == 0 || y == SIDE - 1 ? '1' : '0', SIDE);
        rows[y][0] = rows[y][SIDE - 1] = '1';
        rows[y][SIDE] = y < SIDE - 1 ? '\n' : '\0';
    }
    for (int y = BARS_ROW - cage_rows - 1; y <= BARS_ROW; y++) {
        memset(&rows[y][CAGE_LEFT - 1], '#', CAGE_WIDTH + 2);
        if (y >= BARS_ROW - cage_rows && y < BARS_ROW) memset(&rows[y][CAGE_LEFT], 'H', CAGE_WIDTH);
    }
    rows[PLAYER_Y][PLAYER_X] = 'E';
    memset(&rows[PLAYER_Y + 3][PLAYER_X - 1], '#', 3);
    rows[PLAYER_Y + 5][PLAYER_X] = 'H';
    World *world = game_build(game, (const char *)rows);
    for (int i = 0; i < world->enemy_count; i++) {
        enemy_give_chase(world, &world->players[0], &world->enemies[i]);
        world->enemies[i].wait = i % 30;
    }
    return world;
}

static void a_free_hunter_strikes_however_many_are_caged(void **state) {
    GameFixture *game = *state;
    for (int cage_rows = 1; cage_rows <= 25; cage_rows += 12) {
        World *world = build_hall(game, cage_rows);
        for (Ticks tick = 0; !game->event_counts[EVENT_PLAYER_HURT]; tick++) {
            assert_true(tick < SECONDS(3.5));
            game_hold(game, STAND, 1);
            assert_true(world->path_budget > -FLOOD_CELL_LIMIT);
        }
        assert_int_equal(world->players[0].last_hit.enemy, cage_rows * CAGE_WIDTH);
    }
}

// The caged ones' searches are of no use to it, so it needs a turn of its own.
static void an_enemy_with_another_goal_gets_its_turn(void **state) {
    GameFixture *game = *state;
    World *world = build_hall(game, 10);
    Enemy *last = &world->enemies[world->enemy_count - 1];
    game_hold(game, STAND, SECONDS(0.5));
    last->position = (Vec2){80.5f, 80.5f};
    last->ai = AI_RETURN;
    last->waypoint = (Cell){80, 70};
    last->wait = 0;
    game_hold(game, STAND, SECONDS(1));
    assert_true(last->position.y < 80.5f - 0.8f * enemy_def(last)->walk_speed);
}

static void a_shared_flood_gives_the_routes_that_separate_ones_do(void **state) {
    const Terrain *terrain = &build_hall(*state, 3)->terrain;
    static Flood shared, own;
    Random random = {1};
    int found = 0;
    for (int i = 0; i < 400; i++) {
        Cell goal = {PLAYER_X + i / 20, PLAYER_Y}, from;
        from.x = 1 + random_below(&random, SIDE - 2);
        from.y = 1 + random_below(&random, SIDE - 2);
        if (cell_equal(from, goal)) continue;
        flood_clear(&own);
        route_search(&own, terrain, from, goal);
        route_search(&shared, terrain, from, goal);
        Route alone, together;
        bool has_way = route_plan(&alone, &own, terrain, from, goal);
        assert_int_equal(route_plan(&together, &shared, terrain, from, goal), has_way);
        assert_memory_equal(together.steps, alone.steps, sizeof alone.steps);
        found += has_way;
    }
    assert_in_range(found, 100, 390);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_free_hunter_strikes_however_many_are_caged),
        GAME_TEST(an_enemy_with_another_goal_gets_its_turn),
        GAME_TEST(a_shared_flood_gives_the_routes_that_separate_ones_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
