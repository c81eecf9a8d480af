#include "game/missiles.h"

#include "game/events.h"
#include "game/player.h"
#include "game/sight.h"

static const float EASY_SPEED_SCALE = 0.8f;

void missile_throw(World *world, int thrower, Vec2 from, Angle angle) {
    if (world->missile_count == MISSILE_LIMIT) return;
    float speed = MISSILE_SPEED / TICKS_A_SECOND * (world->difficulty.easy ? EASY_SPEED_SCALE : 1);
    world->missiles[world->missile_count++] = (Missile){
        .position = from,
        .previous_position = from,
        .velocity = vec_scale(angle_direction(angle), speed),
        .left = MISSILE_FLIGHT_TICKS,
        .thrower = thrower,
    };
}

void missile_burst(World *world, int index) {
    puff_add(world, world->missiles[index].position);
    event_add(world, EVENT_IMPACT, world->missiles[index].position, 0);
    world->missiles[index] = world->missiles[--world->missile_count];
}

// False when it has come to its end.
static bool fly(World *world, Player *player, Missile *missile) {
    missile->previous_position = missile->position;
    Vec2 next = vec_add(missile->position, missile->velocity);
    // Looking two steps ahead keeps the puff out of the wall.
    Vec2 nose = vec_add(next, missile->velocity);
    if (--missile->left == 0 || !sight_is_clear(world, missile->position, nose, STOPS_SHOTS)) return false;
    missile->position = next;
    if (vec_length(vec_sub(player->position, next)) > PLAYER_RADIUS + MISSILE_RADIUS) return true;
    player_hurt(world, player, (Attack){ATTACK_MISSILE, missile->thrower}, MISSILE_DAMAGE,
                vec_sub(next, vec_scale(missile->velocity, TICKS_A_SECOND / 2.0f)));
    return false;
}

void missiles_tick(World *world, Player *player) {
    for (int i = world->missile_count - 1; i >= 0; i--)
        if (!fly(world, player, &world->missiles[i])) missile_burst(world, i);
}
