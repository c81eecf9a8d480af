// Writes bytes to a file, to a pipe or device, or for the path `-` to standard output. A file appears or is
// replaced atomically, so no failure and no Ctrl+C leaves half of one.
#pragma once

#include "base/span.h"

// Given the first bytes of an existing file: why it must be kept, or NULL if it may be replaced.
typedef const char *KeepRule(Span start);

// Both return why the file is not written, or NULL. The first only asks the rule, and changes nothing.
const char *save_file_objection(const char *path, KeepRule *keep);
const char *save_file(const char *path, Span bytes, KeepRule *keep);
