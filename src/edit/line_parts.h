// The parts of a line's value, so that a menu can change one of them and keep the others.
#pragma once

#include "map/syntax/source.h"

#include <stdio.h>

// `enemy hunter walk_*.xpm fps=4` after a legend line's symbol, or `sky.xpm fps=4` after a key.
typedef struct {
    Span kind;    // such as `enemy hunter`; empty for a key
    Span picture; // as written: a floor's `floor=`, or what a key names, be that a sound or a word
    Span options; // all that follows the kind, or a key's picture
} LineParts;

LineParts line_parts_read(HeaderKey key, Span value);
// Empty unless the word is an option.
Span option_name(Span word);
// The option whose further picture a `frames=` after this word is about; empty for the line's main picture.
// `before` is what this gave for the word before.
Span frames_owner(Span word, Span before);
// Whether a word such as `frames=4` only says how to read one particular picture.
bool option_cuts_picture(Span word);

// Writes the value with another kind or picture, and the options that still apply. NULL keeps that part, and
// an empty picture is the built-in one. A sprite's new picture gets `clear=auto`.
void line_parts_change(HeaderKey key, Span value, const char *kind, const char *picture, FILE *out);
