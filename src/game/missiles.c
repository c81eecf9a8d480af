#include "game/missiles.h"

#include "game/enemies.h"
#include "game/events.h"
#include "game/hits.h"
#include "game/player.h"
#include "game/sight.h"
#include "game/weapons.h"

// Where nothing can be flown over, it flies a little below the eye and hides less.
static const float FLAT_MAP_HEIGHT = 0.45f;

void missile_launch(World *world, Missile missile) {
    if (!terrain_has_relief(&world->terrain)) missile.level = FLAT_MAP_HEIGHT;
    missile.previous_position = missile.position;
    missile.previous_level = missile.level;
    if (world->missile_count < MISSILE_LIMIT) world->missiles[world->missile_count++] = missile;
}

// Its speed is along its line, however steep.
static Missile missile_from(Point from, Angle angle, float slope, float speed) {
    float ground_speed = speed / sqrtf(1 + slope * slope);
    return (Missile){.position = from.position,
                     .level = from.level,
                     .velocity = vec_scale(angle_direction(angle), ground_speed),
                     .climb = slope * ground_speed};
}

void missile_throw(World *world, const Enemy *thrower, Angle angle, float slope) {
    Missile missile = missile_from(enemy_eye(thrower), angle, slope, missile_throw_speed(world));
    missile.left = MISSILE_FLIGHT_TICKS;
    missile.damage = enemy_def(thrower)->missile_damage;
    missile.thrower = enemy_index(world, thrower);
    missile_launch(world, missile);
}

void missile_shoot(World *world, const Player *player, Angle angle, float slope) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    float speed = weapon->missile_speed / TICKS_A_SECOND;
    Missile missile = missile_from(player_eye(player), angle, slope, speed);
    missile.left = 1 + (Ticks)(weapon->range / speed);
    missile.damage = weapon->damage;
    missile.weapon = player->weapon;
    missile.shooter = player_slot(world, player);
    missile_launch(world, missile);
}

void missile_burst(World *world, int index) {
    const Missile *missile = &world->missiles[index];
    puff_add(world, missile->position, terrain_has_relief(&world->terrain) ? missile->level : EYE_HEIGHT);
    event_add(world, EVENT_IMPACT, missile->position, 0);
    world->missiles[index] = world->missiles[--world->missile_count];
}

static bool touches(const Missile *missile, Body body) {
    return vec_length(vec_sub(body.position, missile->position)) <= body.radius + MISSILE_RADIUS &&
           fabsf(body.level + BODY_HEIGHT / 2 - missile->level) <= BODY_HEIGHT / 2 + MISSILE_RADIUS;
}

// The first of these players that it touches, or NULL.
static Player *touched_player(World *world, const Missile *missile, unsigned slots) {
    while (slots) {
        Player *player = &world->players[slots_take(&slots)];
        if (touches(missile, player_body(player))) return player;
    }
    return NULL;
}

static bool strike_player(World *world, const Missile *missile) {
    Player *player = touched_player(world, missile, world->standing);
    if (!player) return false;
    player_hurt(world, player, (Attack){ATTACK_MISSILE, .enemy = missile->thrower}, missile->damage,
                vec_sub(missile->position, vec_scale(missile->velocity, TICKS_A_SECOND / 2.0f)));
    return true;
}

static bool strike_foe(World *world, const Missile *missile) {
    const Player *player = &world->players[missile->shooter];
    Player *rival = touched_player(world, missile, player_rivals(world, player));
    Enemy *enemy = NULL;
    for (int i = 0; i < world->awake_count && !enemy; i++)
        if (enemy_is_alive(world->awake[i]) && touches(missile, enemy_body(world->awake[i])))
            enemy = world->awake[i];
    if (!enemy && !rival) return false;
    Hit hit = {&world->map->weapon_defs[missile->weapon],
               {missile->position, missile->level},
               angle_direction(angle_of(missile->velocity)),
               1};
    if (hit.weapon->burst > 0) return true;
    if (enemy)
        hit_enemy(world, player, enemy, hit);
    else
        hit_rival(world, player, rival, hit);
    return true;
}

// False when it has come to its end.
static bool fly(World *world, Missile *missile) {
    missile->previous_position = missile->position;
    missile->previous_level = missile->level;
    Vec2 next = vec_add(missile->position, missile->velocity);
    // Looking two steps ahead keeps the puff out of the wall.
    Point nose = {vec_add(next, missile->velocity), missile->level + 2 * missile->climb};
    if (--missile->left == 0 ||
        sight_trace(world, (Point){missile->position, missile->level}, nose, STOPS_SHOTS) < 1)
        return false;
    missile->position = next;
    missile->level += missile->climb;
    return !(missile->weapon ? strike_foe(world, missile) : strike_player(world, missile));
}

void missiles_tick(World *world) {
    for (int i = world->missile_count - 1; i >= 0; i--) {
        Missile *missile = &world->missiles[i];
        if (fly(world, missile)) continue;
        const WeaponDef *weapon = &world->map->weapon_defs[missile->weapon];
        if (weapon->burst > 0)
            hit_burst(world, &world->players[missile->shooter], weapon,
                      (Point){missile->position, missile->level});
        missile_burst(world, i);
    }
}
