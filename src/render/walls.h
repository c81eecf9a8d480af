// Draws the slices of a wall or door.
#pragma once

#include "render/stage.h"

typedef struct {
    Vec2 ray;
    float distance;
    Extent extent;
    const Color *texels;
    int texel_count;
    Stretch stretch;
} Slice;

// Works out a slice for each column from `left` up to `right`, and notes its depth on the stage.
void walls_plan(Stage *stage, const Face *wall, Slice *slices, int left, int right);
void walls_draw(Stage *stage, const Face *wall, const Slice *slice, Color *column);
