#include "game/enemy_senses.h"

#include "base/numbers.h"
#include "game/enemies.h"
#include "game/events.h"
#include "game/flight.h"
#include "game/sight.h"
#include "game/triggers.h"

enum { LOOK_EVERY = 6, CATCHER_REACTION_TICKS = 48 };

static const float ALERT_SIGHT = 14; // all round, while it chases
// Seconds in view before it is sure: at arm's length, and at the limit of its sight.
static const float NOTICE_NEAR = 0.2f, NOTICE_FAR = 0.9f, FORGET = 2;

static void raise_alarm(World *world, Enemy *enemy) {
    event_add_of_enemy(world, EVENT_ENEMY_ALERT, enemy);
    enemy->wait = enemy_catches(enemy) ? CATCHER_REACTION_TICKS : world_difficulty(world)->reaction;
}

void enemy_give_chase(World *world, const Player *player, Enemy *enemy) {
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

static void look(World *world, const Player *player, Enemy *enemy) {
    const float interval = (float)LOOK_EVERY / TICKS_A_SECOND;
    Vec2 offset = vec_sub(player->position, enemy->position);
    float distance = vec_length(offset), range = sight_range(world, enemy);
    enemy->sees = distance < range &&
                  (enemy->ai == AI_CHASE || vec_dot(angle_direction(enemy->angle), offset) >=
                                                enemy_def(enemy)->cos_half_fov * distance) &&
                  sight_is_clear(world, enemy_eye(enemy), player_eye(player), STOPS_SIGHT);
    enemy->has_direct_path =
        enemy->sees &&
        (enemy_def(enemy)->flies ? flight_is_clear(&world->terrain, enemy->position, player->position)
                                 : walk_trace(&world->terrain, enemy->position, player->position) >= 1);
    if (enemy->sees) {
        enemy->suspicion += interval / float_mix(NOTICE_NEAR, NOTICE_FAR, distance / range);
        if (enemy->suspicion >= 1) enemy_give_chase(world, player, enemy);
    } else if (!enemy->alert) {
        enemy->suspicion = float_max(enemy->suspicion - interval / FORGET, 0);
    }
}

static void listen(World *world, const Player *player, Enemy *enemy) {
    bool heeds = enemy_def(enemy)->hunts || world->noise_is_shot;
    if (!heeds || world->noise->reached_count == 0 || !noise_reaches(world, enemy_cell(world, enemy))) return;
    if (world->noise_is_shot || enemy->ai == AI_CHASE) {
        enemy_give_chase(world, player, enemy);
        return;
    }
    if (enemy->ai == AI_CALM) raise_alarm(world, enemy);
    enemy->ai = AI_SEARCH;
    enemy->goal = world->noise->source;
}

void enemy_sense(World *world, const Player *player, Enemy *enemy) {
    if ((world->tick + enemy_index(world, enemy)) % LOOK_EVERY == 0) look(world, player, enemy);
    listen(world, player, enemy);
    if (enemy->ai != AI_CHASE) return;
    enemy->goal = player_cell(world, player);
    if (--enemy->tracking <= 0) enemy->ai = AI_SEARCH;
}
