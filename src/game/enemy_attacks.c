#include "game/enemy_attacks.h"

#include "game/enemies.h"
#include "game/enemy_moves.h"
#include "game/events.h"
#include "game/missiles.h"
#include "game/player.h"
#include "game/sight.h"

enum {
    ATTACK_TICKS = 30,
    ATTACK_LANDS = 15,
    SIDESTEP_TICKS = 70,
    RING_MISSILES = 14,
    FAN_SPREAD = ANGLE_TURN / 22,
};

// Gaps between bodies: at which a melee attack starts, and beyond which it misses.
static const float MELEE_START_GAP = 0.3f, MELEE_MISS_GAP = 0.8f;
static const float THROWER_NEAREST = 4, THROWER_FARTHEST = 8, THROW_RANGE = 12;

// Only a boss gets past the first.
static const struct {
    int missiles;
    int cooldown; // between throws, in proportion to the first phase's
    float speed_scale;
} PHASES[BOSS_PHASES] = {
    {.missiles = 1, .cooldown = 55, .speed_scale = 1},
    {.missiles = 3, .cooldown = 80, .speed_scale = 1.3f},
    {.missiles = 5, .cooldown = 90, .speed_scale = 1.8f},
};

static float player_distance(const Player *player, const Enemy *enemy) {
    return vec_length(vec_sub(player->position, enemy->position));
}

static float player_gap(const Player *player, const Enemy *enemy) {
    return player_distance(player, enemy) - enemy_radius(enemy) - PLAYER_RADIUS;
}

static bool is_within_gap(const Player *player, const Enemy *enemy, float gap) {
    return player_gap(player, enemy) < gap && levels_in_reach(player->level, enemy->level);
}

static bool has_clear_shot(const World *world, const Player *player, const Enemy *enemy) {
    return sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SHOTS);
}

static void start_attack(World *world, Enemy *enemy, Ticks cooldown) {
    enemy_set_pose(enemy, POSE_ATTACK, ATTACK_TICKS);
    enemy->cooldown = cooldown + random_below(&world->random, cooldown / 4);
    event_add_of_enemy(world, EVENT_ENEMY_ATTACK, enemy);
}

static void throw_fan(World *world, const Player *player, const Enemy *enemy, int count, int spread) {
    int aim = angle_of(vec_sub(player->position, enemy->position));
    float slope = slope_of(player->level - enemy->level, player_distance(player, enemy));
    for (int i = 0; i < count; i++)
        missile_throw(world, enemy, (Angle)(aim + (i - count / 2) * spread), slope);
}

void enemy_attack_tick(World *world, Player *player, Enemy *enemy) {
    enemy_face(enemy, player->position);
    if (enemy->pose_ticks != ATTACK_LANDS) return;
    const EnemyDef *def = enemy_def(enemy);
    bool within_reach = is_within_gap(player, enemy, MELEE_MISS_GAP) && has_clear_shot(world, player, enemy);
    if (def->strikes && within_reach)
        player_hurt(world, player, (Attack){ATTACK_MELEE, enemy_index(world, enemy)}, def->melee_damage,
                    enemy->position);
    else if (def->throws)
        throw_fan(world, player, enemy, PHASES[enemy->phase].missiles, FAN_SPREAD);
}

void boss_update_phase(World *world, const Player *player, Enemy *boss) {
    int phase = boss_phase(boss);
    if (phase == boss->phase) return;
    boss->phase = phase;
    enemy_set_pose(boss, POSE_HURT, enemy_def(boss)->flinch);
    event_add_of_enemy(world, EVENT_ENEMY_ALERT, boss);
    if (enemy_def(boss)->throws) throw_fan(world, player, boss, RING_MISSILES, ANGLE_TURN / RING_MISSILES);
}

static void pursue(World *world, const Player *player, Enemy *enemy) {
    float speed = enemy_chase_speed(enemy) * PHASES[enemy->phase].speed_scale;
    bool straight = enemy->has_direct_path || cell_equal(enemy_cell(world, enemy), enemy->goal);
    if (straight && enemy_step(world, enemy, vec_sub(player->position, enemy->position), speed)) {
        enemy->route.planned = false;
        enemy_face(enemy, player->position);
    } else {
        enemy_travel(world, enemy, enemy->goal, speed);
    }
}

static void keep_distance(World *world, const Player *player, Enemy *enemy) {
    Vec2 toward = vec_sub(player->position, enemy->position);
    bool leftward = (world->tick / SIDESTEP_TICKS + enemy_index(world, enemy)) % 2;
    bool too_near = vec_length(toward) < THROWER_NEAREST;
    Vec2 way = too_near ? vec_scale(toward, -1) : vec_scale(vec_right(toward), leftward ? -1 : 1);
    enemy_face(enemy, player->position);
    enemy_step(world, enemy, way, enemy_chase_speed(enemy) * (too_near ? 1 : 0.4f));
}

static bool can_throw(const World *world, const Player *player, const Enemy *enemy) {
    return enemy->cooldown == 0 && enemy->sees && player_distance(player, enemy) < THROW_RANGE &&
           (enemy->has_direct_path || has_clear_shot(world, player, enemy));
}

void enemy_fight(World *world, const Player *player, Enemy *enemy) {
    const EnemyDef *def = enemy_def(enemy);
    Ticks throw_cooldown = def->throw_cooldown * PHASES[enemy->phase].cooldown / PHASES[0].cooldown;
    if (def->throws && !def->strikes) {
        if (can_throw(world, player, enemy))
            start_attack(world, enemy, throw_cooldown);
        else if (enemy->sees && player_distance(player, enemy) < THROWER_FARTHEST)
            keep_distance(world, player, enemy);
        else
            pursue(world, player, enemy);
    } else if (!enemy_catches(enemy) && enemy->sees && is_within_gap(player, enemy, MELEE_START_GAP)) {
        enemy_face(enemy, player->position);
        if (def->strikes && enemy->cooldown == 0) start_attack(world, enemy, def->melee_cooldown);
    } else if (def->throws && can_throw(world, player, enemy)) {
        start_attack(world, enemy, throw_cooldown);
    } else {
        pursue(world, player, enemy);
    }
}
