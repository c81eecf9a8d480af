// What throwers and bosses throw. A missile flies straight and slowly enough to dodge, and harms only the
// player.
#pragma once

#include "game/world.h"

#define MISSILE_SPEED 5.0f // cells a second
#define MISSILE_RADIUS 0.12f

enum { MISSILE_DAMAGE = 14, MISSILE_FLIGHT_TICKS = 5 * TICKS_A_SECOND };

// `thrower` is an index into the world's enemies. Past MISSILE_LIMIT nothing is thrown.
void missile_throw(World *world, int thrower, Vec2 from, Angle angle);
// The last missile takes this one's place.
void missile_burst(World *world, int index);
void missiles_tick(World *world, Player *player);
