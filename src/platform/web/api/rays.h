// The rays of the picture on the screen, and the world that they cross, for the page that explains them.
#pragma once

#include "platform/web/api/reply.h"
#include "render/inspect.h"

typedef LIST(RayStep) RaySteps;

// One column's ray, with the inputs that give it, named as the tutorials name them.
typedef struct {
    int column, width;
    Vec2 position, gaze, plane;
    float fov, camera_x;
    Vec2 direction, deltas;
    RaySteps steps; // the first of `step_count`
    int step_count;
    Vec2 hit;
    float distance, wall_height;
    int texture_column, texture_width;
    bool ignores_heights; // which the map has
} Ray;

typedef LIST(TileKind) TileKindList;

// A part of the world as it stands now. Secret walls are floor in `kinds`, since they move.
typedef struct {
    TileKindList kinds;     // row by row
    PointList secret_walls; // their top left corners
} WorldArea;

// `across` runs from 0 at the picture's left edge to 1 at its right.
const Ray *web_ray(float across);
// Where so many rays end, from the left edge to the right.
PointList web_ray_ends(int count);
WorldArea web_world_area(Cell corner, int width, int height);
