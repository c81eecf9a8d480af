// The room that all sounds share: two all-pass filters blur what comes in, and four delays feed one another.
#pragma once

#include "audio/voice.h"
#include "base/arena.h"

enum { REVERB_DIFFUSERS = 2, REVERB_LINES = 4 };

typedef struct {
    float *samples;
    int length, at;
    float low;
} Delay;

typedef struct {
    Delay diffusers[REVERB_DIFFUSERS], lines[REVERB_LINES];
} Reverb;

// If memory runs out, the arena says so.
void reverb_init(Reverb *reverb, Arena *arena, int sample_rate);
// Adds the echoes of the block's `reverb` to its left and right.
void reverb_render(Reverb *reverb, Block *block);
