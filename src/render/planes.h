// Draws floors and ceilings.
#pragma once

#include "render/batch.h"
#include "render/draw_context.h"

// Call once a frame, first.
void planes_prepare(DrawContext *context);
void planes_draw(DrawContext *context, const TraceSpan *span, const Batch *batch);

// A wall that a glossy floor may show.
typedef struct {
    float height;             // of the floor that it stands on
    int feet[BATCH_LIMIT];    // its first row
    int lengths[BATCH_LIMIT]; // of the image
} Mirror;

// From the span that has just been drawn.
void mirror_set(Mirror *mirror, const DrawContext *context, const TraceSpan *wall, const Batch *batch);
// Adds to rows of floor the mirror image of the wall that is already drawn above them.
void planes_reflect(const DrawContext *context, const Mirror *mirror, const Batch *batch);
