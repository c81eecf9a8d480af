#include "game/enemies.h"

#include "base/numbers.h"
#include "game/collision.h"
#include "game/doors.h"
#include "game/enemy_attacks.h"
#include "game/enemy_moves.h"
#include "game/enemy_senses.h"
#include "game/events.h"
#include "game/player.h"

const EnemyDef ENEMY_DEFS[ENEMY_KINDS] = {
    [ENEMY_WANDERER] = {1, 0.3f, 1.2f, 0, 0, 0, 0, 0},
    [ENEMY_PATROL] = {40, 0.3f, 1.3f, 2.9f, 7, 0.766f, 30, 10},
    [ENEMY_HUNTER] = {60, 0.3f, 2.0f, 3.2f, 8, 0.5f, 120, 12},
    [ENEMY_THROWER] = {40, 0.3f, 1.5f, 1.9f, 10, 0, 60, 0},
    [ENEMY_BOSS] = {900, 0.45f, 1.4f, 1.4f, 12, -1, 600, 24},
};

enum {
    FLINCH_TICKS = 10,
    DEFEAT_TICKS = 36,
    BOSS_DEFEAT_TICKS = 100,
    LOOK_ROUND_TICKS = 150,
    WANDERER_GRACE_TICKS = TICKS_A_SECOND,
    PATH_CELLS_A_TICK = 2048,
};

static const float CATCH_DISTANCE = 0.5f;
static const float CROWD_DISTANCE = 6, CROWD_PUSH = 0.02f;
static const float SHOVE_KEPT = 0.88f, SHOVE_LEAST = 0.005f;

Enemy enemy_new(const Tile *tile, Cell cell) {
    return (Enemy){
        .tile = tile,
        .position = cell_middle(cell),
        .was = cell_middle(cell),
        .angle = angle_from_compass(tile->facing),
        .health = ENEMY_DEFS[tile->enemy].health,
        .full_health = ENEMY_DEFS[tile->enemy].health,
        .post = cell,
        .heading = tile->facing,
        .wait = tile->enemy == ENEMY_WANDERER ? WANDERER_GRACE_TICKS : 0,
    };
}

void enemy_hurt(World *world, Enemy *enemy, int damage, Vec2 shove) {
    EnemyKind kind = enemy->tile->enemy;
    if (kind != ENEMY_WANDERER) enemy->health = int_max(enemy->health - damage, 0);
    if (kind != ENEMY_BOSS) enemy->shove = shove;
    event_add(world, enemy->health ? EVENT_ENEMY_HURT : EVENT_ENEMY_DEFEATED, enemy->position, (int)kind);
    if (kind == ENEMY_WANDERER) {
        enemy_strike_pose(enemy, POSE_HURT, STUN_TICKS);
    } else if (enemy->health == 0) {
        enemy_strike_pose(enemy, POSE_DEFEAT, kind == ENEMY_BOSS ? BOSS_DEFEAT_TICKS : DEFEAT_TICKS);
        enemy->alert = false;
        enemy->suspicion = 0;
    } else {
        enemy_give_chase(world, enemy);
        if (kind == ENEMY_BOSS)
            boss_take_wound(world, enemy);
        else
            enemy_strike_pose(enemy, POSE_HURT, FLINCH_TICKS);
    }
}

static void search(World *world, Enemy *enemy) {
    float speed = enemy->alert ? enemy_chase_speed(enemy) : enemy_def(enemy)->walk_speed;
    if (enemy_travel(world, enemy, enemy->goal, speed) == TRAVEL_UNDER_WAY) return;
    enemy->ai = AI_LOOK;
    enemy->tracking = LOOK_ROUND_TICKS;
}

static void look_round(Enemy *enemy) {
    enemy->angle = (Angle)(enemy->angle + ANGLE_TURN / LOOK_ROUND_TICKS);
    if (--enemy->tracking > 0) return;
    enemy->ai = AI_RETURN;
    enemy->alert = false;
    enemy->suspicion = 0;
}

static void go_back(World *world, Enemy *enemy) {
    Travel travel = enemy_travel(world, enemy, enemy->post, enemy_def(enemy)->walk_speed);
    if (travel == TRAVEL_NO_WAY) enemy->post = cell_of(enemy->position);
    if (travel != TRAVEL_UNDER_WAY) enemy->ai = AI_CALM;
}

static void act(World *world, Enemy *enemy) {
    switch (enemy->ai) {
    case AI_CALM: enemy_keep_post(world, enemy); break;
    case AI_CHASE: enemy_fight(world, enemy); break;
    case AI_SEARCH: search(world, enemy); break;
    case AI_LOOK: look_round(enemy); break;
    case AI_RETURN: go_back(world, enemy); break;
    }
}

