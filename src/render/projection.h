// A camera's projection onto a frame. Pixels are square, and looking up or down only moves the horizon.
#pragma once

#include "raster/column.h"
#include "render/renderer.h"

typedef struct {
    Vec2 eye, forward, right;
    int width, height;
    float focal;   // how many pixels a cell takes at a distance of one
    float horizon; // a row
} Projection;

static inline Projection projection_new(const Camera *camera, int width, int height) {
    Projection projection = {
        .eye = camera->position, .forward = angle_direction(camera->angle), .width = width, .height = height};
    projection.right = vec_right(projection.forward);
    projection.focal = (float)width / 2 / tanf(camera->fov * (PI / 360));
    projection.horizon = (float)height / 2 + roundf(camera->pitch * projection.focal);
    return projection;
}

// The ray through a column. Its part along the view direction is 1, so distances along it have no fish-eye.
ALWAYS_INLINE Vec2 projection_ray(const Projection *projection, int x) {
    return vec_add(
        projection->forward,
        vec_scale(projection->right, ((float)(2 * x + 1 - projection->width)) * (0.5f / projection->focal)));
}

// Where a place shows across the screen, from its offset from the eye and that offset's part along the view
// direction.
ALWAYS_INLINE float projection_column(const Projection *projection, Vec2 offset, float depth) {
    return (float)projection->width / 2 + vec_dot(offset, projection->right) * projection->focal / depth;
}

// Where something that is this high above the eye shows down the screen.
ALWAYS_INLINE float projection_row(const Projection *projection, float height, float inverse_distance) {
    return projection->horizon - height * (projection->focal * inverse_distance);
}

// Where a wall of one storey stands on the screen.
ALWAYS_INLINE Extent projection_wall(const Projection *projection, float inverse_distance) {
    float height = projection->focal * inverse_distance;
    return (Extent){projection->horizon - height / 2, height};
}

// How far away a plane is in a row, if it is half a cell above or below the eye.
ALWAYS_INLINE float projection_row_distance(const Projection *projection, int y) {
    return projection->focal / 2 / float_max(fabsf((float)y + 0.5f - projection->horizon), 0.5f);
}
