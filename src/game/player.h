// The player's part of a tick: turning, walking and using things.
#pragma once

#include "game/world.h"

#define USE_REACH 1.5f

enum { INVULNERABLE_TICKS = 20 };

void player_start(Player *player, const Map *map);
// As world_place_player.
bool player_place(const World *world, Player *player, Vec2 position, Angle angle);
// Turning, walking and using, without items or weapons.
void player_move_and_use(World *world, Player *player, Command command);
void player_tick(World *world, Player *player, Command command);
// The easier mode halves the damage. For INVULNERABLE_TICKS after a hit nothing else hurts.
void player_hurt(World *world, Player *player, Attack attack, int damage, Vec2 from);
// Ends the run at once, in either mode.
void player_catch(World *world, Player *player, const Enemy *catcher);
