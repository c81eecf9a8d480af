// What is drawn about the middle of the view: the crosshair, what a shot did, and where damage and sounds
// come from.
#pragma once

#include "hud/feedback.h"
#include "hud/layout.h"

void crosshair_draw(const Layout *layout, const Feedback *feedback, const View *view);
// Arcs, of which up is ahead. Damage also reddens the sides of the view, unless that is calm.
void crosshair_draw_indicators(const Layout *layout, const Feedback *feedback, const View *view);
