// What the player has: health, ammunition, medals, treasure and keys.
#pragma once

#include "hud/layout.h"

// Stacked from the bottom left corner, or from the top where a thumb would hide that. Returns the room that
// it takes, with that of the touch buttons above it.
Box inventory_draw(const Layout *layout, bool shows_health);
void inventory_draw_key(const Layout *layout, Vec2 middle, KeyColor key);
