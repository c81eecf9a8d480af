// Items are taken by walking up to them. Health and ammunition stay where they are until they are needed.
#pragma once

#include "game/world.h"

enum { HEALTH_IN_PACK = 30, AMMO_IN_PACK = 5, AMMO_WITH_BELLOWS = 8 };

void items_collect(World *world, Player *player);
