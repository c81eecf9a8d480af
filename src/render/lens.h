// A camera's projection onto a frame. Pixels are square, and looking up or down only moves the horizon.
#pragma once

#include "render/column.h"
#include "render/renderer.h"

typedef struct {
    Vec2 eye, gaze, right;
    int width, height;
    float focal;   // how many pixels a cell takes at a distance of one
    float horizon; // a row
} Lens;

static inline Lens lens_new(const Camera *camera, int width, int height) {
    Lens lens = {
        .eye = camera->position, .gaze = angle_direction(camera->angle), .width = width, .height = height};
    lens.right = vec_right(lens.gaze);
    lens.focal = (float)width / 2 / tanf(camera->fov * (PI / 360));
    lens.horizon = (float)height / 2 + roundf(camera->pitch * lens.focal);
    return lens;
}

// The ray through a column. Its part along the gaze is 1, so distances along it have no fish-eye.
ALWAYS_INLINE Vec2 lens_ray(const Lens *lens, int x) {
    return vec_add(lens->gaze,
                   vec_scale(lens->right, ((float)(2 * x + 1 - lens->width)) * (0.5f / lens->focal)));
}

// Where a place shows across the screen, from its offset from the eye and that offset's part along the gaze.
ALWAYS_INLINE float lens_column(const Lens *lens, Vec2 offset, float depth) {
    return (float)lens->width / 2 + vec_dot(offset, lens->right) * lens->focal / depth;
}

// Where a wall stands on the screen; `nearness` is one over its distance.
ALWAYS_INLINE Extent lens_wall(const Lens *lens, float nearness) {
    float height = lens->focal * nearness;
    return (Extent){lens->horizon - height / 2, height};
}

// How far away the floor or ceiling is in a row.
ALWAYS_INLINE float lens_row_distance(const Lens *lens, int y) {
    return lens->focal / 2 / float_max(fabsf((float)y + 0.5f - lens->horizon), 0.5f);
}
