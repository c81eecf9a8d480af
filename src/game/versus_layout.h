// Lays out any map for a game against each other: starts, and the items that it lacks. They are spread over
// the part that is nearest to the map's start on foot, so that rivals meet, however large the map is.
#pragma once

#include "game/world.h"

void versus_lay_out(World *world);
