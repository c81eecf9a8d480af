// The player's part of a tick: turning, walking and using things.
#pragma once

#include "game/world.h"

#define USE_REACH 1.5f

enum { INVULNERABLE_TICKS = 20 };

void player_start(const World *world, Player *player);
// As world_place_player.
bool player_place(const World *world, Player *player, Vec2 position, Angle angle);
// Turning, walking and using, without items or weapons.
void player_move_and_use(World *world, Player *player, Command command);
// Ends a tick's move: steps or falls toward a floor at this level.
void player_settle(Player *player, float floor);
void player_tick(World *world, Player *player, Command command);
// Whether this cell is an exit, and no more than a step above or below the player.
bool player_reaches_exit(const World *world, const Player *player, Cell cell);
// Of an exit in this cell.
bool exit_waits_for_tag(const World *world, Cell cell);
// The mode scales the damage. For INVULNERABLE_TICKS after a hit nothing else hurts.
void player_hurt(World *world, Player *player, Attack attack, int damage, Vec2 from);
// Ends the run at once, in any mode.
void player_catch(World *world, Player *player, const Enemy *catcher);
