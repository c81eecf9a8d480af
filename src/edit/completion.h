// What may be typed next on a line of a map, for an editor to offer.
#pragma once

#include "map/syntax/vocabulary.h"

typedef struct {
    Span typed;            // the end of the line that a choice replaces
    const Word *words;     // or NULL
    bool pictures, sounds; // whether a path of one may stand here
} Completion;

// `line` is the text before the cursor.
Completion completion_after(Span line);
