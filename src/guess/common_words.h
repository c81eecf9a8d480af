// A word that stands beside many symbols, or beside the pictures of many things, is one of the program's
// variables, and ties no picture to a symbol.
#pragma once

#include "guess/catalogue.h"

// Takes such words out of the symbols' names, but for those that say what a thing is.
void forget_common_words(Catalogue *catalogue, Arena *arena);
