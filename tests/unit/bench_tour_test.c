// The benchmark's walk through a map.
#include "bench/tour.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>

static Tour tour;

static void plan(RenderFixture *fixture, const char *map) {
    fixture_load(fixture, map);
    assert_true(tour_plan(&tour, fixture->world));
}

static int easternmost(void) {
    int x = 0;
    for (int i = 0; i < tour.cell_count; i++)
        if (tour.cells[i].x > x) x = tour.cells[i].x;
    return x;
}

static void it_walks_through_a_locked_door_and_up_stairs_facing_ahead(void **state) {
    RenderFixture *fixture = *state;
    plan(fixture,
         SIX_KEYS "DEF R door lock=red\nDEF a floor level=0.25 roof=2\nDEF b floor level=0.5 roof=2\n"
                  "DEF c floor level=0.75 roof=2\nMAP\n"
                  "11111111111111111\n1E0000R0abcccccc1\n11111111111111111\n");
    World *world = fixture->world;
    Camera camera = {0};
    while (world->tick < tour.length) {
        tour_tick(&tour, world);
        camera = tour_camera(&tour, world->map, world->tick);
        assert_int_equal(camera.angle, ANGLE_QUARTER);
        // A shut door would have pushed the player aside.
        assert_float_equal(world->players[0].position.x, camera.position.x, 1e-4);
        float floor = height_in_cells(map_heights(world->map, cell_of(camera.position)).floor);
        assert_true(camera.level >= floor && camera.level <= floor + 0.125f);
    }
    assert_true(camera.position.x > 12);
    assert_float_equal(camera.level, 0.75, 0);
}

static void a_ledge_stops_it_and_a_drop_does_not(void **state) {
    plan(*state, SIX_KEYS "DEF a floor level=0.5 roof=2\nMAP\n1111111111111\n1E0aaaaaaaaa1\n1111111111111\n");
    assert_int_equal(easternmost(), 1);
    plan(*state, SIX_KEYS "DEF a floor level=-2 roof=1\nMAP\n1111111111111\n1E0aaaaaaaaa1\n1111111111111\n");
    assert_in_range(easternmost(), 8, 11);
}

static void it_comes_near_every_cell_of_every_room(void **state) {
    RenderFixture *fixture = *state;
    plan(fixture, SIX_KEYS "111111111111111111111\n100000000010000000001\n100000000010000000001\n"
                           "1000N0000000000000001\n100000000010000000001\n101111111111111111101\n"
                           "100000000010000000001\n100000000010000000001\n111111111111111111111\n");
    const Map *map = fixture->world->map;
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++)
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            bool is_near = tile_is_wall(map_tile(map, cell));
            for (int i = 0; i < tour.cell_count; i++)
                is_near |= abs(tour.cells[i].x - cell.x) + abs(tour.cells[i].y - cell.y) <= 3;
            assert_true(is_near);
        }
    for (Ticks tick = 0; tick <= tour.length; tick++)
        assert_false(tile_is_wall(map_tile(map, cell_of(tour_camera(&tour, map, tick).position))));
}

static void in_a_closet_it_turns_on_the_spot(void **state) {
    RenderFixture *fixture = *state;
    plan(fixture, SIX_KEYS "111\n1N1\n111\n");
    Camera camera = tour_camera(&tour, fixture->world->map, tour.length / 2);
    assert_float_equal(camera.position.x, 1.5, 0);
    assert_in_range(camera.angle, ANGLE_HALF - 100, ANGLE_HALF + 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(it_walks_through_a_locked_door_and_up_stairs_facing_ahead),
        RENDER_TEST(a_ledge_stops_it_and_a_drop_does_not),
        RENDER_TEST(it_comes_near_every_cell_of_every_room),
        RENDER_TEST(in_a_closet_it_turns_on_the_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
