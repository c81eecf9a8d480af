// What a run begins from, other than its map: the loadout that a player carries into a level, or that and all
// that has changed in the level, which is a checkpoint. A save names what things are, and not how the rules
// keep them, so every later release can open it. docs/stored-formats.md gives the bytes.
#pragma once

#include "game/world.h"

enum { SAVE_VERSION = 1, SAVE_LIMIT = 4 << 20 };

// A zeroed Save is empty: a run begins as its map says. So is one for which memory or SAVE_LIMIT had no room.
typedef struct {
    uint8_t *bytes;
    size_t size;
} Save;

// What goes on to the next level, by the CARRY flags, with a player who began this one from `entry`.
Save save_loadout(const World *world, const Player *player, unsigned carry, Save entry);
Save save_checkpoint(const World *world, const Player *player);
Save save_copy(Save save);
void save_free(Save *save);

// Whether it is a checkpoint of this map as it is now.
bool save_is_checkpoint_of(Save save, const Map *map);
// Into a world that has not ticked. Else it returns why not, and the world is only fit to be freed.
const char *save_restore(Save save, World *world, Player *player);
