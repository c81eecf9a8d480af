// Where the bot steps in a fight. It imagines holding each key for a while, and counts what would hit it.
#pragma once

#include "bot/foes.h"

enum { TRAIL_TICKS = 128 };

typedef struct {
    const World *world;
    const Foes *foes;
    const Volley *missiles;
    const Vec2 *trail;       // its own places, by tick, in a ring of TRAIL_TICKS
    const Foe *target;       // or NULL
    float nearest, farthest; // the distances from the target that suit it
    bool flanks;             // it wants to get round the target
    Vec2 errand;             // the way that its plan leads
    float urgency;           // of that; about 1 to match a light wound
    Vec2 last;               // the way that it is going
} Footing;

// A direction, or 0,0 to stand.
Vec2 footwork_choose(const Footing *footing);
