// This module gives each enemy its turn and applies damage to it; enemy_senses decides
// what it knows, enemy_moves how it gets about, and enemy_attacks what it does to the player that it is
// after.
#pragma once

#include "game/world.h"

// The ticks of POSE_ATTACK before it lands, and the last of those, in which a special attack no longer turns.
enum { PLAIN_WINDUP = 15, SNIPE_WINDUP = 84, SNIPE_LOCK = 26, CHARGE_WINDUP = 44, CHARGE_LOCK = 14 };

static inline const EnemyDef *enemy_def(const Enemy *enemy) {
    return enemy->is_young ? &YOUNG_ENEMY : &enemy->tile->enemy_def;
}

static inline int enemy_index(const World *world, const Enemy *enemy) {
    return (int)(enemy - world->enemies);
}

static inline Player *enemy_target(World *world, const Enemy *enemy) {
    return &world->players[enemy->target];
}

static inline float enemy_radius(const Enemy *enemy) {
    return enemy_def(enemy)->radius;
}

static inline Body enemy_body(const Enemy *enemy) {
    return (Body){enemy->position, enemy_radius(enemy), enemy->level, enemy->fall_speed,
                  enemy_def(enemy)->flies};
}

static inline Cell enemy_cell(const World *world, const Enemy *enemy) {
    return terrain_has_relief(&world->terrain) && !enemy_def(enemy)->flies
               ? body_cell(&world->terrain, enemy_body(enemy))
               : cell_of(enemy->position);
}

static inline void enemy_stop_interpolation(Enemy *enemy) {
    enemy->previous_position = enemy->position;
    enemy->previous_level = enemy->level;
}

static inline bool enemy_is_alive(const Enemy *enemy) {
    return enemy->pose != POSE_DEFEAT;
}

static inline bool enemy_is_hidden(const Enemy *enemy) {
    return enemy->dormant && (enemy->tile->wiring.is_hidden || enemy->is_young);
}

static inline Ticks enemy_windup(const Enemy *enemy) {
    return enemy->special == SPECIAL_SNIPE    ? SNIPE_WINDUP
           : enemy->special == SPECIAL_CHARGE ? CHARGE_WINDUP
                                              : PLAIN_WINDUP;
}

static inline bool enemy_is_sniping(const Enemy *enemy) {
    return enemy->pose == POSE_ATTACK && enemy->special == SPECIAL_SNIPE;
}

static inline bool enemy_is_charging(const Enemy *enemy) {
    return enemy->pose == POSE_ATTACK && enemy->special == SPECIAL_CHARGE &&
           enemy->pose_ticks >= CHARGE_WINDUP;
}

// Within 60 degrees of the way that it looks.
static inline bool enemy_faces(const Enemy *enemy, Vec2 place) {
    Vec2 offset = vec_sub(place, enemy->position);
    return vec_dot(angle_direction(enemy->angle), offset) >= 0.5f * vec_length(offset);
}

// Whether its shield would stop a shot from there. It is lowered while it attacks or flinches.
static inline bool enemy_blocks(const Enemy *enemy, Vec2 from) {
    return enemy_def(enemy)->has_shield && enemy->pose == POSE_WALK && enemy_faces(enemy, from);
}

// The item that it will leave, or NULL.
static inline const Tile *enemy_loot(const World *world, const Enemy *enemy) {
    return enemy->is_young ? NULL : tile_drop(world->map, enemy->tile);
}

static inline bool enemy_catches(const Enemy *enemy) {
    return enemy_def(enemy)->catches;
}

// One that does not is blind and deaf, and the player passes through it.
static inline bool enemy_chases(const Enemy *enemy) {
    return enemy_def_chases(enemy_def(enemy));
}

// The item that lies where it fell, or NULL.
static inline const Tile *enemy_drop(const World *world, const Enemy *enemy) {
    bool has_fallen = !enemy_is_alive(enemy) && enemy->pose_ticks == enemy->pose_length;
    return has_fallen && !enemy->drop_taken ? enemy_loot(world, enemy) : NULL;
}

// One touch of a catcher ends the run, so it must be easy to leave behind.
static inline float enemy_chase_speed(const Enemy *enemy) {
    return enemy_def(enemy)->chase_speed * (enemy_catches(enemy) ? 0.75f : 1);
}

// From 0, by the health that it has lost.
static inline int boss_phase(const Enemy *boss) {
    return (boss->full_health - boss->health) * BOSS_PHASES / boss->full_health;
}

static inline void enemy_set_pose(Enemy *enemy, Pose pose, Ticks length) {
    enemy->pose = pose;
    enemy->pose_ticks = 0;
    enemy->pose_length = length;
    enemy->dazed = false;
}

Enemy enemy_new(const Terrain *terrain, const Tile *tile, Cell cell, bool is_young);
void enemy_hurt(World *world, const Player *player, Enemy *enemy, int damage, Vec2 knockback);
void enemies_tick(World *world);
