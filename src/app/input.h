// Gathers what every device does between two ticks into one Command. A zeroed Input is at rest.
// A press counts even if it is over before the tick, and no part of a turn is lost to rounding.
#pragma once

#include "app/bindings.h"
#include "base/vec.h"
#include "game/command.h"

// Each holds actions by itself, so that letting go of one does not cancel another.
typedef enum {
    DEVICE_KEYS, // one for each of an action's keys
    DEVICE_MOUSE = DEVICE_KEYS + KEYS_AN_ACTION,
    DEVICE_TOUCH,
    DEVICE_GAMEPAD,
    DEVICE_COUNT,
} Device;

typedef struct {
    unsigned held[DEVICE_COUNT], tapped; // a bit for each Action
    Vec2 walk[DEVICE_COUNT]; // analogue sticks: x is right, y is forward, and the length at most 1
    Vec2 look;               // a stick that turns: x is right, y is up
    float turn;              // in Angle units, turned by hand and not yet in a Command
    uint8_t pick;            // the number of a weapon that was asked for
} Input;

void input_hold(Input *input, Device device, Action action, bool down);
// Whether the next Command would be empty and the view still.
bool input_at_rest(const Input *input);

// The turn that keys and sticks make in each tick, in Angle units.
int input_steady_turn(const Input *input);
// How hard keys and sticks tilt the view, from -1 (down) to 1.
float input_tilt(const Input *input);
Command input_take_command(Input *input);

// A stick's position without the slack round its middle: 0 inside `dead_zone`, rising to a length of 1.
Vec2 input_stick(Vec2 position, float dead_zone);
