// How flyers get about. They go straight over pits, ledges and low walls, and rise to clear what is ahead.
#pragma once

#include "game/world.h"

// Whether there is room to fly all the way, at whatever height.
bool flight_is_clear(const Terrain *terrain, Vec2 from, Vec2 to);
// A tick of rising or sinking: above the player whom it is after, or its post, and low as it attacks.
void flight_follow_height(const World *world, const Player *player, Enemy *flyer);
