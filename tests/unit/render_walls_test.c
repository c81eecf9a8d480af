// The subject's mandatory picture, pixel by pixel.

#include "base/numbers.h"
#include "render/inspect.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>
#include <string.h>

#define FLOOR RGB(10, 20, 30)
#define CEILING RGB(40, 50, 60)
#define WALL RGB(0x10, 0x20, 0x30)
#define FOUR_KEYS "NO 0.xpm\nEA 1.xpm\nSO 2.xpm\nWE 3.xpm\nF 10,20,30\nC 40,50,60\n"
#define ROOM "11111\n10001\n10N01\n10001\n11111\n"

static Color quarter(int way, int index) {
    return RGB(100 + 40 * way, 100 + 40 * index, 7);
}

static void write_quartered_walls(void) {
    for (int way = 0; way < COMPASS_POINTS; way++) {
        char path[] = {(char)('0' + way), '.', 'x', 'p', 'm', '\0'};
        fixture_picture(path, 2, 2,
                        (Color[]){quarter(way, 0), quarter(way, 1), quarter(way, 2), quarter(way, 3)});
    }
}

static void each_wall_shows_its_own_texture_unmirrored(void **state) {
    RenderFixture *fixture = *state;
    write_quartered_walls();
    fixture_load(fixture, FOUR_KEYS ROOM);
    for (int look = 0; look < 2 * COMPASS_POINTS; look++) {
        int way = look % COMPASS_POINTS;
        fixture->view.classic = look < COMPASS_POINTS;
        fixture->view.camera.angle = angle_from_compass((Compass)way);
        fixture_draw(fixture, 120, 90);
        // The cell ahead is 1.5 away, so it is 60 / 1.5 pixels a side.
        assert_int_equal(fixture_pixel(fixture, 40, 25), quarter(way, 0));
        assert_int_equal(fixture_pixel(fixture, 79, 25), quarter(way, 1));
        assert_int_equal(fixture_pixel(fixture, 59, 64), quarter(way, 2));
        assert_int_equal(fixture_pixel(fixture, 60, 45), quarter(way, 3));
        assert_int_equal(fixture_pixel(fixture, 60, 24), CEILING);
        assert_int_equal(fixture_pixel(fixture, 60, 65), FLOOR);
    }
}

static void a_flat_wall_is_equally_high_in_every_column(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS ROOM);
    fixture_draw(fixture, 120, 90);
    assert_int_equal(fixture_count(fixture, WALL), 120 * 40);
    assert_int_equal(fixture_count(fixture, FLOOR), 120 * 25);
}

static void looking_up_lowers_the_horizon(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS ROOM);
    fixture->view.camera.pitch = 0.25f;
    fixture_draw(fixture, 120, 90);
    assert_int_equal(fixture_count(fixture, CEILING), 120 * (25 + 15));
    assert_int_equal(fixture_count(fixture, WALL), 120 * 40);
}

static void a_nose_against_the_wall_sees_its_middle(void **state) {
    RenderFixture *fixture = *state;
    write_quartered_walls();
    fixture_load(fixture, FOUR_KEYS SMALL_ROOM);
    const float gaps[] = {0.25f, 0.01f, 1e-6f, 0};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        fixture->view.camera.position.y = 1 + gaps[i];
        fixture_draw(fixture, 64, 48);
        for (int index = 0; index < 4; index++)
            assert_int_equal(fixture_count(fixture, quarter(NORTH, index)), 32 * 24);
    }
}

static void no_ray_slips_between_walls_that_meet_at_a_corner(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS "111111\n100001\n101001\n1N1001\n101111\n110001\n111111\n");
    fixture->view.camera = (Camera){{1.5f, 4.5f}, angle_from_degrees(135), .fov = 90};
    fixture_draw(fixture, 101, 101);
    // The corner is the farthest point, 0.707 away: 71 rows.
    for (int x = 0; x < 101; x++) assert_int_equal(fixture_pixel(fixture, x, 16), WALL);
    assert_int_equal(fixture_pixel(fixture, 50, 13), CEILING);
}

