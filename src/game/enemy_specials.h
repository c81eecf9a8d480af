// The attacks with a long wind-up. Each follows the player at first and then holds its line, so a step aside
// avoids it: an aimed shot, which strikes at once at any distance, and a charge.
#pragma once

#include "game/world.h"

// The one that it could start now, if any.
Special special_ready(const World *world, const Player *player, const Enemy *enemy);
// Takes aim for the enemy's `special`, and returns how long its pose lasts.
Ticks special_begin(const World *world, const Player *player, Enemy *enemy);
// One tick of POSE_ATTACK.
void special_tick(World *world, const Player *player, Enemy *enemy);
