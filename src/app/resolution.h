// Automatic resolution. It steps down while frames are missed, and back up once they would not be. It backs
// off: each step up that fails makes the next wait four times as long. If the smallest picture comes no
// faster than the first, as on a screen held at 30 Hz, it takes that pace as given and goes back. A zeroed
// Resolution is at its best.
#pragma once

#include <stdbool.h>

typedef struct {
    int step;               // down from the best
    float refresh_interval; // seconds a frame that size cannot improve on; 0 while that is 60 a second

    float seconds, work; // of the frames since the last decision
    int frames, missed;

    bool stepping_down;
    int first_step;
    float first_interval;

    float steady; // seconds since a step, or since frames were missed
    bool probing;
    int failed_probes;
} Resolution;

// `interval` is the time since the last frame, and `work` the part of it that went into drawing.
void resolution_observe(Resolution *resolution, float interval, float work);
// The share of a window's pixels a side.
float resolution_scale(const Resolution *resolution, int width, int height);
// The share at which to draw the HUD over a view drawn at `scale`: the same, unless its words would be a
// smear. `density` is the window's pixels to a CSS pixel or desktop point.
float resolution_hud_scale(float scale, int width, int height, float density);
