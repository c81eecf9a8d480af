// Draws the slices of a wall or door.
#pragma once

#include "render/draw_context.h"

typedef struct {
    Vec2 ray;
    float distance;
    Extent extent;
    const Color *texels;
    int texel_count;
    Stretch stretch;
} Slice;

// Works out a slice for each column from `left` up to `right`, and notes its depth on the context.
void walls_plan(DrawContext *context, const Face *wall, Slice *slices, int left, int right);
void walls_draw(DrawContext *context, const Face *wall, const Slice *slice, Color *column);
