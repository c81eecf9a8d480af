#include "platform/gamepad.h"

#include "base/numbers.h"

#define DEAD_ZONE 0.2f
#define PRESSED 0.5f // how far a trigger or stick goes to count as a button
#define TURN_BOOST 1.4f
#define REPEAT_DELAY 0.4
#define REPEAT_INTERVAL 0.12

// Controls are SDL's buttons, then these.
enum { LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX, RIGHT_TRIGGER };
#define BUTTON(name) (1u << SDL_CONTROLLER_BUTTON_##name)

static const unsigned ACTION_CONTROLS[ACTION_COUNT] = {
    [ACTION_FORWARD] = BUTTON(DPAD_UP),
    [ACTION_BACK] = BUTTON(DPAD_DOWN),
    [ACTION_TURN_LEFT] = BUTTON(DPAD_LEFT),
    [ACTION_TURN_RIGHT] = BUTTON(DPAD_RIGHT),
    [ACTION_SNEAK] = BUTTON(B),
    [ACTION_USE] = BUTTON(A) | 1u << LEFT_TRIGGER,
    [ACTION_FIRE] = BUTTON(X) | BUTTON(RIGHTSHOULDER) | 1u << RIGHT_TRIGGER,
    [ACTION_SWITCH] = BUTTON(Y),
    [ACTION_SWITCH_BACK] = BUTTON(LEFTSHOULDER),
    [ACTION_MAP] = BUTTON(BACK),
    [ACTION_PAUSE] = BUTTON(START),
};

static const unsigned MENU_CONTROLS[] = {
    [NAVIGATE_UP] = BUTTON(DPAD_UP),     [NAVIGATE_DOWN] = BUTTON(DPAD_DOWN),
    [NAVIGATE_LEFT] = BUTTON(DPAD_LEFT), [NAVIGATE_RIGHT] = BUTTON(DPAD_RIGHT),
    [NAVIGATE_ACCEPT] = BUTTON(A),       [NAVIGATE_BACK] = BUTTON(B),
};

void gamepad_event(Gamepad *gamepad, App *app, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED && gamepad->count < GAMEPAD_LIMIT) {
        SDL_GameController *controller = SDL_GameControllerOpen(event->cdevice.which);
        if (controller) gamepad->controllers[gamepad->count++] = controller;
    }
    if (event->type != SDL_CONTROLLERDEVICEREMOVED) return;
    for (int i = gamepad->count - 1; i >= 0; i--) {
        if (SDL_GameControllerGetAttached(gamepad->controllers[i])) continue;
        SDL_GameControllerClose(gamepad->controllers[i]);
        gamepad->controllers[i] = gamepad->controllers[--gamepad->count];
        app_pause(app);
    }
}

// Of the pad that pushes it furthest, from -1 to 1.
static float axis(const Gamepad *gamepad, SDL_GameControllerAxis which) {
    int furthest = 0;
    for (int i = 0; i < gamepad->count; i++) {
        int value = SDL_GameControllerGetAxis(gamepad->controllers[i], which);
        if (abs(value) > abs(furthest)) furthest = value;
    }
    return (float)furthest / SDL_JOYSTICK_AXIS_MAX;
}

static Vec2 stick(const Gamepad *gamepad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    return input_stick((Vec2){axis(gamepad, across), -axis(gamepad, down)}, DEAD_ZONE);
}

static unsigned held_controls(const Gamepad *gamepad) {
    unsigned held = 0;
    for (int i = 0; i < gamepad->count; i++)
        for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
            if (SDL_GameControllerGetButton(gamepad->controllers[i], button)) held |= 1u << button;
    if (axis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > PRESSED) held |= 1u << LEFT_TRIGGER;
    if (axis(gamepad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > PRESSED) held |= 1u << RIGHT_TRIGGER;
    return held;
}

static unsigned as_direction_pad(Vec2 stick) {
    if (vec_length(stick) < PRESSED) return 0;
    if (fabsf(stick.x) > fabsf(stick.y)) return stick.x > 0 ? BUTTON(DPAD_RIGHT) : BUTTON(DPAD_LEFT);
    return stick.y > 0 ? BUTTON(DPAD_UP) : BUTTON(DPAD_DOWN);
}

static Navigation navigate(Gamepad *gamepad, unsigned pressed, double now) {
    for (Navigation way = NAVIGATE_UP; way <= NAVIGATE_BACK; way++) {
        bool fresh = pressed & MENU_CONTROLS[way];
        bool repeats =
            way < NAVIGATE_ACCEPT && gamepad->held & MENU_CONTROLS[way] && now > gamepad->repeat_at;
        if (!fresh && !repeats) continue;
        gamepad->repeat_at = now + (fresh ? REPEAT_DELAY : REPEAT_INTERVAL);
        return way;
    }
    return NAVIGATE_NONE;
}

Navigation gamepad_poll(Gamepad *gamepad, App *app, double now) {
    bool in_menu = !app_takes_input(app) || app->screen == SCREEN_EDITOR;
    Vec2 walk = stick(gamepad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    Vec2 look = stick(gamepad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    unsigned previous = gamepad->held;
    gamepad->held = held_controls(gamepad) | (in_menu ? as_direction_pad(walk) : 0);
    gamepad->in_use = gamepad->held || vec_length(walk) > 0 || vec_length(look) > 0;

    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool down = gamepad->held & ACTION_CONTROLS[action];
        if (down != ((previous & ACTION_CONTROLS[action]) != 0) && (!in_menu || action == ACTION_PAUSE))
            app_act(app, DEVICE_GAMEPAD, action, down);
    }
    if (in_menu) return navigate(gamepad, gamepad->held & ~previous, now);
    app_walk(app, DEVICE_GAMEPAD, walk);
    // Squared, so that a small push aims finely and a full one turns fast.
    app_steer(app, vec_scale(look, vec_length(look) * TURN_BOOST));
    return NAVIGATE_NONE;
}
