// Sparks fly from each enemy in view that was just hurt. They follow from the time of the hit, and keep no
// state.
#pragma once

#include "render/renderer_internal.h"

// Over the renderer's last picture, which `frame` may have enlarged.
void sparks_draw(const Renderer *renderer, const World *world, const View *view, Frame *frame);
