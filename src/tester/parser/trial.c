#include "tester/parser/trial.h"

#include "tester/output.h"

#include <math.h>
#include <string.h>

enum { LOOK_MILLISECONDS = 15, MEMORY_LIMIT_MEGABYTES = 1500, FLOOD_BYTES = 1 << 20 };

static const double LOOK_LIMIT_SECONDS = 0.04;

// It asks the X server even when the window is known, to be held up just as the program is.
static bool has_accepted(Trial *trial, const Program *program, double stay) {
    if (program->acceptance == ACCEPTS_BY_STAYING) return trial->seconds > program->start_seconds + stay;
    WindowId window = program->display ? window_find(program->display, trial->child.pid) : 0;
    if (window && !trial->window) trial->window_seconds = trial->seconds;
    if (window) trial->window = window;
    return window && trial->seconds > trial->window_seconds + stay;
}

static bool is_hanging(Trial *trial, const Program *program, double stay) {
    trial->ate_memory = child_resident_bytes(&trial->child) > MEMORY_LIMIT_MEGABYTES * 1e6;
    double limit = program->patience + (trial->window ? trial->window_seconds + stay : 0);
    return trial->ate_memory || (program->acceptance != ACCEPTS_BY_STAYING && trial->seconds > limit);
}

// A look counts for only so long, so that the trial's clock slows down when the X server is busy.
static Outcome watch(Trial *trial, const Program *program, double stay) {
    Child *child = &trial->child;
    for (double before = 0;;) {
        bool runs = child_wait(child, LOOK_MILLISECONDS);
        double now = fmax(before, child_seconds(child));
        trial->seconds += fmin(now - before, LOOK_LIMIT_SECONDS);
        before = now;
        if (!runs) break;
        if (has_accepted(trial, program, stay)) return OUTCOME_ACCEPTED;
        if (is_hanging(trial, program, stay)) break;
    }
    return child->state == CHILD_RUNNING  ? OUTCOME_HANG
           : child->state == CHILD_EXITED ? OUTCOME_REFUSED
                                          : OUTCOME_CRASH;
}

void trial_start(Trial *trial, const Program *program, const char *const *arguments, double stay) {
    *trial = (Trial){0};
    Child *child = &trial->child;
    trial->error = program_start_command(program, arguments, child);
    trial->outcome = trial->error ? OUTCOME_NOT_STARTED : watch(trial, program, stay);
    child->output_length = output_strip_escapes(child->output);
    child->said_error |= output_has_error(child->output); // an escape code may have split the word
    if (output_sanitizer_fault(child->output).length > 0) trial->outcome = OUTCOME_CRASH;
    if (trial->outcome == OUTCOME_REFUSED && !(child->said_error && output_has_message(child->output)))
        trial->outcome = OUTCOME_NO_MESSAGE;
}

void trial_stop(Trial *trial) {
    child_stop(&trial->child);
}

void trial_run(Trial *trial, const Program *program, const char *const *arguments, double stay) {
    trial_start(trial, program, arguments, stay);
    trial_stop(trial);
}

static const char *hang_words(const Trial *trial) {
    if (trial->ate_memory) return "hangs, and takes more and more memory";
    if (trial->child.printed > FLOOD_BYTES) return "hangs, and prints without end";
    return trial->window ? "closes its window, but does not exit"
                         : "hangs: it neither exits nor opens a window";
}

void trial_describe(const Trial *trial, Job *job, Result *result) {
    const char *output = trial->child.output;
    Span fault = output_sanitizer_fault(output);
    job_describe_child(job, &trial->child, result);
    switch (trial->outcome) {
    case OUTCOME_ACCEPTED:
        result->got = "accepted";
        result->detail = "accepts it";
        break;
    case OUTCOME_REFUSED: result->detail = "refuses it"; break;
    case OUTCOME_NO_MESSAGE:
        result->got = "no-message";
        result->detail = trial->child.said_error      ? "exits with `Error`, but no message"
                         : output_has_message(output) ? "exits with a message, but without `Error`"
                                                      : "exits without a word";
        break;
    case OUTCOME_CRASH:
        result->got = "crash";
        if (fault.length) result->detail = arena_printf(&job->arena, "crashes: %.*s", SPAN_ARGS(fault));
        break;
    case OUTCOME_HANG: result->detail = hang_words(trial); break;
    case OUTCOME_NOT_STARTED:
        result->got = "not-started";
        result->detail = arena_printf(&job->arena, "could not be started: %s", strerror(trial->error));
        break;
    }
}
