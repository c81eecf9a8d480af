// Reads whole files. Only regular files are opened, so a FIFO or a device never makes anyone wait.
#pragma once

#include "base/diagnostics.h"

// Errors that any kind of file can have.
extern const DiagnosticKind UNREADABLE_FILE, PAST_LIMIT;

// Why this path is no regular file, such as "is a folder"; NULL if it is one.
const char *file_problem(const char *path);
// Two of those reasons.
extern const char FILE_ABSENT[], FILE_IS_FOLDER[];

// The bytes are terminated and live in the arena. `limit` is a whole number of mebibytes; `what` is the thing
// that it limits, such as "a map". False, with the reason among the diagnostics, if it cannot be read.
bool file_read(const char *path, int limit, const char *what, Arena *arena, Span *bytes,
               Diagnostics *diagnostics);
// Returns how many bytes it read, which is fewer at the end of the file, or negative on an error.
int file_read_start(const char *path, char *buffer, int size);
// Reports a file that is past its limit.
bool file_fits(long long size, int limit, const char *what, Diagnostics *diagnostics);
