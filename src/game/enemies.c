#include "game/enemies.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/doors.h"
#include "game/enemy_attacks.h"
#include "game/enemy_grid.h"
#include "game/enemy_moves.h"
#include "game/enemy_senses.h"
#include "game/events.h"
#include "game/flight.h"
#include "game/path_budget.h"
#include "game/player.h"
#include "game/props.h"
#include "game/triggers.h"

enum { LOOK_AROUND_TICKS = 150, WANDERER_GRACE_TICKS = TICKS_A_SECOND };

static const float CATCH_DISTANCE = 0.5f;
static const float STRIDE = 0.9f, STEPS_HEARD_WITHIN = 10;
static const float CROWD_DISTANCE = 6, CROWD_PUSH = 0.02f;
static const float YOUNG_SCATTER = 0.13f; // in cells a tick

Enemy enemy_new(const Terrain *terrain, const Tile *tile, Cell cell, bool is_young) {
    const EnemyDef *def = is_young ? &YOUNG_ENEMY : &tile->enemy_def;
    Body body = body_standing(terrain, cell_middle(cell), def->radius);
    // Its roof may be too low.
    if (terrain_has_relief(terrain) && !def->is_prop) body_find_room(terrain, &body);
    return (Enemy){
        .tile = tile,
        .position = body.position,
        .previous_position = body.position,
        .level = body.level,
        .previous_level = body.level,
        .angle = angle_from_compass(tile->facing),
        .health = def->health,
        .full_health = def->health,
        .waypoint = cell_of(body.position),
        .heading = tile->facing,
        .is_young = is_young,
        .dormant = is_young || (wiring_answers(&tile->wiring) && !def->blast_damage),
        .wait = def->idle == IDLE_WANDER ? WANDERER_GRACE_TICKS : 0,
    };
}

// They have had their places after it in `enemies` from the start. One with no room comes out where it began.
static void release_young(World *world, const Player *player, Enemy *parent) {
    int count = enemy_def(parent)->young;
    if (count) event_add_of_enemy(world, EVENT_ENEMY_SPLITS, parent);
    for (int i = 0; i < count; i++) {
        Enemy *young = parent + 1 + i;
        Body body = {.position = parent->position, .radius = enemy_radius(young)};
        if (body_find_room(&world->terrain, &body))
            young->position = body.position, young->level = body.level;
        young->angle = parent->angle;
        young->knockback = vec_scale(
            angle_direction((Angle)(parent->angle + ANGLE_QUARTER + i * ANGLE_TURN / count)), YOUNG_SCATTER);
        young->walked = 1; // so that a save lists it
        young->dormant = false;
        enemy_stop_interpolation(young);
        enemy_grid_place(world, young);
        enemy_give_chase(world, player, young);
    }
}

static void flinch(const World *world, Enemy *enemy) {
    Ticks length = enemy_def(enemy)->flinch, steadiness = world_difficulty(world)->steadiness;
    enemy_set_pose(enemy, POSE_HURT, length);
    if (steadiness && enemy_chases(enemy)) enemy->steady_until = world->tick + length + steadiness;
}

void enemy_hurt(World *world, const Player *player, Enemy *enemy, int damage, Vec2 knockback) {
    const EnemyDef *def = enemy_def(enemy);
    if (!def->immortal) enemy->health = int_max(enemy->health - (enemy->dazed ? 2 * damage : damage), 0);
    bool staggers = damage >= def->poise || enemy->health == 0;
    if (staggers && !def->is_boss && !def->is_prop) enemy->knockback = knockback;
    enemy->dormant = false;
    enemy->hit_at = world->tick;
    if (enemy->health == 0 || !enemy_chases(enemy)) enemy->target = player_slot(world, player);
    event_add_of_hit(world, enemy->health ? EVENT_ENEMY_HURT : EVENT_ENEMY_DEFEATED, enemy, player);
    if (enemy->health == 0) {
        enemy_set_pose(enemy, POSE_DEFEAT, def->fall);
        enemy->alert = false;
        enemy->suspicion = 0;
        prop_clear_away(world, enemy);
        release_young(world, player, enemy);
    }
    trigger_phase(world, enemy);
    trigger_hit(world, enemy);
    if (enemy->health == 0) return;
    if (enemy_chases(enemy)) enemy_give_chase(world, player, enemy);
    if (def->is_boss)
        boss_update_phase(world, player, enemy);
    else if (staggers && !enemy->dazed && world->tick >= enemy->steady_until)
        flinch(world, enemy);
}

