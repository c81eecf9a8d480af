// The jobs of `--random`, and the shrinking of the maps that fail.
#pragma once

#include "tester/parser/parser_jobs.h"

void random_jobs_add(JobList *jobs, const ParserSuite *suite, uint32_t seed, int count);
// Once those have run: adds to `shrinking` a job for the first failure of each kind. It reports nothing, but
// puts the smallest map that fails alike into that failure's result.
void random_jobs_add_shrinking(JobList *shrinking, JobList *jobs);
