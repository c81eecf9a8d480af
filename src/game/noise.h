// What enemies hear. Noise goes round corners, not through walls, and is spread only as far as a listener
// asks. A tick keeps the last noise of each player.
#pragma once

#include "game/world.h"

typedef enum { NOISE_STEP, NOISE_DOOR, NOISE_SHOT } NoiseKind;

struct Noise {
    NoiseKind kind;
    Flood flood;
};

void noise_make(World *world, const Player *player, NoiseKind kind, Cell source);
bool noise_reaches(const World *world, Noise *noise, Cell cell);
