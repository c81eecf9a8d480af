// Seeded properties of the rules on random maps with relief. game_snapshot_test.c rolls such maps back.
#include "game/doors.h"
#include "game/enemies.h"
#include "game/sight.h"
#include "game/weapons.h"
#include "unit/support/game_fixture.h"
#include "unit/support/invariants.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_input.h"

enum { SEEDS = 40 };

static World *load_seed(GameFixture *game, uint32_t seed) {
    Arena arena = {0};
    World *world = game_load(game, random_heights_map(&arena, seed));
    arena_free(&arena);
    assert_true(world->map->has_relief);
    return world;
}

static Vec2 random_position(Random *random, const Map *map) {
    float x = random_unit(random) * (float)map->width;
    return (Vec2){x, random_unit(random) * (float)map->height};
}

static void nobody_is_inside_a_floor_or_roof_or_climbs_more_than_a_step(void **state) {
    int climbs = 0, falls = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        World *world = load_seed(*state, seed);
        Player *player = &world->players[0];
        RandomInput input = {.random = {seed}};
        for (int tick = 1; tick <= 1000; tick++) {
            if (tick % 125 == 0) world_place_player(world, random_position(&input.random, world->map), 0);
            weapons_load(world->map, player, ~0u, 1);
            player->health = PLAYER_HEALTH;
            world->outcome = OUTCOME_PLAYING;
            world_tick(world, random_input_next(&input));
            const char *fault = invariants_check(world);
            if (fault) fail_msg("seed %u, tick %d: %s", seed, tick, fault);
            float eye = player_view_level(player, 1) + EYE_HEIGHT;
            Heights heights = terrain_heights(&world->terrain, cell_of(player->position));
            assert_true(eye > heights.floor && eye < heights.roof);
            climbs += player->level > player->previous_level;
            falls += player->fall_speed > 0;
        }
    }
    assert_true(climbs > 50 && falls > 50);
}

// By small steps through the map's own heights. It knows no panes or secret walls.
static bool meets_solid(const Map *map, Point from, Point to) {
    enum { SAMPLES = 211 }; // a prime, so that none falls exactly on a corner
    for (int i = 1; i < SAMPLES; i++) {
        float along = (float)i / SAMPLES, level = float_mix(from.level, to.level, along);
        CellHeights heights = map_heights(map, cell_of(vec_mix(from.position, to.position, along)));
        if (level < height_in_cells(heights.floor) - 0.001f ||
            (heights_have_roof(heights) && level > height_in_cells(heights.roof) + 0.001f &&
             level < height_in_cells(heights.top) - 0.001f))
            return true;
    }
    return false;
}

static void sight_is_symmetric_and_never_passes_through_anything_solid(void **state) {
    int seen = 0, hidden = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        World *world = load_seed(*state, seed);
        Random random = {seed};
        for (int i = 0; i < 300; i++) {
            Point ends[2];
            for (int end = 0; end < 2; end++) {
                Vec2 position = random_position(&random, world->map);
                // Lines between middles pass exactly through corners and along edges.
                world_place_player(world, i % 2 ? cell_middle(cell_of(position)) : position, 0);
                ends[end] = player_eye(&world->players[0]);
            }
            bool sees = sight_is_clear(world, ends[0], ends[1], STOPS_SIGHT);
            assert_int_equal(sight_is_clear(world, ends[1], ends[0], STOPS_SIGHT), sees);
            if (i % 2 == 0 && sees) assert_false(meets_solid(world->map, ends[0], ends[1]));
            seen += sees;
            hidden += !sees;
        }
    }
    assert_true(seen > 1000 && hidden > 1000);
}

static void an_enemy_that_has_a_route_arrives(void **state) {
    int arrivals = 0;
    // These maps have steps that wind round a corner, and drops that begin at one.
    for (uint32_t seed = 30; seed < 150; seed++) {
        World *world = load_seed(*state, seed);
        Random random = {seed};
        for (int i = 0; i < world->enemy_count; i++) {
            Enemy *enemy = &world->enemies[i];
            world_place_player(world, random_position(&random, world->map), 0);
            Cell goal = player_cell(world, &world->players[0]), from = enemy_cell(world, enemy);
            flood_clear(world->paths);
            route_search(world->paths, &world->terrain, from, goal);
            if (terrain_at(&world->terrain, goal) ||
                !route_plan(&(Route){0}, world->paths, &world->terrain, from, goal))
                continue;
            // It alone is awake, and the player is where it cannot see them.
            world->players[0].level = -100;
            world->awake[0] = enemy;
            world->awake_count = 1;
            enemy->waypoint = goal;
            for (int tick = 0; !cell_equal(enemy_cell(world, enemy), goal); tick++) {
                if (tick > SECONDS(70))
                    fail_msg("seed %u: enemy %d is stuck at %g,%g", seed, i, enemy->position.x,
                             enemy->position.y);
                enemy->ai = AI_RETURN;
                world->tick++;
                doors_tick(world);
                enemies_tick(world);
            }
            assert_true(cell_equal(enemy->waypoint, goal));
            arrivals++;
        }
    }
    assert_true(arrivals > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(nobody_is_inside_a_floor_or_roof_or_climbs_more_than_a_step),
        GAME_TEST(sight_is_symmetric_and_never_passes_through_anything_solid),
        GAME_TEST(an_enemy_that_has_a_route_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
