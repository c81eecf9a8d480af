#include "bench/timer.h"

#include <time.h>

enum { STEPS_A_SAMPLE = 4, LONGEST_SAMPLE_MS = 4 };

double clock_of_thread(void) {
    struct timespec now;
#ifdef __wasm__
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
#endif
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

Timer timer_new(Clock *clock) {
    double start = clock(), now = start;
    for (int step = 0; step < STEPS_A_SAMPLE; step++)
        for (double last = now; now == last;) now = clock();
    return (Timer){clock, now - start < LONGEST_SAMPLE_MS ? now - start : LONGEST_SAMPLE_MS};
}

double timer_sample(const Timer *timer, FrameJob *job, void *context, int *next_frame) {
    double start = timer->clock(), elapsed = 0;
    int first = *next_frame;
    do {
        job(context, (*next_frame)++);
        elapsed = timer->clock() - start;
    } while (elapsed < timer->shortest_sample);
    return elapsed / (*next_frame - first);
}
