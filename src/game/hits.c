#include "game/hits.h"

#include "game/enemies.h"
#include "game/enemy_senses.h"
#include "game/events.h"
#include "game/player.h"

static const float BLAST_KNOCKBACK = 0.2f;

static int hit_damage(Hit hit) {
    return int_max((int)((float)hit.weapon->damage * hit.strength), 1);
}

static Vec2 hit_push(Hit hit) {
    return hit.weapon->knockback > 0 ? vec_scale(hit.way, hit.weapon->knockback * hit.strength)
                                     : (Vec2){0, 0};
}

void hit_enemy(World *world, const Player *player, Enemy *enemy, Hit hit) {
    Vec2 push = hit_push(hit);
    Puff *puff = puff_add(world, hit.landing.position, hit.landing.level);
    if (hit.weapon->pierces || !enemy_blocks(enemy, vec_sub(enemy->position, hit.way))) {
        enemy_hurt(world, player, enemy, hit_damage(hit), push);
        return;
    }
    puff->kind = PUFF_SPARKS;
    event_add_of_hit(world, EVENT_ENEMY_BLOCKS, enemy, player);
    enemy->dormant = false;
    if (!enemy_def(enemy)->is_boss) enemy->knockback = vec_scale(push, 0.5f);
    if (enemy_chases(enemy)) enemy_give_chase(world, player, enemy);
}

static void hurt_rival(World *world, const Player *player, Player *rival, int damage, Vec2 from, Vec2 push) {
    if (player_can_be_hurt(world, rival)) rival->knockback = push;
    player_hurt(world, rival, (Attack){ATTACK_RIVAL, .player = player_slot(world, player)}, damage, from);
}

void hit_rival(World *world, const Player *player, Player *rival, Hit hit) {
    puff_add(world, hit.landing.position, hit.landing.level);
    hurt_rival(world, player, rival, hit_damage(hit), player->position, hit_push(hit));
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

static Vec2 blast_push(const Blast *blast, Vec2 position, float strength) {
    return vec_scale(angle_direction(angle_of(vec_sub(position, blast->middle.position))),
                     BLAST_KNOCKBACK * strength);
}

void blast_hurt_all(World *world, Player *player, Blast blast) {
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        float strength = enemy_is_alive(enemy) ? blast_strength(world, &blast, enemy_eye(enemy)) : 0;
        if (strength == 0) continue;
        enemy_hurt(world, player, enemy, blast_damage(&blast, strength),
                   blast_push(&blast, enemy->position, strength));
        for (Enemy *young = enemy + enemy_def(enemy)->young; young > enemy && !enemy_is_alive(enemy); young--)
            enemy_hurt(world, player, young, young->health, young->knockback);
    }
    for (unsigned rest = player_rivals(world, player); rest;) {
        Player *rival = &world->players[slots_take(&rest)];
        float strength = blast_strength(world, &blast, player_eye(rival));
        if (strength > 0)
            hurt_rival(world, player, rival, blast_damage(&blast, strength), blast.middle.position,
                       blast_push(&blast, rival->position, strength));
    }
    float strength = blast_strength(world, &blast, player_eye(player));
    if (blast.attack.kind == ATTACK_OWN_BURST) strength /= 2;
    if (strength > 0)
        player_hurt(world, player, blast.attack, blast_damage(&blast, strength), blast.middle.position);
}
