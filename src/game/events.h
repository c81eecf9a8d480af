// What a tick leaves behind: events for the screen and the speakers, and puffs.
#pragma once

#include "game/world.h"

// In a busy tick footsteps are dropped first, and a checkpoint or the end of the run never is.
void event_push(World *world, Event event);
// One with the built-in sound, which is no player's doing.
void event_add(World *world, EventKind kind, Vec2 position, int detail);
// One where the player is.
void event_add_of_player(World *world, EventKind kind, const Player *player, int detail, int subject);
// One with the sound of the tile in this cell.
void event_add_at_cell(World *world, EventKind kind, Cell cell);
void event_add_of_enemy(World *world, EventKind kind, const Enemy *enemy);
// One of an enemy that this player has hit.
void event_add_of_hit(World *world, EventKind kind, const Enemy *enemy, const Player *player);
void event_end_run(World *world, Outcome outcome, Vec2 position);

// One of smoke, which the caller may change.
Puff *puff_add(World *world, Vec2 position, float level);
void puffs_tick(World *world);
