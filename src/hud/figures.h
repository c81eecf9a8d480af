// Places and poses the figures of the other players. When a wrong prediction is corrected, a player jumps;
// the figure keeps that jump as an offset which dies away (error smoothing), so it glides.
#pragma once

#include "render/renderer.h"

// What a figure remembers from tick to tick.
typedef struct {
    float walked;
    Ticks walk_left, shot_left, hurt_left; // of each pose
    Ticks down_for;
} Animation;

// By slot. The viewer's own is never present. A zeroed one has nobody.
typedef struct {
    Figure shown[PLAYER_LIMIT];
    Animation animations[PLAYER_LIMIT];
} Figures;

// Call after each tick.
void figures_observe(Figures *figures, const World *world);
