#include "game/enemy_attacks.h"

#include "game/enemies.h"
#include "game/enemy_moves.h"
#include "game/enemy_specials.h"
#include "game/events.h"
#include "game/missiles.h"
#include "game/player.h"
#include "game/sight.h"

enum {
    ATTACK_TICKS = 30,
    SIDESTEP_TICKS = 70,
    ZIGZAG_TICKS = 22,
    CIRCLE_TICKS = 200,
    RING_MISSILES = 14,
    FAN_SPREAD = ANGLE_TURN / 22,
};

// Gaps between bodies: at which a melee attack starts, and beyond which it misses.
static const float MELEE_START_GAP = 0.3f, MELEE_MISS_GAP = 0.8f;
static const float THROWER_NEAREST = 4, THROWER_FARTHEST = 8, THROW_RANGE = 12;
static const float ZIGZAG_SLANT = 0.9f, ZIGZAG_NEAREST = 1.3f, CIRCLE_RADIUS = 3, POST_RADIUS = 0.9f;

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

// One with a shield is too slow to strike at a player who has got round it.
static bool can_turn_on(const Player *player, const Enemy *enemy) {
    return !enemy_def(enemy)->has_shield || enemy_faces(enemy, player->position);
}

static bool has_clear_shot(const World *world, const Player *player, const Enemy *enemy) {
    return sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SHOTS);
}

// A special attack's cooldown starts when it is over.
static void start_attack(World *world, const Player *player, Enemy *enemy, Special special, Ticks cooldown) {
    enemy->special = special;
    enemy->attacks++;
    enemy_set_pose(enemy, POSE_ATTACK, special ? special_begin(world, player, enemy) : ATTACK_TICKS);
    cooldown = cooldown * world_difficulty(world)->cooldown_percent / 100;
    enemy->cooldown =
        cooldown + random_below(&world->random, cooldown / 4) + (special ? enemy->pose_length : 0);
    event_add_of_enemy(world, EVENT_ENEMY_ATTACK, enemy);
}

// Where a missile would meet a player who kept on as in this tick, by one step of iteration.
static Vec2 lead(const World *world, const Player *player, const Enemy *enemy) {
    float ticks = player_distance(player, enemy) / missile_throw_speed(world);
    return vec_add(player->position, vec_scale(vec_sub(player->position, player->previous_position), ticks));
}

static void throw_fan(World *world, const Player *player, const Enemy *enemy, int count, int spread) {
    bool leads = world_difficulty(world)->leads && enemy->attacks % 2 == 0;
    int aim = angle_of(vec_sub(leads ? lead(world, player, enemy) : player->position, enemy->position));
    float slope = slope_of(player->level - enemy->level, player_distance(player, enemy));
    for (int i = 0; i < count; i++)
        missile_throw(world, enemy, (Angle)(aim + (i - count / 2) * spread), slope);
}

void enemy_attack_tick(World *world, Player *player, Enemy *enemy) {
    if (enemy->special) {
        special_tick(world, player, enemy);
        return;
    }
    enemy_face(enemy, player->position);
    if (enemy->pose_ticks != PLAIN_WINDUP) return;
    const EnemyDef *def = enemy_def(enemy);
    bool within_reach = is_within_gap(player, enemy, MELEE_MISS_GAP) &&
                        has_clear_shot(world, player, enemy) && can_turn_on(player, enemy);
    if (def->strikes && within_reach)
        player_hurt(world, player, (Attack){ATTACK_MELEE, .enemy = enemy_index(world, enemy)},
                    def->melee_damage, enemy->position);
    else if (def->throws)
        throw_fan(world, player, enemy, PHASES[enemy->phase].missiles + def->extra_missiles, FAN_SPREAD);
}

void boss_update_phase(World *world, const Player *player, Enemy *boss) {
    int phase = boss_phase(boss);
    if (phase == boss->phase) return;
    boss->phase = phase;
    enemy_set_pose(boss, POSE_HURT, enemy_def(boss)->flinch);
    event_add_of_enemy(world, EVENT_ENEMY_ALERT, boss);
    if (enemy_def(boss)->throws) throw_fan(world, player, boss, RING_MISSILES, ANGLE_TURN / RING_MISSILES);
}

