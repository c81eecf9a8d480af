// Doors slide open when used, and close when used again or left alone, but never on anyone. One with a tag
// obeys only that. Only doors that are not shut cost time in a tick.
#pragma once

#include "game/world.h"

enum { DOOR_SLIDE_TICKS = 24, DOOR_OPEN_TICKS = 5 * TICKS_A_SECOND };

// What the player's use of the door in this cell would do, and doing it.
Prompt door_prompt(const World *world, const Player *player, Cell cell);
void door_use(World *world, const Player *player, Cell cell);
// Whatever its lock, unless it has a tag.
void door_open(World *world, Cell cell);

// The doors of a tile whose tag has changed it: they start to move, or are there at once.
void doors_answer(World *world, const Tile *tile);
void doors_snap(World *world, const Tile *tile);
// Whether they are all shut, or shutting for good.
bool doors_bar_the_way(const World *world, const Tile *tile);

void doors_tick(World *world);
// Keeps open the doors that this body is in. Every body calls it after its last move of a tick.
void doors_hold(World *world, Vec2 position, float radius);
