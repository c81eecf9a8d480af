// Seeded properties of random maps with relief whose causes and effects are wired at random.
#include "game/weapons.h"
#include "map/winnable/reach.h"
#include "unit/support/game_fixture.h"
#include "unit/support/invariants.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"

#include <stdlib.h>

enum { SEEDS = 40, TICKS = 1500 };

static World *load_seed(GameFixture *game, uint32_t seed) {
    Arena arena = {0};
    World *world = game_load(game, random_wired_map(&arena, seed));
    arena_free(&arena);
    return world;
}

static void tick_unharmed(World *world, Command command) {
    weapons_load(world->map, &world->players[0], ~0u, 1);
    world->players[0].health = PLAYER_HEALTH;
    world->outcome = OUTCOME_PLAYING;
    world_tick(world, command);
}

static void jump_anywhere(World *world, Random *random) {
    float x = random_unit(random) * (float)world->map->width;
    world_place_player(world, (Vec2){x, random_unit(random) * (float)world->map->height}, 0);
}

static void nobody_is_caught_inside_what_moves(void **state) {
    int counts[EVENT_KINDS] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        World *world = load_seed(*state, seed);
        RandomInput input = {.random = {seed}};
        for (int tick = 1; tick <= TICKS; tick++) {
            if (tick % 75 == 0) jump_anywhere(world, &input.random);
            tick_unharmed(world, random_input_next(&input));
            const char *fault = invariants_check(world);
            if (fault) fail_msg("seed %u, tick %d: %s", seed, tick, fault);
            for (int i = 0; i < world->event_count; i++) counts[world->events[i].kind]++;
        }
    }
    assert_true(counts[EVENT_FLOOR_MOVES] > 100 && counts[EVENT_TELEPORT] > 20 && counts[EVENT_LEVER] > 5);
}

static void a_snapshot_goes_on_as_its_original_does(void **state) {
    for (uint32_t seed = 0; seed < SEEDS / 2; seed++) {
        World *world = load_seed(*state, seed), *copy = world_new(world->map, world->difficulty);
        RandomInput input = {.random = {seed}}, other = {.random = {~seed}};
        for (int round = 0; round < 8; round++) {
            jump_anywhere(world, &input.random);
            jump_anywhere(copy, &other.random);
            for (int tick = 0; tick < 60; tick++) tick_unharmed(copy, random_input_next(&other));
            world_copy(copy, world);
            for (int tick = 0; tick < 60; tick++) {
                Command command = random_input_next(&input);
                tick_unharmed(world, command);
                tick_unharmed(copy, command);
            }
            assert_true(world_hash(copy) == world_hash(world));
        }
        world_free(copy);
    }
}

// So `unwinnable` is never said of a level that can be won.
static void a_player_never_gets_or_fires_what_is_thought_out_of_reach(void **state) {
    Reach *reach = malloc(sizeof *reach);
    int left_out = 0;
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        World *world = load_seed(*state, seed);
        const Map *map = world->map;
        assert_true(reach_find(reach, map, true, false));
        RandomInput input = {.random = {seed}};
        for (int tick = 1; tick <= TICKS; tick++) {
            tick_unharmed(world, random_input_next(&input));
            Cell cell = player_cell(world, &world->players[0]);
            // A solid decoration is round, so one can stand in a corner of its cell.
            if (world->players[0].fall_speed == 0 && !map_tile(map, cell)->solid &&
                !reach_has(reach, cell, BY_FOOT))
                fail_msg("seed %u, tick %d: at %d,%d", seed, tick, cell.x, cell.y);
        }
        for (int i = 0; i < map->tile_count; i++) {
            if (world->triggers.tiles[i].has_roused && !reach->changed[i])
                fail_msg("seed %u: `%s` has answered", seed, map->tiles[i].symbol);
            if (map->tiles[i].kind == TILE_FLOOR) left_out += reach->cells[i] - reach->reached[BY_FOOT][i];
        }
        reach_free(reach);
    }
    free(reach);
    assert_true(left_out > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(nobody_is_caught_inside_what_moves),
        GAME_TEST(a_snapshot_goes_on_as_its_original_does),
        GAME_TEST(a_player_never_gets_or_fires_what_is_thought_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
