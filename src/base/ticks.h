// The game's clock. Every duration in the rules is a whole number of ticks.
#pragma once

#include <stdint.h>

enum { TICKS_A_SECOND = 60 };

typedef int32_t Ticks;
