// Floors that move: lifts, bridges and rising stairs. One carries whoever stands on it, and waits where it
// would crush them.
#pragma once

#include "game/world.h"

// Call it after everyone has moved.
void floor_tick(World *world, const Tile *tile);
// Whether it is at the end of its way to which its tag has sent it.
bool floor_has_arrived(const World *world, const Tile *tile);
