// A secret wall slides away from whoever pushes it, over plain floor at its own level, and stays where it
// stops. It claims its whole track as it starts and gives back each cell that it leaves, so it crushes
// nobody.
#pragma once

#include "game/world.h"

enum { SECRET_TICKS_A_CELL = 40, SECRET_REACH_CELLS = 1 + COMPASS_POINTS * SECRET_TRAVEL };

// Also makes dynamic the cells that it can reach.
Secret secret_new(Terrain *terrain, Cell home);

// How many cells the secret wall at home in this cell would slide; 0 if there is none or it has moved.
int secret_travel(const World *world, Cell cell, Compass way);
// Does nothing while anyone stands on the track.
void secret_push(World *world, const Player *player, Cell cell, Compass way);
// Puts it at rest after it has slid so far. False if it could not have.
bool secret_place(World *world, Secret *secret, Compass way, int travel);
// How far it has slid in the time that it has moved.
Vec2 secret_offset(const Secret *secret);
void secrets_tick(World *world);