static void a_view_2000_cells_long_ends_on_its_wall(void **state) {
    RenderFixture *fixture = *state;
    enum { LENGTH = 2002, ROWS = 9 };
    static char text[sizeof SIX_KEYS + (LENGTH + 1) * ROWS];
    char *end = stpcpy(text, SIX_KEYS);
    for (int y = 0; y < ROWS; y++, *end++ = '\n')
        for (int x = 0; x < LENGTH; x++)
            *end++ = (char)(x == 1 && y == 4 ? 'E' : x % (LENGTH - 1) && y % (ROWS - 1) ? '0' : '1');
    fixture_load(fixture, text);
    fixture->view.camera.fov = 1;
    fixture_draw(fixture, 401, 41);
    RayReport report;
    inspect_ray(fixture->renderer, fixture->world, &fixture->view, 200, 401, &report);
    assert_float_equal(report.distance, 1999.5f, 0.01f);
    assert_int_equal(report.step_count, 2000);
    assert_float_equal(report.wall_height, 11.49f, 0.01f);
    assert_int_equal(fixture_pixel(fixture, 200, 15), WALL);
    assert_int_equal(fixture_pixel(fixture, 200, 14), CEILING);
}

static void a_window_of_any_shape_is_filled(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS ROOM);
    const int sides[] = {1, 2, 3, 5, 33, 700};
    for (int i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        int width = sides[i % COUNT_OF(sides)], height = sides[i / COUNT_OF(sides)];
        fixture_draw(fixture, width, height);
        assert_int_equal(fixture_count(fixture, WALL) + fixture_count(fixture, FLOOR) +
                             fixture_count(fixture, CEILING),
                         width * height);
        assert_in_range(fixture_count(fixture, FLOOR) - fixture_count(fixture, CEILING) + width, 0,
                        2 * width);
    }
}

static void the_inspector_shows_the_steps_of_a_ray(void **state) {
    RenderFixture *fixture = *state;
    write_quartered_walls();
    fixture_load(fixture, FOUR_KEYS ROOM);
    RayReport report;
    inspect_ray(fixture->renderer, fixture->world, &fixture->view, 2, 4, &report);
    assert_float_equal(report.direction.x, 0.25f, 1e-6f);
    assert_float_equal(report.deltas.x, 4, 1e-5f);
    assert_int_equal(report.step_count, 2);
    assert_true(cell_equal(report.steps[1].cell, (Cell){2, 0}));
    assert_float_equal(report.steps[1].sides.x, 2, 1e-5f);
    assert_float_equal(report.steps[1].sides.y, 1.5f, 1e-5f);
    assert_float_equal(report.hit.x, 2.875f, 1e-5f);
    assert_int_equal(report.texture_column, 1);
}

static void turning_upright_keeps_every_pixel(void **state) {
    Frame *frame = &((RenderFixture *)*state)->frame;
    enum { WIDTH = 135, HEIGHT = 23, PITCH = 140 };
    static Color rows[PITCH * HEIGHT];
    assert_true(frame_resize(frame, WIDTH, HEIGHT));
    for (int i = 0; i < WIDTH * HEIGHT; i++) frame->pixels[i] = RGBA(i / HEIGHT, i % HEIGHT, 9, 0);
    frame_upright(frame, rows, PITCH);
    for (int i = 0; i < PITCH * HEIGHT; i++)
        assert_int_equal(rows[i], i % PITCH < WIDTH ? RGB(i % PITCH, i / PITCH, 9) : 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(each_wall_shows_its_own_texture_unmirrored),
        RENDER_TEST(a_flat_wall_is_equally_high_in_every_column),
        RENDER_TEST(looking_up_lowers_the_horizon),
        RENDER_TEST(a_nose_against_the_wall_sees_its_middle),
        RENDER_TEST(no_ray_slips_between_walls_that_meet_at_a_corner),
        RENDER_TEST(a_view_2000_cells_long_ends_on_its_wall),
        RENDER_TEST(a_window_of_any_shape_is_filled),
        RENDER_TEST(the_inspector_shows_the_steps_of_a_ray),
        RENDER_TEST(turning_upright_keeps_every_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
