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
// The same as the world's viewer hears it, who may not be the player that it is of. It may have no sound.
Effect effect_heard(const World *world, Event event, Special special);

// It is heard with any wound that the viewer deals, however far away.
extern const Sound HIT_TICK;
