// A guest's tick clock, which runs ahead of the host's by just enough for nearly all commands to arrive in
// time. Each sample pairs the time when a command was made with the host's clock when it came, so the samples
// do not depend on the steering, and it cannot oscillate.
#pragma once

#include "base/ticks.h"

#include <stdbool.h>

enum { CLOCK_SAMPLES = 96 };

typedef struct {
    double ticks;
    double offset; // the clock should show this plus the local time in ticks
    double samples[CLOCK_SAMPLES];
    int sample_count, next_sample;
} GuestClock;

// `now` and `made_at` are local times in seconds. `lead` is a guess, in ticks, until there are samples.
void clock_start(GuestClock *clock, double now, Ticks tick, double lead);
void clock_sample(GuestClock *clock, double made_at, Ticks arrival);
// Afterwards it shows from `earliest` to `latest`.
void clock_advance(GuestClock *clock, double now, float seconds, Ticks earliest, Ticks latest);

// For what is done every `interval` seconds on average, whatever the frame rate: whether it is time.
static inline bool interval_is_due(double *next, double now, double interval) {
    if (now < *next) return false;
    *next = now - *next < interval ? *next + interval : now + interval;
    return true;
}
