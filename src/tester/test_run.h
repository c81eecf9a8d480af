// One run of the tester on one program: it probes the program, picks the jobs and runs them.
#pragma once

#include "tester/parser/parser_jobs.h"

#include <stdint.h>

typedef struct {
    const char *tester, *program; // as the user typed them
    const char *only;             // names of parts, or the starts of names of jobs, with commas; NULL for all
    int workers;
    int random_count;
    uint32_t seed;
    bool checks_leaks;
    FILE *progress; // may be NULL
    bool color;     // of the progress
} TestOptions;

typedef struct {
    TestOptions options;
    Program program;
    Probe probe;
    ParserSuite suite;
    JobList jobs;
    const char *no_display; // why there is none, or NULL
    const char *display;    // its description, or NULL
    int finished;           // jobs
    int counts[PART_COUNT][VERDICT_COUNT];
    double seconds;
    const char *page; // the report in HTML, once it is written
    Arena arena;
} TestRun;

extern const char *const PART_NAMES[PART_COUNT], *const VERDICT_NAMES[VERDICT_COUNT];

// Takes a zeroed run with its options. Returns NULL, or why the program could not be tested.
const char *test_run(TestRun *run);
void test_run_free(TestRun *run);

int test_run_count(const TestRun *run, Verdict verdict);
// The line for a shell that repeats a result.
const char *test_run_command(TestRun *run, const Job *job, const Result *result);
// How it went, in a sentence without its full stop.
const char *test_run_summary(TestRun *run);
