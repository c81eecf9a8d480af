// The gamepads, all as one. In a game they play; on any other screen they steer the menu.
// A zeroed Gamepad is ready.
#pragma once

#include "app/app.h"

#include <SDL.h>

typedef enum {
    NAVIGATE_NONE,
    NAVIGATE_UP,
    NAVIGATE_DOWN,
    NAVIGATE_LEFT,
    NAVIGATE_RIGHT,
    NAVIGATE_ACCEPT,
    NAVIGATE_BACK,
} Navigation;

enum { GAMEPAD_LIMIT = 4 };

typedef struct {
    SDL_GameController *controllers[GAMEPAD_LIMIT];
    int count;
    unsigned held;    // a bit for each control
    bool in_use;      // it was touched at the last poll
    double repeat_at; // when a held direction next moves through a menu
} Gamepad;

// Follows pads as they are plugged in and pulled out. Losing one pauses the game.
void gamepad_event(Gamepad *gamepad, App *app, const SDL_Event *event);
// Call once a frame, after the events. `now` is in seconds.
Navigation gamepad_poll(Gamepad *gamepad, App *app, double now);
