#include "bot/fight.h"

#include "bot/arsenal.h"
#include "bot/steering.h"
#include "game/aim.h"
#include "game/enemies.h"
#include "game/weapons.h"

enum { CHOICE_TICKS = 24 };

// In cells: the lower, the sooner it is shot.
static float target_rank(const Gunner *gunner, const World *world, const Foe *foe) {
    const Observation *known = foe->known;
    float rank = enemy_def_has(known->def, SPECIAL_SNIPE) ? float_min(foe->distance, 6) : foe->distance;
    rank += (float)abs(turn_to(&world->players[0], foe->position)) / ANGLE_QUARTER * 2;
    if (!known->alert || known->def->is_boss) rank += 4;
    if (foe_blocks(foe, world->players[0].position)) rank += 3;
    if (known->dazed) rank -= 2;
    return foe->index == gunner->target ? rank - 1.5f : rank;
}

const Foe *fight_pick_target(const Gunner *gunner, const World *world, const Foes *foes, float reach) {
    const Foe *target = NULL;
    float least = INFINITY, range = arsenal_range(world) - 0.5f;
    for (const Foe *foe = foes->foes; foe < foes->foes + foes->count; foe++) {
        const EnemyDef *def = foe->known->def;
        bool is_near = foe->distance < (enemy_def_shoots(def) && foe->known->alert ? 1.7f * reach : reach);
        if (!foe->is_in_line || !is_near || foe->distance > range ||
            (def->immortal && (foe->known->stunned || foe->distance > 3)))
            continue;
        float rank = target_rank(gunner, world, foe);
        if (rank < least) least = rank, target = foe;
    }
    return target;
}

static bool is_keg(const Enemy *enemy) {
    return enemy_def(enemy)->is_prop && enemy_def(enemy)->blast_damage && enemy_is_alive(enemy) &&
           !enemy_is_hidden(enemy);
}

// One on screen that would hurt the target and spare the player, or NULL.
static const Enemy *keg_beside(const World *world, const Foe *target) {
    const Player *player = &world->players[0];
    for (int i = 0; i < world->awake_count; i++) {
        const Enemy *keg = world->awake[i];
        float range = enemy_def(keg)->blast_range;
        if (is_keg(keg) && vec_length(vec_sub(keg->position, target->position)) < range / 2 &&
            vec_length(vec_sub(keg->position, player->position)) > range + 0.5f &&
            abs(turn_to(player, keg->position)) < ANGLE_TURN / 12 &&
            aim_at_body(world, player, &(Point){keg->position, keg->level}))
            return keg;
    }
    return NULL;
}

// Whether the shot would blow up in its face: on a keg, or as a burst on a wall.
static bool is_rash(const World *world, const WeaponDef *weapon, const Foe *target) {
    Aim aim = aim_ahead(world, &world->players[0], weapon->range, weapon_is_blast(weapon) ? 1.5f : 0.2f);
    if (aim.enemy && is_keg(aim.enemy))
        return aim.distance < enemy_def(aim.enemy)->blast_range * 0.8f && aim.distance < target->distance + 1;
    return aim.distance < weapon->burst;
}

static Vec2 lead(const WeaponDef *weapon, const Foe *target) {
    if (weapon->missile_speed == 0 || target->known->def->gait != GAIT_STRAIGHT) return target->position;
    float flight = target->distance / weapon->missile_speed * TICKS_A_SECOND;
    return vec_add(target->position,
                   vec_scale(target->known->velocity, float_min(flight, TICKS_A_SECOND / 2.0f)));
}

Command fight_shoot(Gunner *gunner, const World *world, const Foes *foes, const Foe *target) {
    const Player *player = &world->players[0];
    gunner->target = target->index;
    if (world->tick - gunner->chosen_at >= CHOICE_TICKS ||
        !weapon_is_usable(world->map, player, gunner->weapon)) {
        // Ammunition is no use to the defeated.
        float thrift = gunner->thrift * float_min((float)player->health / 60, 1);
        gunner->weapon = arsenal_choose(world, foes, target, thrift);
        gunner->chosen_at = world->tick;
    }
    const WeaponDef *weapon = &world->map->weapon_defs[gunner->weapon];
    const Enemy *keg = weapon_is_blast(weapon) ? NULL : keg_beside(world, target);
    Vec2 place = keg ? keg->position : lead(weapon, target);
    Command command = {0};
    face(&command, player, place);
    float miss = (float)abs(turn_to(player, place)) * (2 * PI / ANGLE_TURN);
    bool is_aimed =
        weapon_is_blast(weapon) ? miss < 0.4f : command.turn == 0 || miss * target->distance < 0.35f;
    bool is_wasted = !target->is_in_line ||
                     (weapon_uses_ammo(weapon) && world->tick - target->known->tick > 2 * REACTION_TICKS);
    if (arsenal_take(world, gunner->weapon, &command) && is_aimed && !is_wasted &&
        !is_rash(world, weapon, target))
        command.buttons |= BUTTON_FIRE;
    return command;
}
