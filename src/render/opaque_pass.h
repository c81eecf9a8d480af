// The first pass: every pixel of the frame, once, from walls, doors, floors, ceilings and sky.
// It leaves each column's depth and see-through panes on the context.
#pragma once

#include "render/draw_context.h"

void opaque_pass(DrawContext *context);
