// The results of a run, for a terminal, for scripts and for a browser.
#pragma once

#include "tester/test_run.h"

void report_print_text(TestRun *run, bool color, FILE *out);
// One object a line, for each case. False if memory ran out or the file refused.
bool report_print_json(TestRun *run, FILE *out);
// Writes one page that needs no other file into the work folder, and sets the run's `page`. False, with
// errno, if it cannot.
bool report_write_page(TestRun *run);
