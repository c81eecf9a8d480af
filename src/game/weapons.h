// A weapon fires a beam, which strikes the first enemy in line; or a blast, which hurts and knocks back
// everything in a cone and blows out missiles; or a missile. Each has a store of ammunition to itself.
#pragma once

#include "game/world.h"

static inline bool player_has_weapon(const Player *player, WeaponId weapon) {
    return player->weapons >> weapon & 1;
}

static inline const WeaponDef *weapon_in_hand(const World *world, const Player *player) {
    return &world->map->weapon_defs[player->weapon];
}

// Whether the player has it, with whatever it needs for a shot.
bool weapon_is_usable(const Map *map, const Player *player, WeaponId weapon);
// A weapon that is new to the player goes into their hand.
void weapon_give(const Map *map, Player *player, WeaponId weapon);
// The first of the set ends up in hand.
void weapons_give_all(const Map *map, Player *player, unsigned weapons);
// Adds rounds for each weapon of the set, held or not. False if none has room.
bool weapons_load(const Map *map, Player *player, unsigned weapons, int rounds);
// The weapon of a number key, or WEAPON_NONE. A map's own come first, so that they are at hand in a game that
// has no others.
WeaponId weapon_of_number(const Map *map, int number);
void weapons_tick(World *world, Player *player, Command command, unsigned pressed);
