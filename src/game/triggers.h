// Causes fire tags, and what has such a tag answers (map/triggers.h). A tick makes one pass: first all that
// is due fires, then all answers. A relay fires in a later tick than it answers, so no loop can hang one.
// A firing carries along who set it off: a teleport takes them, and friends whom it cuts off come to them.
#pragma once

#include "game/world.h"

// The last step of world_new. Called again after `changed`, `moved` and the enemies' `dormant` and `pose`
// have been set from outside, it makes doors, explosives and hidden enemies agree with them at once.
void triggers_resume(World *world);
// Counts the causes of a new world.
void triggers_begin(World *world);
void triggers_tick(World *world);
// The slots of those who last set this tile off, and the first of them. Somebody must be present.
unsigned trigger_actors(World *world, const Tile *tile);
Player *trigger_actor(World *world, const Tile *tile);

// What the player's use of the switch, sign or character in this cell would do, and doing it.
Prompt trigger_prompt(const World *world, Cell cell);
void trigger_use(World *world, const Player *player, Cell cell);
// Each of these may be called for what is no cause.
void trigger_step(World *world, const Player *player, const Tile *tile);
void trigger_take(World *world, const Player *player, const Tile *tile);
void trigger_hit(World *world, const Enemy *enemy);
// For an enemy that gives chase or is hurt: the phases of a boss up to its present one have begun.
void trigger_phase(World *world, const Enemy *enemy);

bool switch_is_on(const World *world, Cell cell);
