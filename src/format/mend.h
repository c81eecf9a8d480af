// One-click cures: a map's text goes in, and comes out with one fault mended and all else as it was.
// The result is terminated and the caller's to free. It is NULL if memory runs out or there is no grid.
#pragma once

#include "base/span.h"

// Puts walls wherever the player could walk out.
char *mend_leaks(Span text);
// Gives a symbol a meaning, such as "door" or "enemy hunter", with a legend line that replaces any it had.
char *mend_define(Span text, const char *symbol, const char *meaning);
