// Who is in a game of several, and who is on their feet. Both change only here, before and after the rest of
// a tick, so that all within it see the same players.
#pragma once

#include "game/world.h"

// Players enter and leave, and those who are down get up.
void roster_begin_tick(World *world, const TickInput *input);
// Those with no health left go down.
void roster_end_tick(World *world, const TickInput *input);
