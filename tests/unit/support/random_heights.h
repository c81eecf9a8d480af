// Seeded maps with relief: steps, pits, galleries, low and tall walls, roofs and open sky, doors, grates,
// windows, secret walls, decorations, items and enemies. Each is closed and playable, but need not be
// winnable.
#pragma once

#include "base/arena.h"

#include <stdint.h>

// The text of a `.cub` file, 12 to 27 cells a side, that names only built-in art. NULL when memory runs out.
const char *random_heights_map(Arena *arena, uint32_t seed);
// The same with causes and effects of every kind, wired at random to a few tags, loops included.
const char *random_wired_map(Arena *arena, uint32_t seed);
// Either of those, with all five weapons, two random ones, and enemies of every kind and ability.
const char *random_battle_map(Arena *arena, uint32_t seed);
