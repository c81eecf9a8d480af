// All of a world's state as bytes, the same on every platform, for a world of the same map that is to go on
// exactly as this one would. Its size and its time follow the number of things in the map. Unlike a Save it
// holds the rules' own fields, so only a release that has the same fields can read it.
#pragma once

#include "game/world.h"

enum { SNAPSHOT_LIMIT = 4 << 20 };

// The bytes, the caller's to free. NULL when memory runs out, or past SNAPSHOT_LIMIT.
uint8_t *snapshot_encode(const World *world, size_t *size);
// Into a world of the same map and mode. NULL on success: it then has the snapshot's state and no events, and
// keeps its own viewer and profiles. Else a sentence that says what is wrong, and the world is as it was. The
// bytes may be anybody's: whatever is accepted is safe to tick, draw and hear.
const char *snapshot_decode(World *world, const uint8_t *bytes, size_t size);
