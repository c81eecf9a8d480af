// Health, weapons and ammunition, told apart from any one map: a built-in weapon goes by its word, and a
// map's own by its symbol.
#pragma once

#include "base/bytes.h"
#include "game/world.h"

// Room for this map's weapons, and as many again that only other levels define.
enum { LOADOUT_LIMIT = 2 * WEAPON_LIMIT, WEAPON_NAME_LIMIT = 7 };

enum { SLOT_OWNED = 1, SLOT_KEPT = 2, SLOT_IN_HAND = 4, SLOT_HAS_ROUNDS = 8, SLOT_FLAGS = 15 };

typedef struct {
    char name[WEAPON_NAME_LIMIT + 1];
    int flags, rounds;
} WeaponSlot;

// A zeroed Loadout changes nothing.
typedef struct {
    int health; // 0 for the level's own
    WeaponSlot slots[LOADOUT_LIMIT];
    int slot_count;
} Loadout;

// What `carry` keeps of a player who entered this map with `entered`. A weapon that the map does not define
// is passed on as it came.
Loadout loadout_of(const Map *map, const Player *player, unsigned carry, const Loadout *entered);
// To a player who has just started, with the map's own weapons.
void loadout_give(const Loadout *loadout, const Map *map, Player *player);

void loadout_put(Writer *out, const Loadout *loadout);
Loadout loadout_get(Cursor *in);
