// The voice of each kind of enemy.
#pragma once

#include "audio/bus.h"
#include "map/things.h"

typedef struct {
    const Sound *step, *alert, *attack, *hurt, *defeated;
} EnemySounds;

extern const EnemySounds ENEMY_SOUNDS[ENEMY_KINDS];

// A map can give any kind a special attack, a shield or young, so these belong to none.
extern const Sound TAKING_AIM, AIMED_SHOT, CHARGE_WARNING, CHARGE, SWOOP_WARNING, SWOOP;
extern const Sound SHIELD_CLANG, DAZED, SPLIT;
// A weapon makes these too.
extern const Sound IMPACT, BLAST;
