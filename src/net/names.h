// Makes a peer's words fit to show: valid UTF-8 on one line, with nothing that reorders the text around it.
#pragma once

#include "base/span.h"

// Writes at most `size` bytes with the terminator, and no half character.
void name_clean(char *out, int size, Span text);
