// Targets and explosives. They are kept among the enemies, so that every weapon strikes them, and do nothing
// until then.
#pragma once

#include "game/world.h"

// A blast comes this long after the hit, so that one explosive sets off the next in turn.
enum { FUSE_TICKS = 6 };

// Hurts all in range and in the open, the more the nearer they are.
void prop_explode(World *world, const Enemy *prop);
// A solid one that is defeated no longer stands in the way. Any other enemy is left alone.
void prop_clear_away(World *world, const Enemy *prop);
