// What must hold between a world's fields, beyond the range of each (world_fields.h), for the rules and the
// drawing to be safe in it. The rules keep all of it true, so only a world from outside needs the check.
#pragma once

#include "game/world.h"

// Also false when memory runs out.
bool world_is_consistent(const World *world);
