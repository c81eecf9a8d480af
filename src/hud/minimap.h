// The plan of what is explored, north up: a round one about the player, or the whole of it.
#pragma once

#include "hud/explored.h"
#include "hud/layout.h"

void minimap_draw_round(const Layout *layout, const View *view, const Explored *explored, Vec2 middle,
                        float radius);
// As large as fits beside, above or below what is `taken` of one corner.
void minimap_draw_whole(const Layout *layout, const View *view, const Explored *explored, Box taken);
