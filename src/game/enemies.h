// The five kinds of enemy. This module gives each its turn and applies damage to it; enemy_senses decides
// what it knows, enemy_moves how it gets about, and enemy_attacks what it does to the player.
#pragma once

#include "game/world.h"

// Distances are in cells, and speeds in cells a second.
typedef struct {
    int health;
    float radius;
    float walk_speed, chase_speed;
    float sight_range, cos_half_fov; // while it is calm
    Ticks tracking;                  // how long it still knows where the player is, once it cannot see them
    int melee_damage;
} EnemyDef;

extern const EnemyDef ENEMY_DEFS[ENEMY_KINDS];

enum { STUN_TICKS = 3 * TICKS_A_SECOND, BOSS_PHASES = 3 };

static inline const EnemyDef *enemy_def(const Enemy *enemy) {
    return &ENEMY_DEFS[enemy->tile->enemy];
}

static inline int enemy_index(const World *world, const Enemy *enemy) {
    return (int)(enemy - world->enemies);
}

static inline float enemy_radius(const Enemy *enemy) {
    return enemy_def(enemy)->radius;
}

static inline bool enemy_is_alive(const Enemy *enemy) {
    return enemy->pose != POSE_DEFEAT;
}

static inline bool enemy_catches(const Enemy *enemy) {
    return enemy->tile->catches || enemy->tile->enemy == ENEMY_WANDERER;
}

// One touch of a catcher ends the run, so it must be easy to leave behind.
static inline float enemy_chase_speed(const Enemy *enemy) {
    return enemy_def(enemy)->chase_speed * (enemy_catches(enemy) ? 0.75f : 1);
}

static inline void enemy_set_pose(Enemy *enemy, Pose pose, Ticks length) {
    enemy->pose = pose;
    enemy->pose_ticks = 0;
    enemy->pose_length = length;
}

Enemy enemy_new(const Tile *tile, Cell cell);
void enemy_hurt(World *world, const Player *player, Enemy *enemy, int damage, Vec2 knockback);
void enemies_tick(World *world, Player *player);