static void search(World *world, Enemy *enemy) {
    float speed = enemy->alert ? enemy_chase_speed(enemy) : enemy_def(enemy)->walk_speed;
    if (enemy_def(enemy)->gait != GAIT_HOLD &&
        enemy_travel(world, enemy, enemy->goal, speed) == TRAVEL_MOVING)
        return;
    enemy->ai = AI_LOOK;
    enemy->tracking = LOOK_AROUND_TICKS;
}

static void look_around(Enemy *enemy) {
    enemy->angle = (Angle)(enemy->angle + ANGLE_TURN / LOOK_AROUND_TICKS);
    if (--enemy->tracking > 0) return;
    enemy->ai = AI_RETURN;
    enemy->alert = false;
    enemy->suspicion = 0;
}

static void go_back(World *world, Enemy *enemy) {
    Travel travel = enemy_travel(world, enemy, enemy->waypoint, enemy_def(enemy)->walk_speed);
    if (travel == TRAVEL_NO_PATH) enemy->waypoint = enemy_cell(world, enemy);
    if (travel != TRAVEL_MOVING) enemy->ai = AI_CALM;
}

static void act(World *world, const Player *player, Enemy *enemy) {
    Vec2 from = enemy->position;
    float walked = enemy->walked;
    switch (enemy->ai) {
    case AI_CALM: enemy_idle(world, enemy); break;
    case AI_CHASE: enemy_fight(world, player, enemy); break;
    case AI_SEARCH: search(world, enemy); break;
    case AI_LOOK: look_around(enemy); break;
    case AI_RETURN: go_back(world, enemy); break;
    }
    if (enemy->walked != walked && (int)(enemy->walked / STRIDE) != (int)(walked / STRIDE) &&
        player_is_near(world, from, STEPS_HEARD_WITHIN))
        event_add(world, EVENT_ENEMY_STEP, from, (int)enemy->tile->enemy);
}

static void apply_knockback(const World *world, Enemy *enemy) {
    if (enemy->knockback.x == 0 && enemy->knockback.y == 0) return;
    Body body = enemy_body(enemy);
    enemy->position = body_move(&world->terrain, &body, enemy->knockback);
    enemy->knockback = knockback_decay(enemy->knockback);
}

// A boss counts as defeated once the player has seen it fall.
static void defeat_tick(World *world, Enemy *enemy) {
    if (enemy->pose_ticks == enemy->pose_length) return;
    if (++enemy->pose_ticks == enemy->pose_length && enemy_def(enemy)->is_boss) world->bosses_left--;
    if (enemy->pose_ticks == FUSE_TICKS && enemy_def(enemy)->blast_damage) prop_explode(world, enemy);
}

static void enemy_tick(World *world, Enemy *enemy) {
    apply_knockback(world, enemy);
    enemy->cooldown -= enemy->cooldown > 0;
    if (enemy_chases(enemy)) enemy_sense(world, enemy);
    Player *player = enemy_target(world, enemy);
    if (enemy->pose == POSE_ATTACK) enemy_attack_tick(world, player, enemy);
    if (enemy->pose != POSE_WALK) {
        if (++enemy->pose_ticks >= enemy->pose_length) enemy_set_pose(enemy, POSE_WALK, 0);
    } else if (enemy->wait > 0) {
        enemy->wait--;
        if (enemy->ai == AI_CHASE) enemy_face(enemy, player->position);
    } else if (!enemy_def(enemy)->is_prop) {
        act(world, player, enemy);
    }
}

