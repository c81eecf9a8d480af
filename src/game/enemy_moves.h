// How enemies get about. Speeds are in cells a second; the mode scales them all.
#pragma once

#include "game/world.h"

typedef enum { TRAVEL_MOVING, TRAVEL_ARRIVED, TRAVEL_NO_PATH } Travel;

void enemy_face(Enemy *enemy, Vec2 target);
// In cells a tick.
float enemy_step_length(const World *world, float speed);
// A move that is not its own, such as a crowd's push. It never goes over a ledge.
void enemy_shift(const World *world, Enemy *enemy, Vec2 step);
// One tick's step, without turning, and never over a ledge. False if something stopped most of it.
bool enemy_step(const World *world, Enemy *enemy, Vec2 direction, float speed);
// One tick along a route, which alone may take it over a ledge. Hunters open unlocked doors; the others only
// on their way back.
Travel enemy_travel(World *world, Enemy *enemy, Cell goal, float speed);
// One tick of what it does when calm: wandering, patrolling or standing guard.
void enemy_idle(World *world, Enemy *enemy);

// Where a patrol goes from this cell: straight on, else right, else left, else back. It takes no door and no
// ledge.
Compass patrol_heading(const Terrain *terrain, Cell cell, Compass heading);
// How fast it turns on the spot at a corner of its route, in Angle units a tick.
enum { PATROL_TURN = ANGLE_QUARTER / 40 + 1 };
