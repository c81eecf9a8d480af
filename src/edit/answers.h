// The lines that a user's choices put into game.cubcast. A comment above each tells it from the author's own.
#pragma once

#include "map/syntax/source.h"

#include <stdio.h>

bool line_is_answer(const Line *line);
// Whether it is that comment.
bool line_marks_answer(const Line *line);

// Writes the file with this value for a key, or for the symbol of HEADER_DEF, and the rest byte for byte. A
// line that is there changes where it stands. An empty value removes it.
void answer_set(Span text, HeaderKey key, Span symbol, const char *value, FILE *out);
