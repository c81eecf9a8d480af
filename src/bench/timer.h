// Times a job on a clock that may be coarse: browsers round theirs to as much as a millisecond. A sample is
// then the mean of several frames in a row, each a new one, since a frame drawn twice finds its texels in the
// cache.
#pragma once

// In milliseconds.
typedef double Clock(void);
typedef void FrameJob(void *context, int frame);

typedef struct {
    Clock *clock;
    double shortest_sample;
} Timer;

// Processor time, which other programs do not add to. WebAssembly has only elapsed time.
double clock_of_thread(void);

// Watches the clock for a few of its steps.
Timer timer_new(Clock *clock);
// Milliseconds a frame. It starts at `*next_frame`, and moves that past the last one it did.
double timer_sample(const Timer *timer, FrameJob *job, void *context, int *next_frame);
