// Checks that nobody is where they cannot be. It works from the map, the doors and the secret walls, not from
// the game's own terrain.
#pragma once

#include "game/world.h"

// What is wrong with the world after a tick, or NULL.
const char *invariants_check(const World *world);