static void slide(const World *world, Enemy *enemy) {
    if (enemy->shove.x == 0 && enemy->shove.y == 0) return;
    enemy->position = body_move(&world->terrain, enemy->position, enemy_radius(enemy), enemy->shove);
    enemy->shove = vec_scale(enemy->shove, vec_length(enemy->shove) > SHOVE_LEAST ? SHOVE_KEPT : 0);
}

// A boss counts as defeated once the player has seen it fall.
static void lie_defeated(World *world, Enemy *enemy) {
    if (enemy->pose_ticks == enemy->pose_length) return;
    if (++enemy->pose_ticks == enemy->pose_length && enemy->tile->enemy == ENEMY_BOSS) world->bosses_left--;
}

static void enemy_tick(World *world, Enemy *enemy) {
    slide(world, enemy);
    enemy->cooldown -= enemy->cooldown > 0;
    if (enemy->tile->enemy != ENEMY_WANDERER) enemy_sense(world, enemy);
    if (enemy->pose == POSE_ATTACK) enemy_attack_tick(world, enemy);
    if (enemy->pose != POSE_WALK) {
        if (++enemy->pose_ticks >= enemy->pose_length) enemy_strike_pose(enemy, POSE_WALK, 0);
    } else if (enemy->wait > 0) {
        enemy->wait--;
        if (enemy->ai == AI_CHASE) enemy_face(enemy, world->player.position);
    } else {
        act(world, enemy);
    }
}

// One that can see gives a warning first, so that nobody loses by turning a corner.
static bool is_ready_to_catch(const Enemy *enemy) {
    bool warned = enemy->tile->enemy == ENEMY_WANDERER || (enemy->alert && enemy->wait == 0);
    return enemy_catches(enemy) && warned && enemy->pose != POSE_HURT;
}

static void meet_player(World *world, Enemy *enemy) {
    Vec2 offset = vec_sub(world->player.position, enemy->position);
    float square = vec_dot(offset, offset);
    if (square > CROWD_DISTANCE * CROWD_DISTANCE) return;
    if (is_ready_to_catch(enemy) && square < CATCH_DISTANCE * CATCH_DISTANCE) {
        enemy->angle = angle_of(offset);
        enemy_strike_pose(enemy, POSE_ATTACK, 1);
        player_catch(world, enemy);
    }
    float touch = enemy_radius(enemy) + PLAYER_RADIUS;
    if (square < touch * touch && enemy->tile->enemy != ENEMY_WANDERER) {
        enemy->sees = true;
        enemy_give_chase(world, enemy);
    }
    bool in_the_way = enemy->alert || square < 1;
    if (in_the_way && world->crowd_count < CROWD_LIMIT)
        world->crowd[world->crowd_count++] = enemy_index(world, enemy);
}

// Chasers that share a route would otherwise merge into one figure.
static void spread_crowd(World *world) {
    for (int i = 0; i < world->crowd_count; i++) {
        Enemy *enemy = &world->enemies[world->crowd[i]];
        if (!enemy->alert) continue;
        Vec2 push = {0, 0};
        for (int j = 0; j < world->crowd_count; j++) {
            const Enemy *other = &world->enemies[world->crowd[j]];
            Vec2 away = vec_sub(enemy->position, other->position);
            float room = enemy_radius(enemy) + enemy_radius(other);
            if (i != j && vec_dot(away, away) < room * room) push = vec_add(push, away);
        }
        float length = vec_length(push);
        if (length < 1e-4f) continue;
        push = vec_scale(push, CROWD_PUSH / length);
        enemy->position = body_move(&world->terrain, enemy->position, enemy_radius(enemy), push);
    }
}

void enemies_tick(World *world) {
    Enemy *end = world->enemies + world->enemy_count;
    world->path_budget = int_min(world->path_budget + PATH_CELLS_A_TICK, PATH_CELLS_A_TICK);
    world->crowd_count = 0;
    for (Enemy *enemy = world->enemies; enemy < end; enemy++) {
        enemy->was = enemy->position;
        if (enemy_is_alive(enemy)) {
            enemy_tick(world, enemy);
            meet_player(world, enemy);
        } else {
            slide(world, enemy);
            lie_defeated(world, enemy);
        }
    }
    spread_crowd(world);
    if (world->active_door_count == 0) return;
    for (Enemy *enemy = world->enemies; enemy < end; enemy++)
        if (enemy_is_alive(enemy)) doors_hold(world, enemy->position, enemy_radius(enemy));
}