// One that can see gives a warning first, so that nobody loses by turning a corner.
static bool is_ready_to_catch(const Enemy *enemy) {
    bool warned = !enemy_chases(enemy) || (enemy->alert && enemy->wait == 0);
    return enemy_catches(enemy) && warned && enemy->pose != POSE_HURT;
}

// Returns whether it is in their way.
static bool touch_player(World *world, Player *player, Enemy *enemy) {
    Vec2 offset = vec_sub(player->position, enemy->position);
    float square = vec_dot(offset, offset);
    if (square > CROWD_DISTANCE * CROWD_DISTANCE) return false;
    bool in_reach = levels_in_reach(enemy->level, player->level);
    if (in_reach && is_ready_to_catch(enemy) && square < CATCH_DISTANCE * CATCH_DISTANCE &&
        !player_is_protected(world, player)) {
        enemy->angle = angle_of(offset);
        enemy->special = SPECIAL_NONE;
        enemy_set_pose(enemy, POSE_ATTACK, 1);
        player_catch(world, player, enemy);
    }
    float touch = enemy_radius(enemy) + PLAYER_RADIUS;
    if (in_reach && square < touch * touch && enemy_chases(enemy)) {
        enemy_give_chase(world, player, enemy);
        enemy->sees |= player == enemy_target(world, enemy);
    }
    return enemy->alert || square < 1;
}

static void touch_players(World *world, Enemy *enemy) {
    bool in_the_way = false;
    for (unsigned rest = world->standing; rest;)
        in_the_way |= touch_player(world, &world->players[slots_take(&rest)], enemy);
    if (in_the_way && world->crowd_count < CROWD_LIMIT)
        world->crowd[world->crowd_count++] = enemy_index(world, enemy);
}

// Chasers that share a route would otherwise merge into one figure.
static void separate_crowd(World *world) {
    for (int i = 0; i < world->crowd_count; i++) {
        Enemy *enemy = &world->enemies[world->crowd[i]];
        if (!enemy->alert) continue;
        Vec2 push = {0, 0};
        for (int j = 0; j < world->crowd_count; j++) {
            const Enemy *other = &world->enemies[world->crowd[j]];
            Vec2 away = vec_sub(enemy->position, other->position);
            float room = enemy_radius(enemy) + enemy_radius(other);
            if (i != j && vec_dot(away, away) < room * room && levels_overlap(enemy->level, other->level))
                push = vec_add(push, away);
        }
        float length = vec_length(push);
        if (length < 1e-4f) continue;
        push = vec_scale(push, CROWD_PUSH / length);
        enemy_shift(world, enemy, push);
    }
}

static void follow_floor(const Terrain *terrain, Enemy *enemy) {
    Body body = enemy_body(enemy);
    body_settle(&body, body_floor(terrain, body));
    enemy->level = body.level;
    enemy->fall_speed = body.fall_speed;
}

// What follows from its last move of a tick.
static void finish_moving(World *world, Enemy *enemy) {
    bool flies = enemy_def(enemy)->flies;
    if (flies && enemy_is_alive(enemy))
        flight_follow_height(world, enemy_target(world, enemy), enemy);
    else if (flies || terrain_has_relief(&world->terrain))
        follow_floor(&world->terrain, enemy);
    enemy_grid_place(world, enemy);
    if (world->active_door_count > 0 && enemy_is_alive(enemy))
        doors_hold(world, enemy->position, enemy_radius(enemy));
}

void enemies_tick(World *world) {
    path_budget_begin_tick(world);
    world->crowd_count = 0;
    for (int i = 0; i < world->awake_count; i++) {
        Enemy *enemy = world->awake[i];
        enemy_stop_interpolation(enemy);
        if (enemy->dormant) continue;
        if (enemy_is_alive(enemy)) {
            enemy_tick(world, enemy);
            touch_players(world, enemy);
        } else {
            apply_knockback(world, enemy);
            defeat_tick(world, enemy);
        }
    }
    path_budget_end_tick(world);
    separate_crowd(world);
    for (int i = 0; i < world->awake_count; i++) finish_moving(world, world->awake[i]);
}
