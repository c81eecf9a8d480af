// Random input, and a check that nobody is where they cannot be. The check works from the map, the doors and
// the secret walls, not from the game's own terrain.
#pragma once

#include "game/world.h"

typedef struct {
    Random random;
    Command command;
} Monkey;

// Any bits at all, each held for a while so that it gets somewhere.
Command monkey_command(Monkey *monkey);
// What is wrong with the world after a tick, or NULL.
const char *monkey_inspect(const World *world);
