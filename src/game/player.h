// The player's part of a tick: turning, walking and using things.
#pragma once

#include "game/world.h"

#define USE_REACH 1.5f

enum { MERCY_TICKS = 20 };

void player_start(World *world);
// Turning, walking and using, without items or weapons.
void player_roam(World *world, Command command);
void player_tick(World *world, Command command);
// The easier mode halves the damage. For MERCY_TICKS after a wound nothing else hurts.
void player_hurt(World *world, Attack attack, int damage, Vec2 from);
// Ends the run at once, in either mode.
void player_catch(World *world, const Enemy *catcher);
