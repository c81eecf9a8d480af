// A line's value as the named fields of a form, so that one of them can change and the rest stay as typed.
//
//     kind, variant     `enemy` and `hunter`; a light's variant is its colour
//     picture           the one that follows no `=`; after a key, whatever comes before the options
//     text              the whole value, for a key that holds prose
//     health, solid     each option by its name; one that takes no value is empty
//     attack.frames     the `frames=` of a further picture
#pragma once

#include "map/syntax/source.h"

#include <stdio.h>

typedef struct {
    const char *name;
    const char *value; // without quotes
    Span written;      // where it was read
} Field;

// In the order of the line. `value` is what follows the key, or a legend line's symbol.
Field *fields_read(HeaderKey key, Span value, Arena *arena, int *count);
// Writes the value with this field, in quotes if it needs them. A NULL value takes the field out.
void fields_set(HeaderKey key, Span value, Field field, FILE *out);
// On one line. The format has no escapes, so where both kinds of quote occur, the double ones become single.
void field_write_text(const char *text, bool in_quotes, FILE *out);
