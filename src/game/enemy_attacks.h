// How enemies fight. Every attack winds up in plain sight before it lands, so that it can be avoided.
#pragma once

#include "game/world.h"

// One tick of a chase: closing in, keeping its distance, or starting an attack.
void enemy_fight(World *world, const Player *player, Enemy *enemy);
// One tick of POSE_ATTACK.
void enemy_attack_tick(World *world, Player *player, Enemy *enemy);
// Each third of its health that a boss loses starts a new phase.
void boss_update_phase(World *world, const Player *player, Enemy *boss);
