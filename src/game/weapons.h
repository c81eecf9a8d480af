// The lantern's beam strikes the first enemy in line, at any time. The bellows spend ammunition on a short,
// wide blast that hurts and knocks back everything in it, and blows out missiles.
#pragma once

#include "game/world.h"

#define LANTERN_RANGE 24.0f
#define BELLOWS_RANGE 4.0f

enum { LANTERN_DAMAGE = 20, LANTERN_RELOAD = 26, BELLOWS_DAMAGE = 70, BELLOWS_RELOAD = 48 };

// A weapon that is new to the player goes into their hand.
void weapon_give(Player *player, WeaponKind kind);
// `weapons` has a bit for each WeaponKind. The first of them ends up in hand.
void weapons_give_all(Player *player, unsigned weapons);
void weapons_tick(World *world, Player *player, unsigned held, unsigned pressed);
