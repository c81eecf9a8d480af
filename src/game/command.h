// All that a player can do in one tick. Keys, mouse, touch, gamepad, recordings and bots all end here.
#pragma once

#include "base/ticks.h"

enum { COMMAND_FULL_SPEED = 127, KEYBOARD_TURN = 440 };
enum {
    BUTTON_USE = 1,
    BUTTON_FIRE = 2,
    BUTTON_SWITCH = 4,
    BUTTON_SNEAK = 8, // half speed, which makes no noise; so does a stick pushed halfway
};

// A command picks a weapon by its number, from 1 to PICK_LAST, or the one before that in hand.
enum { PICK_NONE, PICK_LAST = 9, PICK_PREVIOUS };

typedef struct {
    int8_t forward, right; // up to COMMAND_FULL_SPEED either way; a diagonal is no faster
    int16_t turn;          // clockwise, in Angle units
    uint8_t buttons;       // those held down
    uint8_t pick;
} Command;

// What the commands so far have led to.
typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;
