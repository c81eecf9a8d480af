// Friends in one map: entering beside one another, reviving the fallen, and what they carry on.
#pragma once

#include "game/save.h"

enum { REVIVED_HEALTH = 50, RISEN_HEALTH = 30 };

// Stands the player beside a friend, and protects them for a moment.
void party_join(World *world, Player *player, const Player *friend);
// The slots of those who have a way to this player on foot, of at most FLOOD_REACH steps.
unsigned party_within_walk(World *world, const Player *player);

// As save_loadout, with every weapon that a friend has, and the most health and rounds that any has.
Save party_loadout(const World *world, unsigned carry, Save entry);
// The same for a tick that has an EVENT_CHECKPOINT. All go on from where it was set off.
Save party_checkpoint(const World *world);
