#include "app/thumbnail.h"

#include "base/numbers.h"
#include "render/inspect.h"
#include "replay/replay.h"

#include <stdlib.h>

#define FOV 80.0f
#define FAR_ENOUGH 7.0f

enum { HEADINGS = 16, RAYS = 5, PATH_SAMPLES = 48, TRIAL_WIDTH = 64, TRIAL_HEIGHT = 36 };

static float openness(const Renderer *renderer, const World *world, const View *view) {
    float sum = 0;
    for (int x = 0; x < RAYS; x++) {
        RayReport ray;
        inspect_ray(renderer, world, view, x, RAYS, &ray);
        sum += float_min(ray.distance, FAR_ENOUGH);
    }
    return sum;
}

// The author's own heading wins unless another is clearly better.
static View best_view(const Renderer *renderer, const World *world) {
    View best = {.camera = {world_viewer(world)->position, world_viewer(world)->angle, .fov = FOV,
                            .level = world_viewer(world)->level},
                 .blend = 1};
    float most = openness(renderer, world, &best) * 1.3f;
    View view = best;
    for (int i = 1; i < HEADINGS; i++) {
        view.camera.angle += ANGLE_TURN / HEADINGS;
        float open = openness(renderer, world, &view);
        if (open <= most) continue;
        most = open;
        best = view;
    }
    return best;
}

// Frees the frame.
static Color *take_rows(Frame *frame) {
    Color *rows = malloc(sizeof(Color) * (size_t)frame->width * (size_t)frame->height);
    if (rows) frame_upright(frame, rows, frame->width);
    frame_free(frame);
    return rows;
}

static Color *draw_map(Renderer *renderer, const Map *map, int width, int height) {
    Frame frame = {0};
    World *world = world_new(map, DIFFICULTY_NORMAL);
    bool ready = renderer && world && renderer_load(renderer, map) && frame_resize(&frame, width, height);
    if (ready) {
        View view = best_view(renderer, world);
        renderer_draw(renderer, world, &view, &frame);
    }
    world_free(world);
    return ready ? take_rows(&frame) : NULL;
}

Color *thumbnail_draw(App *app, const Map *map, int width, int height) {
    if (app->loaded) {
        Renderer *renderer = renderer_new();
        Color *rows = draw_map(renderer, map, width, height);
        renderer_free(renderer);
        return rows;
    }
    if (!app->renderer) app->renderer = renderer_new();
    if (app->renderer) renderer_discard_source_pixels(app->renderer, NULL);
    return draw_map(app->renderer, map, width, height);
}

// How much neighbouring pixels of a small picture differ, which is little in the dark and at a near wall.
static float detail(const Frame *frame) {
    int sum = 0;
    for (const Color *at = frame->pixels + 1; at < frame->pixels + frame->width * frame->height; at++)
        sum += abs(color_red(*at) - color_red(at[-1])) + abs(color_green(*at) - color_green(at[-1]));
    return (float)sum;
}

static View best_view_of_run(Renderer *renderer, Run *run, Frame *trial) {
    const World *world = run->world;
    View best = best_view(renderer, world), view = best;
    if (!run_finish_recording(run) || !run->recording.path) return best;
    float most = 0;
    for (int i = 0; i < PATH_SAMPLES; i++) {
        float tick = (float)run->recording.ticks * (float)i / PATH_SAMPLES;
        GhostPlace place = replay_ghost(&run->recording, tick);
        view.camera = (Camera){place.position, place.angle, .fov = FOV,
                               .level = replay_ghost_level(&run->recording, &world->terrain, tick)};
        renderer_draw(renderer, world, &view, trial);
        float merit = openness(renderer, world, &view) * detail(trial);
        if (merit <= most) continue;
        most = merit;
        best = view;
    }
    return best;
}

Color *thumbnail_draw_run(Renderer *renderer, Run *run, int width, int height) {
    Frame frame = {0};
    if (!frame_resize(&frame, TRIAL_WIDTH, TRIAL_HEIGHT)) return NULL;
    View view = best_view_of_run(renderer, run, &frame);
    view.calm = true;
    if (!frame_resize(&frame, width, height)) {
        frame_free(&frame);
        return NULL;
    }
    renderer_draw(renderer, run->world, &view, &frame);
    return take_rows(&frame);
}
