#include "net/clock.h"

#include "base/numbers.h"

#include <math.h>

enum {
    SAMPLES_AN_OUTLIER = 40, // one in so many may be late
    MARGIN = 1,              // ticks
    EARLY_MARGIN = 4,        // more of them, while the samples are too few to show the jitter
    JUMP = 12,               // ticks behind, from which it catches up at once
};

// How much faster it runs for each tick that it is behind, and how much slower for each that it is ahead. To
// be behind costs commands.
#define GAIN_BEHIND 0.1
#define GAIN_AHEAD 0.02
#define SLOWEST 0.5

void clock_start(GuestClock *clock, double now, Ticks tick, double lead) {
    lead += EARLY_MARGIN;
    *clock = (GuestClock){.ticks = tick + lead, .offset = tick + lead - now * TICKS_A_SECOND};
}

// The sample that has so many above it.
static double sample_of_rank(const GuestClock *clock, int rank) {
    double highest[CLOCK_SAMPLES / SAMPLES_AN_OUTLIER + 1];
    for (int i = 0; i < COUNT_OF(highest); i++) highest[i] = -INFINITY;
    for (int i = 0; i < clock->sample_count; i++) {
        double sample = clock->samples[i];
        for (int place = 0; place < COUNT_OF(highest); place++) {
            double lower = fmin(sample, highest[place]);
            highest[place] = fmax(sample, highest[place]);
            sample = lower;
        }
    }
    return highest[rank];
}

void clock_sample(GuestClock *clock, double made_at, Ticks arrival) {
    clock->samples[clock->next_sample] = arrival - made_at * TICKS_A_SECOND;
    clock->next_sample = (clock->next_sample + 1) % CLOCK_SAMPLES;
    clock->sample_count = int_min(clock->sample_count + 1, CLOCK_SAMPLES);
    // One freeze gives one wild sample, so the highest never counts once there is another.
    int rank = int_max(clock->sample_count / SAMPLES_AN_OUTLIER, clock->sample_count > 1);
    double doubt = fmax(1 - (double)clock->sample_count / SAMPLES_AN_OUTLIER, 0);
    clock->offset = sample_of_rank(clock, rank) + MARGIN + doubt * EARLY_MARGIN;
}

void clock_advance(GuestClock *clock, double now, float seconds, Ticks earliest, Ticks latest) {
    double step = (double)seconds * TICKS_A_SECOND;
    double behind = now * TICKS_A_SECOND + clock->offset - (clock->ticks + step);
    double gain = behind > 0 ? GAIN_BEHIND : GAIN_AHEAD;
    double correction = behind > JUMP ? behind : behind * fmin(step * gain, 1);
    clock->ticks += fmax(step + correction, step * SLOWEST);
    clock->ticks = fmin(fmax(clock->ticks, earliest), latest);
}
