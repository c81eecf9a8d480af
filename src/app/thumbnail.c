#include "app/thumbnail.h"

#include "base/numbers.h"
#include "render/inspect.h"

#include <stdlib.h>

#define FOV 80.0f
#define FAR_ENOUGH 7.0f

enum { HEADINGS = 16, RAYS = 5 };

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
    View best = {
        .camera = {world->player.position, world->player.angle, .fov = FOV, .level = world->player.level},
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

Color *thumbnail_draw(const Map *map, int width, int height) {
    Frame frame = {0};
    Renderer *renderer = renderer_new();
    World *world = world_new(map, DIFFICULTY_NORMAL);
    bool ready = renderer && world && renderer_load(renderer, map) && frame_resize(&frame, width, height);
    Color *rows = ready ? malloc(sizeof(Color) * (size_t)width * (size_t)height) : NULL;
    if (rows) {
        View view = best_view(renderer, world);
        renderer_draw(renderer, world, &view, &frame);
        frame_upright(&frame, rows, width);
    }
    frame_free(&frame);
    world_free(world);
    renderer_free(renderer);
    return rows;
}
