// Ways of a process that make it hard to test, and are no faults of its parser.
#pragma once

#include "cub3d/scene.h"

#include <stdbool.h>

// Forks, floods and ignores signals, as the switches say. False if it needs a file of its own that is not in
// the current folder.
bool take_on_habits(void);
_Noreturn void hang(void);
// For a program that takes only PNG, and only 128 pixels a side.
bool load_png_of_128(const char *path, Bitmap *texture);
// Returns the name of the copy, which is the same for every start.
const char *copy_to_scratch(const char *path);