// A quarter turn from `toward`: to the right for so many ticks, then to the left.
static Vec2 sideways(const World *world, const Enemy *enemy, Vec2 toward, Ticks period) {
    bool leftward = (world->tick / period + enemy_index(world, enemy)) % 2;
    return vec_scale(vec_right(toward), leftward ? -1 : 1);
}

static bool circles(const Player *player, const Enemy *enemy) {
    const EnemyDef *def = enemy_def(enemy);
    return def->gait == GAIT_CIRCLE && enemy->cooldown > 0 && enemy->has_direct_path &&
           player_distance(player, enemy) < CIRCLE_RADIUS + 1;
}

// One tick of its gait. False if it should simply close in.
static bool maneuver(const World *world, const Player *player, Enemy *enemy, float speed) {
    Gait gait = enemy_def(enemy)->gait;
    if (gait == GAIT_STRAIGHT) return false;
    Vec2 toward = vec_sub(player->position, enemy->position), way;
    float distance = vec_length(toward);
    if (gait == GAIT_HOLD) {
        Vec2 aside = sideways(world, enemy, angle_direction(angle_of(toward)), SIDESTEP_TICKS);
        way = vec_sub(vec_add(cell_middle(enemy->waypoint), vec_scale(aside, POST_RADIUS)), enemy->position);
        if (vec_length(way) > enemy_step_length(world, speed)) enemy_step(world, enemy, way, speed);
        enemy_face(enemy, player->position);
        return true;
    }
    if (circles(player, enemy))
        way = vec_add(sideways(world, enemy, toward, CIRCLE_TICKS),
                      vec_scale(toward, distance - CIRCLE_RADIUS));
    else if (enemy->has_direct_path && distance > ZIGZAG_NEAREST)
        way = vec_add(toward, vec_scale(sideways(world, enemy, toward, ZIGZAG_TICKS), ZIGZAG_SLANT));
    else
        return false;
    enemy_face(enemy, vec_add(enemy->position, way));
    return enemy_step(world, enemy, way, speed) || circles(player, enemy);
}

static void pursue(World *world, const Player *player, Enemy *enemy) {
    float speed = enemy_chase_speed(enemy) * PHASES[enemy->phase].speed_scale;
    if (maneuver(world, player, enemy, speed)) {
        enemy->route.planned = false;
        return;
    }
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
    bool too_near = vec_length(toward) < THROWER_NEAREST;
    Vec2 way = too_near ? vec_scale(toward, -1) : sideways(world, enemy, toward, SIDESTEP_TICKS);
    enemy_face(enemy, player->position);
    enemy_step(world, enemy, way, enemy_chase_speed(enemy) * (too_near ? 1 : 0.4f));
}

static bool can_throw(const World *world, const Player *player, const Enemy *enemy) {
    return enemy_def(enemy)->throws && enemy->cooldown == 0 && enemy->sees &&
           player_distance(player, enemy) < THROW_RANGE &&
           (enemy->has_direct_path || has_clear_shot(world, player, enemy));
}

void enemy_fight(World *world, const Player *player, Enemy *enemy) {
    const EnemyDef *def = enemy_def(enemy);
    Special special = special_ready(world, player, enemy);
    bool keeps_away = enemy_def_shoots(def) && !def->strikes;
    bool is_at_hand = !keeps_away && !enemy_catches(enemy) && enemy->sees &&
                      is_within_gap(player, enemy, MELEE_START_GAP) && !circles(player, enemy);
    if (is_at_hand && (def->strikes || !special)) {
        enemy_face(enemy, player->position);
        if (def->strikes && enemy->cooldown == 0 && can_turn_on(player, enemy))
            start_attack(world, player, enemy, SPECIAL_NONE, def->melee_cooldown);
    } else if (special || can_throw(world, player, enemy)) {
        start_attack(world, player, enemy, special,
                     def->throw_cooldown * PHASES[enemy->phase].cooldown / PHASES[0].cooldown);
    } else if (keeps_away && def->gait == GAIT_STRAIGHT && enemy->sees &&
               player_distance(player, enemy) < THROWER_FARTHEST) {
        keep_distance(world, player, enemy);
    } else {
        pursue(world, player, enemy);
    }
}
