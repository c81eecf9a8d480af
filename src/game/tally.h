// How well a run went: its enemies, secrets and time, and the rank that they earn. No rule reads it.
#pragma once

#include "game/world.h"

typedef struct {
    int enemies, enemies_defeated; // of those that have appeared, and that the player could defeat
    int secrets, secrets_found;
    int pace;         // in percent: 100 within par, and 0 from three times par on, or without one
    int score;        // in percent: the mean of whichever of those three the level has
    const char *rank; // "S", "A", "B" or "C"; "" unless the run is won, and the level has any of them
} Tally;

Tally tally_of(const World *world, const Player *player);
