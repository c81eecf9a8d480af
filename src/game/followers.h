// What cannot be done again must leave no friend behind. Those whom a teleport, a door that shuts or a floor
// that moves has cut off are brought to the player who set it off.
#pragma once

#include "game/world.h"

// After the tile has answered a tag.
void followers_note(World *world, const Tile *tile, bool has_changed);
void followers_tick(World *world);
