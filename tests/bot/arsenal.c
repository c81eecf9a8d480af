#include "bot/arsenal.h"

#include "game/weapons.h"

static float damage_rate(const WeaponDef *weapon) {
    return (float)weapon->damage / (float)weapon->reload;
}

WeaponId arsenal_choose(const World *world, float distance) {
    WeaponId best = WEAPON_NONE;
    float best_score = 0;
    for (WeaponId id = 0; id < world->map->weapon_count; id++) {
        if (!weapon_is_usable(world->map, &world->player, id)) continue;
        const WeaponDef *weapon = &world->map->weapon_defs[id];
        float score = distance < 0.75f * weapon->range ? MAP_SIDE_LIMIT + damage_rate(weapon) : weapon->range;
        if (score > best_score) best = id, best_score = score;
    }
    return best;
}

float arsenal_range(const World *world) {
    return world->map->weapon_defs[arsenal_choose(world, MAP_SIDE_LIMIT)].range;
}
