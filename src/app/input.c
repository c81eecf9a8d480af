#include "app/input.h"

#include "base/numbers.h"

static unsigned active(const Input *input) {
    unsigned actions = input->tapped;
    for (int device = 0; device < DEVICE_COUNT; device++) actions |= input->held[device];
    return actions;
}

static float axis(const Input *input, Action less, Action more) {
    unsigned actions = active(input);
    return (float)(actions >> more & 1) - (float)(actions >> less & 1);
}

static Vec2 walk(const Input *input) {
    Vec2 sum = {axis(input, ACTION_LEFT, ACTION_RIGHT), axis(input, ACTION_BACK, ACTION_FORWARD)};
    for (int device = 0; device < DEVICE_COUNT; device++) sum = vec_add(sum, input->walk[device]);
    return sum;
}

static int8_t speed(float share) {
    return (int8_t)lrintf(float_clamp(share, -1, 1) * COMMAND_FULL_SPEED);
}

static uint8_t buttons(const Input *input) {
    static const uint8_t BUTTONS[ACTION_COUNT] = {[ACTION_SNEAK] = BUTTON_SNEAK,
                                                  [ACTION_USE] = BUTTON_USE,
                                                  [ACTION_FIRE] = BUTTON_FIRE,
                                                  [ACTION_SWITCH] = BUTTON_SWITCH};
    uint8_t held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (active(input) >> action & 1) held |= BUTTONS[action];
    return held;
}

void input_hold(Input *input, Device device, Action action, bool down) {
    unsigned bit = 1u << action;
    if (down) input->tapped |= bit & ~input->held[device];
    input->held[device] = down ? input->held[device] | bit : input->held[device] & ~bit;
}

bool input_at_rest(const Input *input) {
    return !active(input) && !input->pick && vec_length(walk(input)) == 0 && vec_length(input->look) == 0 &&
           fabsf(input->turn) < 1;
}

int input_steady_turn(const Input *input) {
    return (int)lrintf((axis(input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT) + input->look.x) * KEYBOARD_TURN);
}

float input_tilt(const Input *input) {
    return float_clamp(axis(input, ACTION_LOOK_DOWN, ACTION_LOOK_UP) + input->look.y, -1, 1);
}

Command input_take_command(Input *input) {
    Vec2 way = walk(input);
    int by_hand = (int)float_clamp(input->turn, -INT16_MAX / 2.0f, INT16_MAX / 2.0f);
    Command command = {
        .forward = speed(way.y),
        .right = speed(way.x),
        .turn = (int16_t)(by_hand + input_steady_turn(input)),
        .buttons = buttons(input),
        .pick = input->tapped >> ACTION_SWITCH_BACK & 1 ? PICK_PREVIOUS : input->pick,
    };
    input->turn -= (float)by_hand;
    input->tapped = input->pick = 0;
    return command;
}

Vec2 input_stick(Vec2 position, float dead_zone) {
    float length = vec_length(position);
    if (!(length > dead_zone)) return (Vec2){0};
    return vec_scale(position, float_min((length - dead_zone) / (1 - dead_zone), 1) / length);
}
