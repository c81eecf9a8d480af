// The subject's mandatory picture, pixel by pixel.

#include "base/numbers.h"
#include "render/inspect.h"
#include "unit/support/studio.h"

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
        studio_picture(path, 2, 2,
                       (Color[]){quarter(way, 0), quarter(way, 1), quarter(way, 2), quarter(way, 3)});
    }
}

static void each_wall_shows_its_own_texture_unmirrored(void **state) {
    Studio *studio = *state;
    write_quartered_walls();
    studio_load(studio, FOUR_KEYS ROOM);
    for (int look = 0; look < 2 * COMPASS_POINTS; look++) {
        int way = look % COMPASS_POINTS;
        studio->view.classic = look < COMPASS_POINTS;
        studio->view.camera.angle = angle_from_compass((Compass)way);
        studio_draw(studio, 120, 90);
        // The cell ahead is 1.5 away, so it is 60 / 1.5 pixels a side.
        assert_int_equal(studio_pixel(studio, 40, 25), quarter(way, 0));
        assert_int_equal(studio_pixel(studio, 79, 25), quarter(way, 1));
        assert_int_equal(studio_pixel(studio, 59, 64), quarter(way, 2));
        assert_int_equal(studio_pixel(studio, 60, 45), quarter(way, 3));
        assert_int_equal(studio_pixel(studio, 60, 24), CEILING);
        assert_int_equal(studio_pixel(studio, 60, 65), FLOOR);
    }
}

static void a_flat_wall_is_equally_high_in_every_column(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS ROOM);
    studio_draw(studio, 120, 90);
    assert_int_equal(studio_count(studio, WALL), 120 * 40);
    assert_int_equal(studio_count(studio, FLOOR), 120 * 25);
}

static void looking_up_lowers_the_horizon(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS ROOM);
    studio->view.camera.pitch = 0.25f;
    studio_draw(studio, 120, 90);
    assert_int_equal(studio_count(studio, CEILING), 120 * (25 + 15));
    assert_int_equal(studio_count(studio, WALL), 120 * 40);
}

static void a_nose_against_the_wall_sees_its_middle(void **state) {
    Studio *studio = *state;
    write_quartered_walls();
    studio_load(studio, FOUR_KEYS SMALL_ROOM);
    const float gaps[] = {0.25f, 0.01f, 1e-6f, 0};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        studio->view.camera.position.y = 1 + gaps[i];
        studio_draw(studio, 64, 48);
        for (int index = 0; index < 4; index++)
            assert_int_equal(studio_count(studio, quarter(NORTH, index)), 32 * 24);
    }
}

static void no_ray_slips_between_walls_that_meet_at_a_corner(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS "111111\n100001\n101001\n1N1001\n101111\n110001\n111111\n");
    studio->view.camera = (Camera){{1.5f, 4.5f}, angle_from_degrees(135), 0, 90};
    studio_draw(studio, 101, 101);
    // The corner is the farthest point, 0.707 away: 71 rows.
    for (int x = 0; x < 101; x++) assert_int_equal(studio_pixel(studio, x, 16), WALL);
    assert_int_equal(studio_pixel(studio, 50, 13), CEILING);
}

static void a_view_2000_cells_long_ends_on_its_wall(void **state) {
    Studio *studio = *state;
    enum { LENGTH = 2002, ROWS = 9 };
    static char text[sizeof SIX_KEYS + (LENGTH + 1) * ROWS];
    char *end = stpcpy(text, SIX_KEYS);
    for (int y = 0; y < ROWS; y++, *end++ = '\n')
        for (int x = 0; x < LENGTH; x++)
            *end++ = (char)(x == 1 && y == 4 ? 'E' : x % (LENGTH - 1) && y % (ROWS - 1) ? '0' : '1');
    studio_load(studio, text);
    studio->view.camera.fov = 1;
    studio_draw(studio, 401, 41);
    RayReport report;
    inspect_ray(studio->renderer, studio->world, &studio->view, 200, 401, &report);
    assert_float_equal(report.distance, 1999.5f, 0.01f);
    assert_int_equal(report.step_count, 2000);
    assert_float_equal(report.wall_height, 11.49f, 0.01f);
    assert_int_equal(studio_pixel(studio, 200, 15), WALL);
    assert_int_equal(studio_pixel(studio, 200, 14), CEILING);
}

static void a_window_of_any_shape_is_filled(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS ROOM);
    const int sides[] = {1, 2, 3, 5, 33, 700};
    for (int i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        int width = sides[i % COUNT_OF(sides)], height = sides[i / COUNT_OF(sides)];
        studio_draw(studio, width, height);
        assert_int_equal(studio_count(studio, WALL) + studio_count(studio, FLOOR) +
                             studio_count(studio, CEILING),
                         width * height);
        assert_in_range(studio_count(studio, FLOOR) - studio_count(studio, CEILING) + width, 0, 2 * width);
    }
}

static void the_inspector_shows_the_steps_of_a_ray(void **state) {
    Studio *studio = *state;
    write_quartered_walls();
    studio_load(studio, FOUR_KEYS ROOM);
    RayReport report;
    inspect_ray(studio->renderer, studio->world, &studio->view, 2, 4, &report);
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
    Frame *frame = &((Studio *)*state)->frame;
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
        STUDIO_TEST(each_wall_shows_its_own_texture_unmirrored),
        STUDIO_TEST(a_flat_wall_is_equally_high_in_every_column),
        STUDIO_TEST(looking_up_lowers_the_horizon),
        STUDIO_TEST(a_nose_against_the_wall_sees_its_middle),
        STUDIO_TEST(no_ray_slips_between_walls_that_meet_at_a_corner),
        STUDIO_TEST(a_view_2000_cells_long_ends_on_its_wall),
        STUDIO_TEST(a_window_of_any_shape_is_filled),
        STUDIO_TEST(the_inspector_shows_the_steps_of_a_ray),
        STUDIO_TEST(turning_upright_keeps_every_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
