// Automatic resolution, on made-up machines.
#include "app/resolution.h"
#include "base/random.h"
#include "hud/hud.h"
#include "raster/enlarge.h"
#include "unit/support/sandbox.h"

#include <math.h>
#include <string.h>

// Milliseconds for a frame at full size: those that the game can time, those on the GPU that it cannot, and
// the screen's own period.
typedef struct {
    float drawing, unseen, refresh;
} Machine;

#define HZ_60 (1000.0f / 60)

static float scale_of(const Resolution *resolution) {
    return resolution_scale(resolution, 1920, 1080);
}

// Returns how often the size changed.
static int play(Resolution *resolution, Machine machine, float seconds) {
    int changes = 0;
    while (seconds > 0) {
        float scale = scale_of(resolution), area = scale * scale;
        float refreshes = ceilf((machine.drawing + machine.unseen) * area / machine.refresh);
        float interval = refreshes * machine.refresh / 1000;
        resolution_observe(resolution, interval, machine.drawing * area / 1000);
        changes += scale_of(resolution) != scale;
        seconds -= interval;
    }
    return changes;
}

static void a_fast_machine_keeps_every_pixel_even_through_a_stall(void **state) {
    (void)state;
    Resolution resolution = {0};
    for (int i = 0; i < 10; i++) {
        assert_int_equal(play(&resolution, (Machine){3, 2, HZ_60}, 2), 0);
        resolution_observe(&resolution, 0.8f, 0.003f);
    }
    assert_float_equal(scale_of(&resolution), 1, 0);
}

static void it_drops_stays_and_comes_back(void **state) {
    (void)state;
    Resolution resolution = {0};
    play(&resolution, (Machine){30, 0, HZ_60}, 3);
    assert_float_equal(scale_of(&resolution), 0.7f, 0);
    assert_int_equal(play(&resolution, (Machine){30, 0, HZ_60}, 300), 0);
    play(&resolution, (Machine){5, 0, HZ_60}, 10);
    assert_float_equal(scale_of(&resolution), 1, 0);
}

static void a_slow_gpu_is_tried_ever_more_rarely(void **state) {
    (void)state;
    Resolution resolution = {0};
    Machine machine = {2, 28, HZ_60};
    play(&resolution, machine, 90);
    assert_in_range(play(&resolution, machine, 600), 0, 2);
    assert_float_equal(scale_of(&resolution), 0.7f, 0);
}

static void a_screen_held_at_30_hz_keeps_every_pixel(void **state) {
    (void)state;
    Resolution resolution = {0};
    Machine machine = {3, 2, 2 * HZ_60};
    play(&resolution, machine, 5);
    assert_int_equal(play(&resolution, machine, 100), 0);
    assert_float_equal(scale_of(&resolution), 1, 0);
}

static void a_delay_from_elsewhere_never_makes_the_picture_coarse(void **state) {
    (void)state;
    Resolution resolution = {0};
    Random random = {1};
    for (int frame = 0; frame < 10000; frame++) {
        resolution_observe(&resolution, 0.016f + random_unit(&random) * (float)(frame % 700) / 9000, 0.001f);
        assert_true(scale_of(&resolution) >= 0.7f);
    }
}

static void a_dense_screen_starts_lower_and_a_small_window_stays_legible(void **state) {
    (void)state;
    assert_float_equal(resolution_scale(&(Resolution){0}, 5120, 2880), 0.5f, 0.001f);
    assert_float_equal(resolution_scale(&(Resolution){.step = 4}, 1280, 720), 0.5f, 0.001f);
    assert_float_equal(resolution_scale(&(Resolution){.step = 4}, 320, 200), 1, 0);
}

static void the_hud_has_a_pixel_to_a_point_at_a_quarter_of_any_screen(void **state) {
    (void)state;
    static const struct {
        int width, height;
        float density;
    } SCREENS[] = {{1280, 720, 1}, {1920, 1080, 1}, {2880, 1800, 2}, {1170, 2532, 3}, {1334, 750, 2}};
    for (size_t i = 0; i < sizeof SCREENS / sizeof *SCREENS; i++) {
        int width = SCREENS[i].width, height = SCREENS[i].height;
        float density = SCREENS[i].density, scale = resolution_hud_scale(0.25f, width, height, density);
        assert_float_equal(
            hud_point_size((int)((float)width * scale), (int)((float)height * scale), density * scale), 1,
            0.01f);
        assert_float_equal(resolution_hud_scale(0.5f, width, height, density), 0.5f, 0);
    }
}

static void an_enlarged_frame_has_blocks_or_ramps(void **state) {
    (void)state;
    Frame small = {0}, large = {0};
    assert_true(frame_resize(&small, 2, 2) && frame_resize(&large, 8, 8));
    memcpy(small.pixels, (Color[]){RGB(0, 0, 9), RGB(0, 160, 9), RGB(80, 0, 9), RGB(80, 160, 9)},
           4 * sizeof(Color));
    static const int EIGHTHS[2][8] = {{0, 0, 0, 0, 8, 8, 8, 8}, {0, 0, 1, 3, 5, 7, 8, 8}};
    for (int smooth = 0; smooth < 2; smooth++) {
        frame_enlarge(&small, &large, smooth);
        for (int i = 0; i < 64; i++)
            assert_int_equal(large.pixels[i],
                             RGB(10 * EIGHTHS[smooth][i / 8], 20 * EIGHTHS[smooth][i % 8], 9));
    }
    frame_free(&small);
    frame_free(&large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_keeps_every_pixel_even_through_a_stall),
        cmocka_unit_test(it_drops_stays_and_comes_back),
        cmocka_unit_test(a_slow_gpu_is_tried_ever_more_rarely),
        cmocka_unit_test(a_screen_held_at_30_hz_keeps_every_pixel),
        cmocka_unit_test(a_delay_from_elsewhere_never_makes_the_picture_coarse),
        cmocka_unit_test(a_dense_screen_starts_lower_and_a_small_window_stays_legible),
        cmocka_unit_test(the_hud_has_a_pixel_to_a_point_at_a_quarter_of_any_screen),
        cmocka_unit_test(an_enlarged_frame_has_blocks_or_ramps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
