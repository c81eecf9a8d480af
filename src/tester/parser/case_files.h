// Puts the parser's cases on the disk, in the program's work folder.
#pragma once

#include "tester/parser/cases.h"
#include "tester/program.h"

typedef struct {
    const char *command[4]; // the program and its arguments; it ends with NULL
    const char *file;       // NULL if the case has none
    Span text;
    bool is_impossible; // it needs a file that cannot be read, and this user reads every file
} CaseFiles;

// These return false, with errno, on failure.

// The four textures of the plain map.
bool case_files_write_textures(const Program *program, Arena *arena);
// The textures of the other cases, most of them broken.
bool case_files_write_odd_textures(const Program *program, Arena *arena);
bool case_files_write(const Program *program, const Case *test, CaseFiles *files, Arena *arena);

// A template with its textures filled in. Its `at` is NULL if memory ran out.
Span case_files_expand(const Program *program, const char *text, Arena *arena);
