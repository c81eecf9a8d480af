// The jobs that look at the program's window. They take seconds, so a pool should start them first.
#pragma once

#include "tester/job.h"

void picture_add_jobs(JobList *jobs);

void run_picture_job(Job *job, const Program *program);
void run_move_job(Job *job, const Program *program);
void run_escape_job(Job *job, const Program *program);
void run_close_job(Job *job, const Program *program);
