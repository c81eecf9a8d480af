// Which of its weapons the bot takes up.
#pragma once

#include "game/world.h"

static inline bool weapon_is_blast(const WeaponDef *weapon) {
    return weapon->spread > 0 && weapon->missile_speed == 0;
}

// Of the usable weapons that reach well past this distance, the most damaging; failing that, the longest.
WeaponId arsenal_choose(const World *world, float distance);
// Of the usable weapon that reaches farthest.
float arsenal_range(const World *world);
