// Items, and what enemies drop, are taken by walking up to them. Health and ammunition stay where they are
// until they are needed.
#pragma once

#include "game/world.h"

// From the middle of the item's cell to its corners.
#define ITEM_REACH 0.71f

// Adds a medal or a treasure to those that are taken.
void item_count_taken(World *world, const Tile *tile);
void items_collect(World *world, Player *player, float reach);
