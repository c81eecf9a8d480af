// Levenshtein's distance, with a swap of neighbours as one edit and ASCII letter case ignored.
#pragma once

#include "base/span.h"

#include <stdint.h>

// Texts that are longer are far from all others.
enum { EDIT_LENGTH_LIMIT = 64 };

int edit_distance(Span a, Span b);

// For a search that shares rows between words with one prefix: rows[i][j] is the distance between the first
// i bytes of a word and the first j of the target.
typedef struct {
    Span target;
    uint8_t rows[EDIT_LENGTH_LIMIT + 1][EDIT_LENGTH_LIMIT + 1];
} EditTable;

// False if the target is too long.
bool edit_table_begin(EditTable *table, Span target);
// Fills in row `length` from those above it. Returns its least value, which no longer word can undercut.
int edit_table_fill_row(EditTable *table, const char *word, int length);
