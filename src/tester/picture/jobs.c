#include "tester/picture/jobs.h"

#include "base/numbers.h"

static const Job JOBS[] = {
    {.name = "picture", .part = PART_PICTURE, .run = run_picture_job},
    {.name = "keys-move", .part = PART_KEYS, .run = run_move_job},
    {.name = "keys-escape", .part = PART_KEYS, .run = run_escape_job},
    {.name = "keys-close", .part = PART_KEYS, .run = run_close_job},
};

void picture_add_jobs(JobList *jobs) {
    for (int i = 0; i < COUNT_OF(JOBS); i++) jobs_add(jobs, JOBS[i]);
}
