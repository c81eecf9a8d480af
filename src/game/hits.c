#include "game/hits.h"

#include "game/enemies.h"
#include "game/enemy_senses.h"
#include "game/events.h"
#include "game/player.h"

static const float BLAST_KNOCKBACK = 0.2f;

void hit_enemy(World *world, const Player *player, Enemy *enemy, Hit hit) {
    const WeaponDef *weapon = hit.weapon;
    Vec2 push = weapon->knockback > 0 ? vec_scale(hit.way, weapon->knockback * hit.strength) : (Vec2){0, 0};
    Puff *puff = puff_add(world, hit.landing.position, hit.landing.level);
    if (weapon->pierces || !enemy_blocks(enemy, vec_sub(enemy->position, hit.way))) {
        enemy_hurt(world, player, enemy, int_max((int)((float)weapon->damage * hit.strength), 1), push);
        return;
    }
    puff->kind = PUFF_SPARKS;
    event_add_of_hit(world, EVENT_ENEMY_BLOCKS, enemy, player);
    enemy->dormant = false;
    if (!enemy_def(enemy)->is_boss) enemy->knockback = vec_scale(push, 0.5f);
    if (enemy_chases(enemy)) enemy_give_chase(world, player, enemy);
}

void hit_burst(World *world, Player *player, const WeaponDef *weapon, Point middle) {
    Puff *puff = puff_add(world, middle.position, middle.level);
    puff->kind = PUFF_BURST;
    puff->radius = weapon->burst;
    event_add(world, EVENT_BURST, middle.position, 0);
    blast_hurt_all(world, player, (Blast){middle, weapon->damage, weapon->burst, {.kind = ATTACK_OWN_BURST}});
}

// 1 at the middle, and 0 from its range on or behind cover.
static float blast_strength(const World *world, const Blast *blast, Point target) {
    Vec2 offset = vec_sub(target.position, blast->middle.position);
    float rise = target.level - blast->middle.level;
    float strength = 1 - sqrtf(vec_dot(offset, offset) + rise * rise) / blast->range;
    return strength > 0 && sight_is_clear(world, blast->middle, target, STOPS_SHOTS) ? strength : 0;
}

static int blast_damage(const Blast *blast, float strength) {
    return 1 + (int)((float)(blast->damage - 1) * strength);
}

void blast_hurt_all(World *world, Player *player, Blast blast) {
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        float strength = enemy_is_alive(enemy) ? blast_strength(world, &blast, enemy_eye(enemy)) : 0;
        if (strength == 0) continue;
        Vec2 away = angle_direction(angle_of(vec_sub(enemy->position, blast.middle.position)));
        enemy_hurt(world, player, enemy, blast_damage(&blast, strength),
                   vec_scale(away, BLAST_KNOCKBACK * strength));
        for (Enemy *young = enemy + enemy_def(enemy)->young; young > enemy && !enemy_is_alive(enemy); young--)
            enemy_hurt(world, player, young, young->health, young->knockback);
    }
    float strength = blast_strength(world, &blast, player_eye(player));
    if (blast.attack.kind == ATTACK_OWN_BURST) strength /= 2;
    if (strength > 0)
        player_hurt(world, player, blast.attack, blast_damage(&blast, strength), blast.middle.position);
}
