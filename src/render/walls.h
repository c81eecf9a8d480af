// Draws walls, doors, and the sides of steps and lintels.
#pragma once

#include "render/batch.h"
#include "render/draw_context.h"

// One picture's height of a face: from `top` down by `height`, of which the part above `foot` shows.
typedef struct {
    const Material *material;
    float top, height;
    float foot;
} Storey;

// The storey just below this height.
Storey face_storey(const RenderMap *render_map, const Face *face, float height);

void walls_draw(DrawContext *context, const Face *face, const Batch *batch);
// Whole columns of an unlit wall, one storey high, between the map's two colours.
void walls_draw_plain(DrawContext *context, const Face *face, int left, int right);
