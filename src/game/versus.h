// Rivals in one map: where they come back, the score, the clock and the winner.
#pragma once

#include "game/world.h"

// At a start away from the others, and protected for a moment. One who was down has lost what they carried.
void versus_enter(World *world, Player *player);
void versus_move_to_start(World *world, Player *player);
// PROMPT_RESPAWN or none.
Prompt versus_prompt(const World *world, const Player *player);

// For one who has just fallen.
void versus_score(World *world, Player *fallen);
// The last part of a tick.
void versus_tick(World *world);
