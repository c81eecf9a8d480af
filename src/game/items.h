// Items are taken by walking up to them. Health and ammunition stay where they are until they are needed.
#pragma once

#include "game/world.h"

enum { HEALTH_IN_PACK = 30, AMMO_IN_PACK = 5, AMMO_WITH_BELLOWS = 8 };

// From the middle of the item's cell to its corners.
#define ITEM_REACH 0.71f

void items_collect(World *world, Player *player, float reach);
