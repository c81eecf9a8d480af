// Reads what a program printed.
#pragma once

#include "base/span.h"

// Removes a terminal's escape sequences and carriage returns, in place. Returns the new length.
int output_strip_escapes(char *text);

// These are best given text without escapes.
// Whether it says "error", in any letter case.
bool output_has_error(const char *text);
// Whether it has any word but that one.
bool output_has_message(const char *text);
// The last line that is not blank.
Span output_last_line(const char *text);
// What AddressSanitizer found, such as "heap-buffer-overflow". Empty if nothing, or only leaks.
Span output_sanitizer_fault(const char *text);
