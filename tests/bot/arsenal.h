// Which of its weapons the bot takes up.
#pragma once

#include "bot/foes.h"

static inline bool weapon_is_blast(const WeaponDef *weapon) {
    return weapon->spread > 0 && weapon->missile_speed == 0;
}

static inline bool weapon_passes_shields(const WeaponDef *weapon) {
    return weapon->pierces || weapon->burst > 0;
}

// The one that does most good against this target and those round it, less the price of its ammunition.
// `thrift` is that price, from 0 to about 1.
WeaponId arsenal_choose(const World *world, const Foes *foes, const Foe *target, float thrift);
// The cheapest that hits a prop at this distance.
WeaponId arsenal_choose_for_prop(const World *world, float distance);
// Of the usable weapon that reaches farthest.
float arsenal_range(const World *world);
// Presses what brings it to hand. True if it is there already.
bool arsenal_take(const World *world, WeaponId weapon, Command *command);
