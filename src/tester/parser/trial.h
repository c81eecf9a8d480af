// One start of the program on one map, watched until it is clear what the program makes of it.
#pragma once

#include "tester/job.h"
#include "tester/x11/window.h"

typedef enum {
    OUTCOME_ACCEPTED,
    OUTCOME_REFUSED,    // with `Error` and a message
    OUTCOME_NO_MESSAGE, // it exits without one of those
    OUTCOME_CRASH,
    OUTCOME_HANG,
    OUTCOME_NOT_STARTED,
} Outcome;

typedef struct {
    Outcome outcome;
    Child child;           // its output is free of escape codes
    int error;             // the errno that kept it from starting
    WindowId window;       // 0 if none was seen
    double window_seconds; // when that opened
    double seconds;        // when the outcome was clear
    bool ate_memory;       // it was stopped for that, as a hang
} Trial;

// `arguments` are the whole command line. It has accepted the map once it has stayed for `stay` seconds with
// its window. It is left running, for trial_stop.
void trial_start(Trial *trial, const Program *program, const char *const *arguments, double stay);
void trial_stop(Trial *trial);
// Both of those.
void trial_run(Trial *trial, const Program *program, const char *const *arguments, double stay);

// Fills in `got`, `detail` and `output`.
void trial_describe(const Trial *trial, Job *job, Result *result);
