// A player's part of a tick: turning, walking and using things.
#pragma once

#include "game/world.h"

#define USE_REACH 1.5f

enum { INVULNERABLE_TICKS = 20, RIVAL_DAMAGE_LIMIT = 80 };

void player_start(const World *world, Player *player);
// As world_place_player.
bool player_place(const World *world, Player *player, Vec2 position, Angle angle);
// Stands them there, at rest.
void player_stand(Player *player, Body body);
// Turning, walking and using, without items or weapons.
void player_move_and_use(World *world, Player *player, Command command);
// Ends a tick's move: steps or falls toward a floor at this level.
void player_settle(Player *player, float floor);
// All of their tick but for weapons. One who is down only turns and falls.
void player_tick(World *world, Player *player, Command command);
// Whether this cell is an exit, and no more than a step above or below the player.
bool player_reaches_exit(const World *world, const Player *player, Cell cell);
// Of an exit in this cell.
bool exit_waits_for_tag(const World *world, Cell cell);

bool player_can_be_hurt(const World *world, const Player *player);
// The difficulty scales the damage, and for INVULNERABLE_TICKS after a hit nothing else hurts. Neither holds
// between rivals, whose hits do at most RIVAL_DAMAGE_LIMIT.
void player_hurt(World *world, Player *player, Attack attack, int damage, Vec2 from);
// Takes all their health, at any difficulty.
void player_catch(World *world, Player *player, const Enemy *catcher);

// Of any who are present.
bool players_occupy(const World *world, Cell cell);
bool player_is_near(const World *world, Vec2 place, float distance);

// The slots of those whom this player's shots can hit in this tick.
static inline unsigned player_rivals(const World *world, const Player *player) {
    return world_is_versus(world) ? world->standing & ~(1u << player_slot(world, player)) : 0;
}
