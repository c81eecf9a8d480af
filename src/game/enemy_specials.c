#include "game/enemy_specials.h"

#include "game/enemies.h"
#include "game/enemy_moves.h"
#include "game/events.h"
#include "game/player.h"
#include "game/sight.h"

enum { SNIPE_RECOVERY = 20, CHARGE_RECOVERY = 30, DAZE_TICKS = 2 * TICKS_A_SECOND };

static const float AIM_HEIGHT = 0.3f; // below the eye, so that its line can be seen
static const float CHARGE_SPEED = 8, CHARGE_KNOCKBACK = 0.16f;
// From how far a charge starts, and how far past its aim it goes. A flyer's is a swoop.
static const float CHARGE_RANGE = 9, CHARGE_OVERSHOOT = 6, SWOOP_RANGE = 4.5f, SWOOP_OVERSHOOT = 2;

Special special_ready(const World *world, const Player *player, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(enemy);
    Special special = def->specials[enemy->phase] ? def->specials[enemy->phase] : def->specials[0];
    // One that also throws takes turns.
    if (!special || enemy->cooldown > 0 || !enemy->sees || (def->throws && enemy->special))
        return SPECIAL_NONE;
    float distance = vec_length(vec_sub(player->position, enemy->position));
    bool is_ready = special == SPECIAL_SNIPE
                        ? sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SHOTS)
                        : enemy->has_direct_path && distance < (def->flies ? SWOOP_RANGE : CHARGE_RANGE);
    return is_ready ? special : SPECIAL_NONE;
}

static void take_aim(const Player *player, Enemy *enemy) {
    enemy->aim = player->position;
    enemy->aim_level = player->level + AIM_HEIGHT;
    enemy->angle = angle_of(vec_sub(enemy->aim, enemy->position));
}

Ticks special_begin(const World *world, const Player *player, Enemy *enemy) {
    take_aim(player, enemy);
    if (enemy->special == SPECIAL_SNIPE) return SNIPE_WINDUP + SNIPE_RECOVERY;
    float length = vec_length(vec_sub(enemy->aim, enemy->position)) +
                   (enemy_def(enemy)->flies ? SWOOP_OVERSHOOT : CHARGE_OVERSHOOT);
    return CHARGE_WINDUP + (Ticks)(length / enemy_step_length(world, CHARGE_SPEED));
}

// Where the player is, as the enemy sees it: x to the right and y ahead.
static Vec2 player_offset(const Player *player, const Enemy *enemy) {
    return vec_relative(vec_sub(player->position, enemy->position), angle_direction(enemy->angle));
}

// It strikes all who are in its line.
static void snipe(World *world, const Enemy *enemy) {
    event_add_of_enemy(world, EVENT_ENEMY_SNIPES, enemy);
    bool hits = false;
    for (unsigned rest = world->standing; rest;) {
        Player *player = &world->players[slots_take(&rest)];
        Vec2 at = player_offset(player, enemy);
        if (at.y <= 0 || fabsf(at.x) >= PLAYER_RADIUS ||
            !sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SHOTS))
            continue;
        hits = true;
        player_hurt(world, player, (Attack){ATTACK_SNIPE, .enemy = enemy_index(world, enemy)},
                    enemy_def(enemy)->missile_damage, enemy->position);
    }
    if (!hits) puff_add(world, enemy->aim, enemy->aim_level);
}

// Returns whether it has met anyone.
static bool run_down(World *world, const Enemy *enemy, Vec2 from) {
    const EnemyDef *def = enemy_def(enemy);
    bool hits = false;
    for (unsigned rest = world->standing; rest;) {
        Player *player = &world->players[slots_take(&rest)];
        Vec2 at = player_offset(player, enemy);
        if (at.y < 0 || vec_length(at) >= def->radius + PLAYER_RADIUS ||
            !levels_in_reach(player->level, enemy->level))
            continue;
        hits = true;
        player_hurt(world, player, (Attack){ATTACK_MELEE, .enemy = enemy_index(world, enemy)},
                    def->melee_damage, from);
        if (!def->flies) player->knockback = vec_scale(angle_direction(enemy->angle), CHARGE_KNOCKBACK);
    }
    return hits;
}

// A flyer goes on past whatever it meets.
static void charge(World *world, Enemy *enemy) {
    const EnemyDef *def = enemy_def(enemy);
    Vec2 from = enemy->position, ahead = angle_direction(enemy->angle);
    enemy_step(world, enemy, ahead, CHARGE_SPEED);
    bool hits = run_down(world, enemy, from);
    if (def->flies) return;
    if (hits) {
        enemy_set_pose(enemy, POSE_WALK, 0);
        enemy->wait = CHARGE_RECOVERY;
    } else if (vec_dot(vec_sub(enemy->position, from), ahead) <
               0.7f * enemy_step_length(world, CHARGE_SPEED)) {
        enemy_set_pose(enemy, POSE_HURT, DAZE_TICKS);
        enemy->dazed = true;
        event_add_of_enemy(world, EVENT_ENEMY_DAZED, enemy);
        puff_add(world, vec_add(enemy->position, vec_scale(ahead, def->radius / 2)), enemy_eye(enemy).level);
    }
}

void special_tick(World *world, const Player *player, Enemy *enemy) {
    bool snipes = enemy->special == SPECIAL_SNIPE;
    Ticks left = enemy_windup(enemy) - enemy->pose_ticks;
    if (left > (snipes ? SNIPE_LOCK : CHARGE_LOCK) && enemy->sees) take_aim(player, enemy);
    if (left == 0 && snipes) snipe(world, enemy);
    if (left == 0 && !snipes) event_add_of_enemy(world, EVENT_ENEMY_CHARGES, enemy);
    if (enemy_is_charging(enemy)) charge(world, enemy);
}
