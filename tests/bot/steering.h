// The bot's hands on a keyboard: eight directions, and one speed of turning.
#pragma once

#include "game/world.h"

#include <stdlib.h>

static inline int turn_to(const Player *player, Vec2 target) {
    return angle_between(player->angle, angle_of(vec_sub(target, player->position)));
}

static inline void face(Command *command, const Player *player, Vec2 target) {
    int turn = turn_to(player, target);
    command->turn = (int16_t)(abs(turn) <= KEYBOARD_TURN / 2 ? 0 : turn < 0 ? -KEYBOARD_TURN : KEYBOARD_TURN);
}

static inline int8_t key_axis(float amount) {
    return (int8_t)(amount > 0.38f ? COMMAND_FULL_SPEED : amount < -0.38f ? -COMMAND_FULL_SPEED : 0);
}

// The nearest of the eight directions that keys give.
static inline void walk(Command *command, const Player *player, Vec2 direction) {
    Vec2 way = angle_direction((Angle)(angle_of(direction) - player->angle));
    command->forward = key_axis(-way.y);
    command->right = key_axis(way.x);
}

static inline void tap(Command *command, const Player *player, unsigned button) {
    command->buttons |= (uint8_t)(button & ~player->held);
}
