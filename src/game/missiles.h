// A missile flies straight. An enemy's is slow enough to dodge and harms only players; a player's harms
// the first enemy or rival that it meets, or bursts.
#pragma once

#include "game/world.h"

#define MISSILE_SPEED 5.0f // of an enemy's, in cells a second
#define MISSILE_RADIUS 0.12f

enum { MISSILE_FLIGHT_TICKS = 5 * TICKS_A_SECOND };

// In cells a tick, and in this mode.
static inline float missile_throw_speed(const World *world) {
    return MISSILE_SPEED / TICKS_A_SECOND * world_difficulty(world)->missile_speed;
}

// Past MISSILE_LIMIT these launch nothing.
void missile_launch(World *world, Missile missile);
// `slope` is the height gained in each cell of the way.
void missile_throw(World *world, const Enemy *thrower, Angle angle, float slope);
void missile_shoot(World *world, const Player *player, Angle angle, float slope);
// The last missile takes this one's place.
void missile_burst(World *world, int index);
void missiles_tick(World *world);
