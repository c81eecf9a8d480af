#include "game/missiles.h"

#include "game/enemies.h"
#include "game/events.h"
#include "game/player.h"
#include "game/sight.h"
#include "game/weapons.h"

static const float EASY_SPEED_SCALE = 0.8f;

void missile_launch(World *world, Missile missile) {
    missile.previous_position = missile.position;
    missile.level = missile.previous_level = THROW_HEIGHT;
    if (world->missile_count < MISSILE_LIMIT) world->missiles[world->missile_count++] = missile;
}

void missile_throw(World *world, const Enemy *thrower, Angle angle) {
    float speed = MISSILE_SPEED / TICKS_A_SECOND * (world->difficulty.easy ? EASY_SPEED_SCALE : 1);
    missile_launch(world, (Missile){.position = thrower->position,
                                    .velocity = vec_scale(angle_direction(angle), speed),
                                    .left = MISSILE_FLIGHT_TICKS,
                                    .damage = enemy_def(thrower)->missile_damage,
                                    .thrower = enemy_index(world, thrower)});
}

void missile_shoot(World *world, const Player *player, Angle angle) {
    const WeaponDef *weapon = weapon_in_hand(world, player);
    float speed = weapon->missile_speed / TICKS_A_SECOND;
    missile_launch(world, (Missile){.position = player->position,
                                    .velocity = vec_scale(angle_direction(angle), speed),
                                    .left = 1 + (Ticks)(weapon->range / speed),
                                    .damage = weapon->damage,
                                    .weapon = player->weapon});
}

void missile_burst(World *world, int index) {
    puff_add(world, world->missiles[index].position);
    event_add(world, EVENT_IMPACT, world->missiles[index].position, 0);
    world->missiles[index] = world->missiles[--world->missile_count];
}

static bool touches(const Missile *missile, Vec2 body, float radius) {
    return vec_length(vec_sub(body, missile->position)) <= radius + MISSILE_RADIUS;
}

static bool strike_player(World *world, Player *player, const Missile *missile) {
    if (!touches(missile, player->position, PLAYER_RADIUS)) return false;
    player_hurt(world, player, (Attack){ATTACK_MISSILE, missile->thrower}, missile->damage,
                vec_sub(missile->position, vec_scale(missile->velocity, TICKS_A_SECOND / 2.0f)));
    return true;
}

static bool strike_enemy(World *world, const Player *player, const Missile *missile) {
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
        if (!enemy_is_alive(enemy) || !touches(missile, enemy->position, enemy_radius(enemy))) continue;
        enemy_hurt(world, player, enemy, missile->damage, (Vec2){0, 0});
        return true;
    }
    return false;
}

// False when it has come to its end.
static bool fly(World *world, Player *player, Missile *missile) {
    missile->previous_position = missile->position;
    Vec2 next = vec_add(missile->position, missile->velocity);
    // Looking two steps ahead keeps the puff out of the wall.
    Vec2 nose = vec_add(next, missile->velocity);
    if (--missile->left == 0 || !sight_is_clear(world, missile->position, nose, STOPS_SHOTS)) return false;
    missile->position = next;
    return !(missile->weapon ? strike_enemy(world, player, missile) : strike_player(world, player, missile));
}

void missiles_tick(World *world, Player *player) {
    for (int i = world->missile_count - 1; i >= 0; i--)
        if (!fly(world, player, &world->missiles[i])) missile_burst(world, i);
}
