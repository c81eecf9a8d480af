// Friends in one map: reviving the fallen, and bringing together those whom the map has parted.
#pragma once

#include "game/world.h"

enum { REVIVED_HEALTH = 50, RISEN_HEALTH = 30 };

// Beside a friend, or where the last one left.
void party_enter(World *world, Player *player);
// Of one who is down.
void party_revive_tick(World *world, Player *player);

// PROMPT_REVIVE, PROMPT_JOIN or none.
Prompt party_prompt(const World *world, const Player *player);
void party_join(World *world, Player *player, const Player *friend);

// The slots of those who have a way to this player on foot, of at most FLOOD_REACH steps.
unsigned party_within_walk(World *world, const Player *player);
// Brings to this player those of `slots` who have none.
void party_gather(World *world, const Player *player, unsigned slots);
