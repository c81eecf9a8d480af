// Runs a case again under valgrind.
#pragma once

#include "tester/parser/case_files.h"
#include "tester/parser/trial.h"

// Why valgrind cannot examine this program, or NULL.
const char *memory_check_problem(const Program *program);
// A program that opens its window on the map is ended with Escape.
Result memory_check(Job *job, const Program *program, const Case *test, const CaseFiles *files);
