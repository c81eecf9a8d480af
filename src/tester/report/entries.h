// What the reports share: results in groups, and excerpts of their maps and output.
#pragma once

#include "tester/test_run.h"

#define DISPUTED_TITLE "Disputed: readings of the subject differ, so these fail nobody"
#define UNJUDGED_TITLE "Not judged"

typedef struct {
    const Job *job;
    const Result *result;
    int group_size; // for the first of a group; otherwise 0
} Entry;

typedef struct {
    Entry *items;
    int count;
} Entries;

// The results with this verdict, in groups: failures by their rule, and the others by their detail.
Entries entries_with(TestRun *run, Verdict verdict);

// The start and end of a text, with long lines cut. Bytes that cannot be shown are spelt as `\x01`. With
// `marks_spaces`, those at the end of a line are marked. Empty if the text is, and never NULL.
const char *excerpt_of(Span text, int line_limit, bool marks_spaces, Arena *arena);
// The same of the result's map.
const char *excerpt_of_map(const Result *result, int line_limit, Arena *arena);

// "12 failed, 250 passed, 60 disputed".
const char *counts_in_words(const int counts[VERDICT_COUNT], Arena *arena);
