// How enemies fight. Every attack winds up in plain sight before it lands, so that it can be avoided.
#pragma once

#include "game/world.h"

// One tick of a chase: closing in, keeping its distance, or starting an attack.
void enemy_fight(World *world, Enemy *enemy);
// One tick of POSE_ATTACK.
void enemy_attack_tick(World *world, Enemy *enemy);
// Each third of its health that a boss loses starts a new phase.
void boss_take_wound(World *world, Enemy *boss);
