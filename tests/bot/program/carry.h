// A loadout from words such as "health:80,lantern,bellows:12".
#pragma once

#include "game/save.h"

// A weapon goes by its word, or by its symbol if it is the map's own. Returns what is wrong, or NULL.
const char *carry_read(const char *text, const Map *map, Save *save);
