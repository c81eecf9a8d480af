// The HUD that keeps its panels against the one that paints them in every frame.
#include "base/numbers.h"
#include "base/random.h"
#include "files/file.h"
#include "hud/hud.h"
#include "raster/overlay_cache.h"
#include "replay/recording.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// An overlay is rounded once more than each layer of paint is.
enum { ROUNDING = 4 };

// Returns how many pixels differ at all.
static int expect_alike(const Frame *a, const Frame *b) {
    int differing = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        Color first = a->pixels[i] & 0xffffff, second = b->pixels[i] & 0xffffff;
        differing += first != second;
        for (int shift = 0; first != second && shift < 24; shift += 8)
            assert_in_range(abs((int)(first >> shift & 255) - (int)(second >> shift & 255)), 0, ROUNDING);
    }
    return differing;
}

static void copy_frame(Frame *to, const Frame *from) {
    assert_true(frame_resize(to, from->width, from->height));
    memcpy(to->pixels, from->pixels, (size_t)(from->width * from->height) * sizeof(Color));
}

static Recording read_recording(const char *path) {
    Arena arena = {0};
    Span bytes;
    Recording recording;
    static Diagnostics diagnostics;
    assert_true(file_read(path, RECORDING_FILE_LIMIT, "a recording", &arena, &bytes, &diagnostics));
    assert_null(recording_decode(&recording, (const uint8_t *)bytes.at, (size_t)bytes.length));
    arena_free(&arena);
    return recording;
}

// The HUD is drawn in every eighth tick, over a view that is renewed less often.
static void compare_over_run(const char *map_path, const char *run_path) {
    LoadOptions loading = {.finder = finder_new(NULL, "."), .images = image_cache_new()};
    LoadedMap *loaded = map_load(map_path, &loading);
    Recording recording = read_recording(run_path);
    World *world = world_new(&loaded->map, DIFFICULTY_NORMAL);
    Renderer *renderer = renderer_new();
    assert_true(renderer_load(renderer, &loaded->map));
    Hud *cached = hud_new(world), *plain = hud_new(world);
    hud_disable_cache(plain);
    Frame scene = {0}, frames[2] = {0};
    int differing = 0;
    for (int tick = 0; tick < recording.ticks; tick++) {
        world_tick(world, recording.commands[tick]);
        hud_observe(cached, world);
        hud_observe(plain, world);
        if (tick % 8 != 0) continue;
        View view = {.camera = {world->players[0].position, world->players[0].angle, .fov = DEFAULT_FOV},
                     .blend = 1};
        if (tick % 256 == 0) {
            assert_true(frame_resize(&scene, 400, tick % 1024 ? 301 : 270));
            renderer_draw(renderer, world, &view, &scene);
        }
        HudOptions options = {.scale = 1,
                              .minimap = true,
                              .sound_cues = true,
                              .touch = tick % 600 > 500,
                              .use_key = tick % 64 < 32 ? "E" : "F",
                              .status = tick % 100 < 50 ? "1 ms" : "2 ms"};
        for (int i = 0; i < 2; i++) {
            copy_frame(&frames[i], &scene);
            hud_draw(i ? cached : plain, renderer, world, &view, &options, &frames[i]);
        }
        differing += expect_alike(&frames[0], &frames[1]);
    }
    assert_int_equal(world->outcome, OUTCOME_WON);
    assert_true(differing > 0); // else nothing was cached
    frame_free(&scene), frame_free(&frames[0]), frame_free(&frames[1]);
    hud_free(cached), hud_free(plain);
    renderer_free(renderer);
    world_free(world);
    recording_free(&recording);
    map_unload(loaded);
    image_cache_free(loading.images);
    finder_free(loading.finder);
}

static void the_cached_hud_is_the_painted_one_over_recorded_runs(void **state) {
    (void)state;
    compare_over_run("maps/campus-2.cub", "tests/replays/campus-2.cubrec");
    compare_over_run("maps/medina-5.cub", "tests/replays/medina-5.cubrec");
}

// They lie across the frame's edges, come and go, and together pass the cache's room.
static void random_overlays_are_drawn_as_they_are_painted(void **state) {
    (void)state;
    enum { BOXES = OVERLAY_LIMIT + 8, WIDTH = 301, HEIGHT = 203 };
    static OverlayCache cache;
    Random random = {1};
    Box boxes[BOXES];
    for (int i = 0; i < BOXES; i++) {
        float x = (float)(random_next(&random) % WIDTH), y = (float)(random_next(&random) % HEIGHT);
        float reach = (float)(random_next(&random) % 1500) / 10;
        boxes[i] = (Box){x - reach, y - reach / 2, x + reach, y + reach};
    }
    Frame cached = {0}, plain = {0};
    assert_true(frame_resize(&cached, WIDTH, HEIGHT));
    int painted = 0, kept = 0;
    for (int round = 0; round < 12; round++) {
        overlay_cache_sweep(&cache);
        for (int i = 0; i < BOXES; i++) {
            if (random_next(&random) % 8 == 0) continue;
            frame_fill(&cached, random_next(&random));
            copy_frame(&plain, &cached);
            Color color = RGBA(i * 6, 200, 90, 100 + i);
            paint_box(&plain, boxes[i], 20, color);
            if (overlay_begin(&cache, &cached, boxes[i], color)) {
                paint_box(&cached, boxes[i], 20, color);
                overlay_end(&cache, &cached);
                painted += round > 1;
            } else {
                kept++;
            }
            expect_alike(&cached, &plain);
        }
    }
    assert_true(painted > 20 && kept > 20);
    frame_free(&cached), frame_free(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cached_hud_is_the_painted_one_over_recorded_runs),
        cmocka_unit_test(random_overlays_are_drawn_as_they_are_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
