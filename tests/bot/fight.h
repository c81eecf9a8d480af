// Whom the bot shoots at, with what, and when. It is the same whether the bot moves or stands.
#pragma once

#include "bot/foes.h"

typedef struct {
    float thrift; // see arsenal_choose
    int target;   // the last, among the world's enemies
    WeaponId weapon;
    Ticks chosen_at;
} Gunner;

// The foe most worth a shot within this distance, or NULL. One that shoots from farther away counts too.
const Foe *fight_pick_target(const Gunner *gunner, const World *world, const Foes *foes, float reach);
// Turns, takes up a weapon and fires, but takes no step.
Command fight_shoot(Gunner *gunner, const World *world, const Foes *foes, const Foe *target);
