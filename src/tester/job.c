#include "tester/job.h"

#include <signal.h>
#include <string.h>

void jobs_add(JobList *jobs, Job job) {
    Job *items = ARENA_GROW(&jobs->arena, Job, jobs->items, jobs->count);
    if (!items) return;
    jobs->items = items;
    items[jobs->count++] = job;
}

void jobs_free(JobList *jobs) {
    for (int i = 0; i < jobs->count; i++) arena_free(&jobs->items[i].arena);
    arena_free(&jobs->arena);
    *jobs = (JobList){0};
}

void job_report(Job *job, Result result) {
    Result **end = &job->results;
    while (*end) end = &(*end)->next;
    result.next = NULL;
    *end = ARENA_NEW(&job->arena, Result, 1);
    if (*end) **end = result;
}

static const char *signal_words(int number) {
    switch (number) {
    case SIGSEGV: return "segmentation fault";
    case SIGABRT: return "abort";
    case SIGBUS: return "bus error";
    case SIGFPE: return "division by zero";
    case SIGILL: return "illegal instruction";
    case SIGKILL: return "killed";
    default: return "a signal ended it";
    }
}

void job_describe_child(Job *job, const Child *child, Result *result) {
    result->output = arena_string(&job->arena, child->output, (size_t)child->output_length);
    if (child->state == CHILD_RUNNING) {
        result->got = "hang";
        result->detail = "hangs";
    } else if (child->state == CHILD_SIGNALLED) {
        result->got = "crash";
        result->detail = arena_printf(&job->arena, "crashes: %s", signal_words(child->code));
    } else {
        result->got = "refused";
        result->detail = arena_printf(&job->arena, "exits with status %d", child->code);
    }
}
