// A row of the player's weapons, each with its number key and ammunition.
#pragma once

#include "hud/layout.h"

// At the top of the column, if there are several. Returns where the next panel would begin.
float weapon_strip_draw(const Layout *layout, Box column);
