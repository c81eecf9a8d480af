// The benchmark's fairness. Its clock here is made up, so nothing is timed.
#include "bench/textbook.h"
#include "bench/timer.h"
#include "unit/support/render_fixture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double true_time;
static int frames_done;

static double millisecond_clock(void) {
    true_time += 0.0001;
    return floor(true_time);
}

static void take_a_tenth(void *context, int frame) {
    (void)context;
    assert_int_equal(frame, frames_done++);
    true_time += 0.1;
}

static void a_coarse_clock_times_several_frames_and_none_twice(void **state) {
    (void)state;
    Timer timer = timer_new(millisecond_clock);
    int next_frame = 0;
    for (int sample = 0; sample < 10; sample++)
        assert_float_equal(timer_sample(&timer, take_a_tenth, NULL, &next_frame), 0.1, 0.005);
    assert_int_equal(next_frame, frames_done);
    assert_in_range(frames_done, 390, 410);
}

static void padded_rows_and_coarse_light_give_much_the_same_picture(void **state) {
    enum { WIDTH = 96, HEIGHT = 64, PITCH = 112 };
    static Color exact[WIDTH * HEIGHT], padded[PITCH * HEIGHT];
    RenderFixture *fixture = *state;
    char map[2048] = SIX_KEYS "FT wall.xpm\nAMBIENT 100,150,200\n", *end = strchr(map, 0);
    for (int y = 0; y < 21; y++)
        end = stpcpy(end, y % 20 == 0 ? "111111111111111111111\n"
                          : y == 19   ? "1000000000N0000000001\n"
                                      : "100000000000000000001\n");
    fixture_load(fixture, map);
    textbook_draw(fixture->renderer, fixture->world, &fixture->view,
                  &(TextbookTarget){exact, WIDTH, HEIGHT, .pitch = WIDTH});
    textbook_draw(fixture->renderer, fixture->world, &fixture->view,
                  &(TextbookTarget){padded, WIDTH, HEIGHT, PITCH, .coarse_light = true});
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            assert_true(abs(color_blue(padded[y * PITCH + x]) - color_blue(exact[y * WIDTH + x])) <= 14);
        assert_int_equal(padded[y * PITCH + WIDTH], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coarse_clock_times_several_frames_and_none_twice),
        RENDER_TEST(padded_rows_and_coarse_light_give_much_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
