// What each of the game's events sounds like, and how far it carries.
#pragma once

#include "audio/bus.h"
#include "game/world.h"

typedef struct {
    const Sound *sound;
    float range; // the cells at which it dies out; 0 for the player's own sounds, which have no place
} Effect;

// `special` is that of an enemy's attack.
Effect effect_of(Event event, Special special);

// It is heard with any wound to an enemy, however far away.
extern const Sound HIT_TICK;
