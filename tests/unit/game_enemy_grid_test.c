// Finding enemies by place, and letting those far from every player sleep.
#include "game/doors.h"
#include "game/enemies.h"
#include "game/enemy_grid.h"
#include "generator/generator.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_input.h"

#include <stdlib.h>

enum { SIDE = 260 };

static World *load_large(GameFixture *game) {
    char *text = generate_map((GeneratorOptions){1, SIDE, SIDE, THEME_MEDINA});
    World *world = game_load(game, text);
    free(text);
    return world;
}

static void place_anywhere(World *world, Random *random) {
    Vec2 position;
    do {
        position.x = random_unit(random) * SIDE;
        position.y = random_unit(random) * SIDE;
    } while (!world_place_player(world, position, 0));
}

static void play(World *world, RandomInput *input, Ticks ticks) {
    for (; ticks > 0; ticks--) {
        world->players[0].health = PLAYER_HEALTH;
        world->outcome = OUTCOME_PLAYING;
        world_tick(world, random_input_next(input));
    }
}

static void a_box_gives_each_enemy_in_it_once(void **state) {
    World *world = load_large(*state);
    RandomInput input = {0};
    int found = 0;
    for (int round = 0; round < 100; round++) {
        if (round % 10 == 0) place_anywhere(world, &input.random);
        play(world, &input, 10);
        Cell low, high;
        low.x = random_below(&input.random, SIDE + 60) - 40;
        low.y = random_below(&input.random, SIDE + 60) - 40;
        high.x = low.x + random_below(&input.random, 100) - 5;
        high.y = low.y + random_below(&input.random, 100) - 5;
        int *visits = calloc((size_t)world->enemy_count, sizeof *visits);
        EnemyQuery query = enemies_in_box(world, low, high);
        for (const Enemy *enemy; (enemy = enemy_query_next(&query)); found++)
            visits[enemy_index(world, enemy)]++;
        for (int i = 0; i < world->enemy_count; i++) {
            Cell cell = cell_of(world->enemies[i].position);
            assert_int_equal(visits[i],
                             cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y);
        }
        free(visits);
    }
    assert_true(found > 300);
}

static void those_near_any_player_are_awake_in_order(void **state) {
    World *world = load_large(*state);
    Random random = {2};
    for (int count = 1; count <= PLAYER_LIMIT; count++) {
        Player *players = world->players;
        for (int i = count - 1; i >= 0; i--) {
            place_anywhere(world, &random);
            players[i] = world->players[0];
        }
        enemies_wake(world);
        int listed = 0;
        for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
            float nearest = SIDE;
            for (int i = 0; i < count; i++) {
                Vec2 gap = vec_sub(enemy->position, players[i].position);
                nearest = float_min(nearest, float_max(fabsf(gap.x), fabsf(gap.y)));
            }
            bool is_awake = listed < world->awake_count && world->awake[listed] == enemy;
            assert_true(is_awake ? nearest < 96 : nearest > 80);
            listed += is_awake;
        }
        assert_int_equal(listed, world->awake_count);
    }
}

static void a_snapshot_restores_who_is_awake(void **state) {
    World *straight = load_large(*state), *rolled = world_new(straight->map, straight->difficulty);
    RandomInput right = {.random = {1}}, wrong = {.random = {2}};
    for (int round = 0; round < 12; round++) {
        if (round % 2) place_anywhere(rolled, &wrong.random);
        play(rolled, &wrong, 60);
        if (round % 3 == 0) place_anywhere(straight, &right.random);
        world_copy(rolled, straight);
        RandomInput same = right;
        play(straight, &right, 60);
        play(rolled, &same, 60);
        assert_int_equal(world_hash(rolled), world_hash(straight));
        assert_true(straight->awake_count < straight->enemy_count);
    }
    world_free(rolled);
}

static void a_door_does_not_close_on_a_sleeper(void **state) {
    char rows[3 * 131 + 1];
    for (int i = 0; i < 3 * 131; i++)
        rows[i] = (char)(i % 131 == 130 ? '\n' : i > 131 && i < 131 + 129 ? '0' : '1');
    rows[3 * 131] = '\0';
    rows[131 + 1] = 'E', rows[131 + 120] = 'D', rows[131 + 121] = '>';
    World *world = game_build(*state, rows);
    door_open(world, (Cell){120, 1});
    world->enemies[0].position.x = 121.1f;
    game_hold(*state, STAND, 2 * DOOR_OPEN_TICKS);
    assert_true(world->enemies[0].position.x == 121.1f && world->doors[0].opening);
    game_place(*state, 50.5f, 1.5f, EAST);
    game_hold(*state, STAND, SECONDS(2));
    assert_true(world->enemies[0].position.x > 122);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_box_gives_each_enemy_in_it_once),
        GAME_TEST(those_near_any_player_are_awake_in_order),
        GAME_TEST(a_snapshot_restores_who_is_awake),
        GAME_TEST(a_door_does_not_close_on_a_sleeper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
