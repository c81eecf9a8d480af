// What is drawn about the middle of the view: the crosshair, and where wounds and sounds come from.
#pragma once

#include "hud/feedback.h"
#include "hud/layout.h"

void crosshair_draw(const Layout *layout);
// Arcs, of which up is ahead.
void crosshair_draw_indicators(const Layout *layout, const Feedback *feedback, const Camera *camera);
