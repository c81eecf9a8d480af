// Items, and what enemies drop, are taken by walking up to them. Health and ammunition stay where they are
// until they are needed. Friends share keys, weapons and ammunition; between rivals, items come back.
#pragma once

#include "game/world.h"

// From the middle of the item's cell to its corners.
#define ITEM_REACH 0.71f

enum { PICKUP_RETURN_TICKS = 15 * TICKS_A_SECOND };

// Adds a medal or a treasure to those that are taken.
void item_count_taken(World *world, const Tile *tile);
void items_collect(World *world, Player *player, float reach);

// Past PICKUP_LIMIT it adds none.
void pickup_add(World *world, Pickup pickup);
void pickups_tick(World *world);
