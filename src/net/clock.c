#include "net/clock.h"

#include "base/numbers.h"

#include <math.h>

enum {
    SAMPLES_AN_OUTLIER = 40, // one in so many may be late
    MARGIN = 1,              // ticks
    JUMP = 12,               // ticks behind, from which it catches up at once
};

#define SPEED_A_TICK 0.02 // how much faster it runs for each tick that it is behind
#define SLOWEST 0.5

void clock_start(GuestClock *clock, double now, Ticks tick, double lead) {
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
    int rank = int_clamp(clock->sample_count / SAMPLES_AN_OUTLIER, clock->sample_count > 1, CLOCK_SAMPLES);
    clock->offset = sample_of_rank(clock, rank) + MARGIN;
}

void clock_advance(GuestClock *clock, double now, float seconds, Ticks earliest, Ticks latest) {
    double step = (double)seconds * TICKS_A_SECOND;
    double behind = now * TICKS_A_SECOND + clock->offset - (clock->ticks + step);
    double correction = behind > JUMP ? behind : behind * fmin(step * SPEED_A_TICK, 1);
    clock->ticks += fmax(step + correction, step * SLOWEST);
    clock->ticks = fmin(fmax(clock->ticks, earliest), latest);
}
