// A game of up to eight random players who come and go. After each tick nobody may be inside anything, and a
// second world that plays other input and is rolled back must end in the same state.
#pragma once

#include "game/world.h"

// NULL, or the first fault. It adds to `event_counts`.
const char *random_match(const Map *map, Mode mode, uint32_t seed, Ticks ticks,
                         int event_counts[EVENT_KINDS]);
