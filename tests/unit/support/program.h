// Runs build/cubcast in a sandbox, as a script or a terminal would.
#pragma once

#include "unit/support/sandbox.h"

typedef struct {
    bool on_terminal;    // both streams go to a pseudo-terminal, and arrive in `out`
    int file_size_limit; // in bytes; 0 for none
    bool unprivileged;   // file modes hold even if the test runs as root
} RunOptions;

// The whole of standard output is also in the file `../out`.
typedef struct {
    int status;
    char out[4096], err[4096];
} Run;

// `arguments` start with the program's name and end with NULL.
Run program_run(const Sandbox *sandbox, const char *const *arguments, RunOptions options);

static inline Run run(const Sandbox *sandbox, const char *const *arguments) {
    return program_run(sandbox, arguments, (RunOptions){0});
}

void assert_contains(const char *text, const char *part);
// In the current folder, hidden ones too.
int count_files(void);
// The start of a file, terminated.
void read_file_start(const char *path, char *text, size_t size);
