#include "game/enemy_senses.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/flight.h"
#include "game/noise.h"
#include "game/sight.h"
#include "game/triggers.h"

enum { LOOK_EVERY = 6, CATCHER_REACTION_TICKS = 48 };

static const float ALERT_SIGHT = 14; // all round, while it chases
// Seconds in view before it is sure: at arm's length, and at the limit of its sight.
static const float NOTICE_NEAR = 0.2f, NOTICE_FAR = 0.9f, FORGET = 2;
// It turns from the player that it is after to one who is less than this share as far away.
static const float LOYALTY = 0.6f;

static void raise_alarm(World *world, Enemy *enemy) {
    event_add_of_enemy(world, EVENT_ENEMY_ALERT, enemy);
    enemy->wait = enemy_catches(enemy) ? CATCHER_REACTION_TICKS : world_difficulty(world)->reaction;
}

void enemy_give_chase(World *world, const Player *player, Enemy *enemy) {
    if (player != enemy_target(world, enemy)) {
        if (enemy->ai == AI_CHASE && (enemy->sees || enemy->pose == POSE_ATTACK)) return;
        enemy->target = player_slot(world, player);
        enemy->sees = enemy->has_direct_path = false;
    }
    if (!enemy->alert) raise_alarm(world, enemy);
    trigger_phase(world, enemy);
    enemy->alert = true;
    enemy->suspicion = 1;
    enemy->ai = AI_CHASE;
    enemy->tracking = enemy_def(enemy)->tracking;
    enemy->goal = player_cell(world, player);
}

static float sight_range(const World *world, const Enemy *enemy) {
    if (enemy->ai == AI_CHASE) return float_max(ALERT_SIGHT, enemy_def(enemy)->sight_range);
    return enemy_def(enemy)->sight_range * world_difficulty(world)->sight;
}

static bool can_see(const World *world, const Player *player, const Enemy *enemy, float range) {
    Vec2 offset = vec_sub(player->position, enemy->position);
    float distance = vec_length(offset);
    return distance < range &&
           (enemy->ai == AI_CHASE ||
            vec_dot(angle_direction(enemy->angle), offset) >= enemy_def(enemy)->cos_half_fov * distance) &&
           sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SIGHT);
}

// The nearest player in view becomes its target, but it finishes an attack that it has begun.
static void choose_target(World *world, Enemy *enemy, float range) {
    const Player *target = enemy_target(world, enemy);
    enemy->sees = player_is_standing(target) && can_see(world, target, enemy, range);
    if (enemy->pose == POSE_ATTACK) return;
    if (enemy->sees) range = LOYALTY * vec_length(vec_sub(target->position, enemy->position));
    for (unsigned rest = world->standing & ~(1u << enemy->target); rest;) {
        int slot = slots_take(&rest);
        if (!can_see(world, &world->players[slot], enemy, range)) continue;
        range = vec_length(vec_sub(world->players[slot].position, enemy->position));
        enemy->target = slot;
        enemy->sees = true;
    }
}

static void look(World *world, Enemy *enemy) {
    const float interval = (float)LOOK_EVERY / TICKS_A_SECOND;
    float range = sight_range(world, enemy);
    choose_target(world, enemy, range);
    const Player *player = enemy_target(world, enemy);
    enemy->has_direct_path =
        enemy->sees &&
        (enemy_def(enemy)->flies ? flight_is_clear(&world->terrain, enemy->position, player->position)
                                 : walk_trace(&world->terrain, enemy->position, player->position) >= 1);
    if (enemy->sees) {
        float distance = vec_length(vec_sub(player->position, enemy->position));
        enemy->suspicion += interval / float_mix(NOTICE_NEAR, NOTICE_FAR, distance / range);
        if (enemy->suspicion >= 1) enemy_give_chase(world, player, enemy);
    } else if (!enemy->alert) {
        enemy->suspicion = float_max(enemy->suspicion - interval / FORGET, 0);
    }
}

static void listen(World *world, Enemy *enemy, int slot) {
    Noise *noise = &world->noises[slot];
    bool is_shot = noise->kind == NOISE_SHOT;
    bool is_busy = slot != enemy->target && enemy->ai == AI_CHASE && (enemy->sees || !is_shot);
    if (is_busy || !(is_shot || enemy_def(enemy)->hunts) ||
        !noise_reaches(world, noise, enemy_cell(world, enemy)))
        return;
    if (is_shot || enemy->ai == AI_CHASE) {
        enemy_give_chase(world, &world->players[slot], enemy);
        return;
    }
    if (enemy->ai == AI_CALM) raise_alarm(world, enemy);
    enemy->ai = AI_SEARCH;
    enemy->goal = noise->flood.source;
}

void enemy_sense(World *world, Enemy *enemy) {
    bool has_lost_target = enemy->ai == AI_CHASE && !player_is_standing(enemy_target(world, enemy));
    if (has_lost_target || (world->tick + enemy_index(world, enemy)) % LOOK_EVERY == 0) look(world, enemy);
    if (has_lost_target && !enemy->sees && enemy->pose != POSE_ATTACK) enemy->ai = AI_SEARCH;
    for (unsigned rest = world->noisy; rest;) listen(world, enemy, slots_take(&rest));
    if (enemy->ai != AI_CHASE) return;
    enemy->goal = player_cell(world, enemy_target(world, enemy));
    if (--enemy->tracking <= 0) enemy->ai = AI_SEARCH;
}
