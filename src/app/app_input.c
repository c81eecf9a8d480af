// What keys, buttons, mice and sticks do on each screen.

#include "app/app.h"
#include "base/numbers.h"

#include <string.h>

bool app_takes_input(const App *app) {
    return app->screen == SCREEN_PLAYING || app->screen == SCREEN_INTRO || app->screen == SCREEN_EDITOR;
}

static bool steers_player(const App *app) {
    return (app->screen == SCREEN_PLAYING || app->screen == SCREEN_EDITOR) && !app_is_watching(app);
}

// A key that walks both skips the intro and walks.
static void press_in_intro(App *app, Device device, Action action) {
    if (action == ACTION_USE || action == ACTION_FIRE) {
        app->intro_seconds = intro_next_card(app_intro(app), app->intro_seconds);
        app_advance(app, 0, NULL);
        return;
    }
    app_skip_intro(app);
    if (action <= ACTION_SNEAK && steers_player(app)) input_hold(&app->input, device, action, true);
}

static void press(App *app, Device device, Action action) {
    if (action == ACTION_PAUSE) {
        if (app->screen == SCREEN_PAUSED)
            app_resume(app);
        else
            app_pause(app);
    } else if (app->screen == SCREEN_INTRO) {
        press_in_intro(app, device, action);
    } else if (action == ACTION_MAP) {
        app->whole_map ^= app->screen == SCREEN_PLAYING;
    } else if (steers_player(app)) {
        input_hold(&app->input, device, action, true);
    }
}

void app_act(App *app, Device device, Action action, bool down) {
    if (down)
        press(app, device, action);
    else
        input_hold(&app->input, device, action, false);
}

void app_pick_weapon(App *app, int number) {
    if (steers_player(app) && number >= 1 && number <= PICK_LAST) app->input.pick = (uint8_t)number;
}

void app_wheel(App *app, bool is_down) {
    if (app->screen != SCREEN_PLAYING) return;
    Action action = is_down ? ACTION_SWITCH : ACTION_SWITCH_BACK;
    app_act(app, DEVICE_MOUSE, action, true);
    app_act(app, DEVICE_MOUSE, action, false);
}

// 0 for any other key.
static int digit_of(const char *key) {
    static const char PREFIX[] = "Digit";
    return strncmp(key, PREFIX, strlen(PREFIX)) == 0 && is_digit(key[strlen(PREFIX)])
               ? key[strlen(PREFIX)] - '0'
               : 0;
}

bool app_key(App *app, const char *key, bool down) {
    Binding binding = bindings_find(&app->settings.bindings, span_of(key));
    if (binding.action == ACTION_COUNT && down && app->screen == SCREEN_INTRO &&
        bindings_allow(span_of(key))) {
        app_skip_intro(app);
        return true;
    }
    if (binding.action == ACTION_COUNT && down && app->screen == SCREEN_PLAYING && digit_of(key)) {
        app_pick_weapon(app, digit_of(key));
        return true;
    }
    bool resumes = binding.action == ACTION_PAUSE && app->screen == SCREEN_PAUSED;
    if (binding.action == ACTION_COUNT || !(app_takes_input(app) || resumes)) return false;
    app_act(app, (Device)(DEVICE_KEYS + binding.slot), binding.action, down);
    return true;
}

void app_look(App *app, float right, float down) {
    if (!steers_player(app) || !isfinite(right + down)) return;
    float sensitivity = app->settings.sensitivity;
    app->input.turn = fmodf(app->input.turn + right * sensitivity * (ANGLE_TURN / 360.0f), ANGLE_TURN);
    float rise = (app->settings.invert ? down : -down) * sensitivity * PI / 180;
    app->pitch = float_clamp(app->pitch + rise, -PITCH_LIMIT, PITCH_LIMIT);
    app->needs_redraw = true;
}

void app_walk(App *app, Device device, Vec2 stick) {
    if (steers_player(app)) app->input.walk[device] = stick;
}

void app_steer(App *app, Vec2 stick) {
    if (!steers_player(app)) return;
    if (app->settings.invert) stick.y = -stick.y;
    app->input.look = vec_scale(stick, app->settings.sensitivity);
}

void app_release(App *app) {
    app->input = (Input){.turn = app->input.turn};
}
