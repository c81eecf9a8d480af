// What an enemy knows of the player. It looks ten times a second, and takes a moment to be sure of what it
// sees. Hunters hear every noise; the others only shots.
#pragma once

#include "game/world.h"

void enemy_sense(World *world, Enemy *enemy);
// It learns where the player is now.
void enemy_give_chase(World *world, const Player *player, Enemy *enemy);
