#include "bot/arsenal.h"

#include "bot/steering.h"
#include "game/aim.h"
#include "game/weapons.h"

// The share of a shot at the target that this foe would take.
static float share_of_shot(const Player *player, const WeaponDef *weapon, const Foe *target, const Foe *foe) {
    if (!foe->is_in_line || foe->distance > weapon->range) return 0;
    if (weapon->burst > 0)
        return float_max(0.9f - vec_length(vec_sub(foe->position, target->position)) / weapon->burst, 0);
    Vec2 ahead = angle_direction(angle_of(vec_sub(target->position, player->position)));
    Vec2 at = aim_offset(player, ahead, foe->position);
    float open = !weapon->pierces && foe_blocks(foe, player->position) ? 0.1f : 1;
    if (weapon_is_blast(weapon))
        return at.y > 0 && fabsf(at.x) <= at.y * weapon->spread ? open * (1 - at.y / weapon->range * 2 / 3)
                                                                : 0;
    return foe == target || (weapon->pierces && at.y > 0 && fabsf(at.x) < foe->known->def->radius) ? open : 0;
}

// It knows a kind's full health, and does not count its own hits.
static float good_of_shot(const WeaponDef *weapon, const Foe *foe, float share) {
    const EnemyDef *def = foe->known->def;
    float damage = (float)weapon->damage * share * (foe->known->dazed ? 2.0f : 1.0f),
          health = (float)def->health;
    if (def->immortal) return float_min(damage, 10);
    if (damage < health) return damage;
    return 1.5f * health + (weapon->burst > 0 ? (float)(def->young * YOUNG_ENEMY.health) : 0);
}

static float chance_to_hit(const WeaponDef *weapon, const Foe *target) {
    float flight = weapon->missile_speed > 0 ? target->distance / weapon->missile_speed * TICKS_A_SECOND : 0;
    float drift = vec_length(target->known->velocity) * (flight + REACTION_TICKS);
    bool is_erratic = target->known->def->gait == GAIT_ZIGZAG || target->known->def->gait == GAIT_CIRCLE;
    float room = weapon_is_blast(weapon) ? 2 : 0.5f + weapon->burst / 2;
    return float_min(room / (0.01f + drift * (is_erratic ? 1 : 0.4f)), 1);
}

static float weapon_worth(const World *world, WeaponId id, const Foes *foes, const Foe *target,
                          float thrift) {
    const Player *player = &world->players[0];
    const WeaponDef *weapon = &world->map->weapon_defs[id];
    float good = 0;
    for (const Foe *foe = foes->foes; foe < foes->foes + foes->count; foe++) {
        if (foe->is_in_line && foe->distance < weapon->burst && weapon->burst > 0) return -MAP_SIDE_LIMIT;
        good += good_of_shot(weapon, foe, share_of_shot(player, weapon, target, foe));
    }
    if (target->distance > weapon->range) return weapon->range - MAP_SIDE_LIMIT;
    float scarcity =
        weapon_uses_ammo(weapon) ? 1 - 0.7f * (float)player->ammo[id] / (float)weapon->capacity : 0;
    float price = thrift * scarcity * (float)weapon->damage;
    return (good - price) * chance_to_hit(weapon, target) / (float)weapon->reload +
           (id == player->weapon ? 0.05f : 0);
}

WeaponId arsenal_choose(const World *world, const Foes *foes, const Foe *target, float thrift) {
    WeaponId best = WEAPON_NONE;
    float best_worth = -INFINITY;
    for (WeaponId id = 0; id < world->map->weapon_count; id++) {
        if (!weapon_is_usable(world->map, &world->players[0], id)) continue;
        float worth = weapon_worth(world, id, foes, target, thrift);
        if (worth > best_worth) best = id, best_worth = worth;
    }
    return best;
}

WeaponId arsenal_choose_for_prop(const World *world, float distance) {
    Observation still = {.def = &BUILT_IN_ENEMIES[ENEMY_TARGET].def};
    Vec2 place = vec_add(world->players[0].position, (Vec2){distance, 0});
    Foes foes = {{{&still, 0, place, distance, true}}, 1};
    return arsenal_choose(world, &foes, foes.foes, 1);
}

float arsenal_range(const World *world) {
    float range = 0;
    for (WeaponId id = 0; id < world->map->weapon_count; id++)
        if (weapon_is_usable(world->map, &world->players[0], id))
            range = float_max(range, world->map->weapon_defs[id].range);
    return range;
}

bool arsenal_take(const World *world, WeaponId weapon, Command *command) {
    if (world->players[0].weapon == weapon) return true;
    for (int number = 1; number <= PICK_LAST; number++)
        if (weapon_of_number(world->map, number) == weapon) command->pick = (uint8_t)number;
    if (!command->pick) tap(command, &world->players[0], BUTTON_SWITCH);
    return false;
}
