// The greatest danger now: a boss's health, a catcher's chase, or its growing suspicion.
#pragma once

#include "hud/layout.h"

typedef struct {
    bool chased;
    float suspicion;   // of the enemy nearest to giving chase
    int boss;          // the tile of one that is fighting now, or 0
    float boss_health; // the share that it has left
    float boss_trail;  // follows that slowly, to show what a hit took
} Threat;

// Call after each tick.
void threat_observe(Threat *threat, const World *world);
// At the top of the column. Returns where the next panel would begin.
float threat_draw(const Layout *layout, const Threat *threat, Box column);
