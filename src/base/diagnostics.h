// Errors, warnings and notes about a file, each with its location, and their compiler-style output. A zeroed
// Diagnostics is empty and ready. Repeats of one kind are folded, so that no file can make the list long.
#pragma once

#include "base/arena.h"
#include "base/span.h"

#include <stdarg.h>
#include <stdio.h>

// A note is shown only under the strict rules.
typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    const char *name; // for scripts, such as "leak"
    Severity severity;
    bool breaks_strict;
    int shown; // how many of this kind are listed before the rest fold into the last
} DiagnosticKind;

typedef struct {
    int line;  // from 1; 0 for the file as a whole
    Span text; // the whole line, if it is to be shown
    Span part; // what the caret marks, within `text`
} TextLocation;

// From 1, in characters.
static inline int location_column(TextLocation place) {
    return 1 + span_character_count(span_between(place.text.at, place.part.at));
}

typedef struct {
    const DiagnosticKind *kind;
    int line, column, length; // from 1, in characters
    const char *message;
    const char *excerpt; // the source line, or the part of a long one round the column; may be empty
    int excerpt_column;  // the column of its first character
    int folded;          // further diagnostics of this kind that are not listed
} Diagnostic;

enum { DIAGNOSTIC_LIMIT = 256, DIAGNOSTIC_KIND_LIMIT = 64 };

// For "%.*s": as much of a user's text as a message has room for.
#define QUOTED(span) span_clip(span, 160).length, (span).at

typedef struct {
    Diagnostic items[DIAGNOSTIC_LIMIT];
    int count;
    struct {
        const DiagnosticKind *kind;
        int listed, last;
    } kinds[DIAGNOSTIC_KIND_LIMIT];
    bool refused, breaks_strict;
    Arena arena;
} Diagnostics;

__attribute__((format(printf, 4, 5))) void diagnose(Diagnostics *diagnostics, const DiagnosticKind *kind,
                                                    TextLocation place, const char *format, ...);
// Counts a diagnostic that would not be listed, so that its place and message need not be worked out.
// False if it must still be passed to diagnose().
bool diagnostics_fold(Diagnostics *diagnostics, const DiagnosticKind *kind);
// Refuses the file, and needs no memory to do so.
void diagnose_out_of_memory(Diagnostics *diagnostics);
// Puts them in the file's order, errors first, and says in each message how many were folded into it. Call it
// once.
void diagnostics_finish(Diagnostics *diagnostics);
// The first error's message, or NULL.
const char *diagnostics_first_error(const Diagnostics *diagnostics);
void diagnostics_free(Diagnostics *diagnostics);

// Whether they refuse the file, under the strict rules or without.
static inline bool diagnostics_refuse(const Diagnostics *diagnostics, bool strict) {
    return diagnostics->refused || (strict && diagnostics->breaks_strict);
}

// "note", "warning" or "error". Under the strict rules, all that breaks them is an error.
const char *diagnostic_severity(const Diagnostic *diagnostic, bool strict);

typedef struct {
    bool strict, color;
} PrintStyle;

// As a compiler does: `file:line:column: error: message`, the source line and a caret. The report of a
// refused file starts with the line `Error`.
void diagnostics_print(const Diagnostics *diagnostics, const char *file, PrintStyle style, FILE *out);
// Print a user's text with U+FFFD in place of control characters, so that it can hold no escape code.
void print_plain(const char *text, FILE *out);
__attribute__((format(printf, 1, 0))) void vprint_plain(const char *format, va_list arguments, FILE *out);
