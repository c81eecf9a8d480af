// Finds, in C sources, the names that stand beside character constants, paths and map keys. It matches
// patterns of tokens within a bounded window, so it takes linear time, and needs no valid C.
#pragma once

#include "base/span.h"

#include <stdio.h>

typedef struct {
    const char *name;
    Span text;
} SourceFile;

// Writes the findings of evidence.h. False if memory runs out.
bool scan_sources(const SourceFile *files, int count, FILE *out);
