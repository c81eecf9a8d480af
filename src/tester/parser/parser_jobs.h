// The jobs that try the program's parser: one for each case.
#pragma once

#include "tester/parser/cases.h"
#include "tester/parser/probe.h"

// It must outlive the jobs.
typedef struct {
    CaseList cases;
    const Probe *probe;
    bool checks_leaks;
} ParserSuite;

// Reports why the program did not accept the plain map.
void parser_add_probe_job(JobList *jobs, const ParserSuite *suite);
// Reports that it took the plain map only from the link folder.
void parser_add_link_folder_job(JobList *jobs);
void parser_add_jobs(JobList *jobs, const ParserSuite *suite);

// Writes a case's files, runs the program on them, and judges it. The result lives in the job's arena.
Result parser_try_case(Job *job, const Program *program, const ParserSuite *suite, const Case *test);
// The same, but it reports the result, and then that of the leak check.
void parser_run_case(Job *job, const Program *program, const ParserSuite *suite, const Case *test);
