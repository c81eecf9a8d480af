// The light on a floor or ceiling along one ray, for it and its near neighbours to use. It is looked up every
// few rows, and blended between.
#pragma once

#include "render/draw_context.h"

// Fills in the context's gains and hazes for these rows, and a few each side of them.
void plane_light(DrawContext *context, const TraceSpan *span, Vec2 ray, int from, int to);
