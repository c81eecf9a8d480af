// A job is a piece of work for one thread of the pool: it starts the program once or several times, blocks as
// it likes, and leaves one result for each case that it judged.
#pragma once

#include "tester/program.h"

typedef enum { PART_PARSER, PART_PICTURE, PART_KEYS, PART_COUNT } Part;

typedef enum {
    VERDICT_PASS,
    VERDICT_FAIL,
    VERDICT_DISPUTED, // honest readings of the subject differ
    VERDICT_UNJUDGED, // `detail` says why
    VERDICT_COUNT,
} Verdict;

// Its texts and pixels are constants or lie in the job's arena. Those after `got` may be left empty.
typedef struct Result {
    const char *name; // "leak-at-corner"
    const char *rule; // "Walls must close the map"; the report groups failures by it
    Verdict verdict;
    const char *expected, *got; // a word each, for scripts: "refused", "accepted"
    const char *detail;         // what happened: "the north wall is mirrored"
    const char *cause;          // what usually causes that, as a sentence
    const char *file;           // the map
    const char *command;        // repeats it in a shell; without one, the report gives `--only` and the job
    const char *output;         // what the program printed
    Image theirs, ours;         // shown side by side on the page, also for a case that passed
    bool is_shrunk;             // no simpler map was found that fails alike
    struct Result *next;
} Result;

enum { WORKER_LIMIT = 64 };

typedef struct Job Job;

struct Job {
    const char *name; // `--only` picks jobs by the start of this
    Part part;
    void (*run)(Job *job, const Program *program);
    const void *data;
    bool runs_alone; // no other job runs meanwhile, as when it needs the keyboard's focus

    Arena arena;
    Result *results;
};

// A zeroed JobList is empty and ready. Its arena says when memory ran out.
typedef struct {
    Job *items;
    int count;
    Arena arena;
} JobList;

void jobs_add(JobList *jobs, Job job);
void jobs_free(JobList *jobs);
// Runs the jobs, `workers` at a time, and calls `finished` after each, never twice at once. A
// job that was interrupted keeps no results.
void jobs_run(JobList *jobs, const Program *program, int workers,
              void (*finished)(const Job *job, void *context), void *context);

// Keeps a copy of the result, after the job's earlier ones.
void job_report(Job *job, Result result);
// Fills in `got` ("crash", "refused" for an exit, "hang" if it still runs), `detail` and `output`.
void job_describe_child(Job *job, const Child *child, Result *result);
