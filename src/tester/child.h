// A child process in a process group of its own. Its standard output and error go to one pseudo-terminal, so
// they come unbuffered and in the order that a student sees. No call waits for the end of that output, which
// a forked copy may hold open for ever. Any thread may have children.
#pragma once

#include <stdbool.h>
#include <sys/types.h>

enum { CHILD_OUTPUT_LIMIT = 16 << 10 };

typedef struct {
    const char *const *arguments;   // ends with NULL; the first is looked up in PATH if it has no slash
    const char *const *environment; // "NAME=value" sets and "NAME" removes; ends with NULL; may be NULL
    const char *folder;             // to work in; may be NULL
} ChildCommand;

typedef enum { CHILD_RUNNING, CHILD_EXITED, CHILD_SIGNALLED } ChildState;

typedef struct {
    pid_t pid; // also its group's number
    ChildState state;
    int code;                            // the exit status, or the signal
    char output[CHILD_OUTPUT_LIMIT + 1]; // what it printed, terminated; a flood loses its middle
    int output_length;
    long long printed; // all of its bytes, kept or not
    bool said_error;   // anywhere in those, in any letter case
    double started;
    int reader, writer;
} Child;

// Returns 0, or the errno that says why not. Each child that started must be stopped.
int child_start(Child *child, const ChildCommand *command);
// Reads its output for this long, or until it ends. True if it still runs and nobody has interrupted us.
bool child_wait(Child *child, int milliseconds);
// Kills its whole group. `state` stays as the last wait saw it. It may be called twice.
void child_stop(Child *child);

// Makes every wait return false from now on. Safe in a signal handler.
void children_interrupt(void);
bool children_interrupted(void);

// How long it has run, less the time that it queued for a processor, so that a busy machine makes no hang.
double child_seconds(const Child *child);
double child_resident_bytes(const Child *child);
// A clock that only goes forward, in seconds.
double monotonic_seconds(void);
