// Quick fixes: a map's text goes in, and comes out with one fault corrected and all else as it was.
// The result is terminated and the caller's to free. It is NULL if memory runs out or there is no grid.
#pragma once

#include "map/load.h"

// Walls up all floor that touches the outside: in the gap itself where that cuts nothing off, else beyond it.
char *repair_leaks(Span text);
// Turns every start but the first into floor.
char *keep_first_start(const LoadedMap *loaded);
// Turns the cells of a symbol into floor, or into wall where nobody could walk.
char *erase_symbol(const LoadedMap *loaded, Span symbol);
// Gives a symbol a meaning, such as "door" or "enemy hunter", with a legend line that replaces any it had.
// Adds a `MAP` line if rows that start with the symbol need one. NULL also if `symbol` is not one character.
char *define_symbol(Span text, const char *symbol, const char *meaning);
