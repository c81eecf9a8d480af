// Pictures along a recorded run, as its player saw them.
#pragma once

#include "replay/replay.h"

enum { VIEW_COUNT = 12 };

// Writes STEM-01.png and so on, and prints when and where each was taken. False, after saying why, if it
// cannot.
bool views_write(const Recording *recording, const Map *map, const char *stem);
