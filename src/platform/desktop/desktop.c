#include "platform/desktop/desktop.h"

#include "platform/desktop/banner.h"
#include "platform/desktop/keys.h"
#include "platform/desktop/session.h"
#include "platform/desktop/signals.h"
#include "platform/desktop/sound_loader.h"

#include <stdlib.h>

#define DEGREES_A_COUNT 0.1f
#define DEGREES_A_DRAGGED_POINT 0.2f

enum { SOUND_BUFFER = 1024, STILL_POINTS = 4, SHORTEST_FRAME_MS = 4, SIGNAL_POLL_MS = 250 };

typedef struct {
    Session session;
    SoundLoader sounds;
    bool quitting;
    bool wants_mouse; // it is locked whenever the game is on
    int dragged;      // points since the left button went down
    int screens_seen, checkpoints_seen;
} Desktop;

static void toggle_full_screen(SDL_Window *window) {
    bool full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static bool on_offer_key(Session *session, SDL_Keycode key) {
    if (key == SDLK_n)
        session_new_game(session);
    else if (key == SDLK_LEFT || key == SDLK_RIGHT)
        session_offer_level(session, key == SDLK_LEFT ? -1 : 1);
    else if (key == SDLK_RETURN || key == SDLK_KP_ENTER)
        session_continue(session);
    else
        return false;
    return true;
}

static bool on_banner_key(Session *session, SDL_Keysym key) {
    const App *app = &session->host.app;
    if (app_result_is_new(app)) return true;
    if (banner_key_pauses(app, key.scancode)) return false;
    if (session->game.offered >= 0) return on_offer_key(session, key.sym);
    Extras extras = app->open_options.extras;
    bool *extra = key.scancode == SDL_SCANCODE_1   ? &extras.weapon
                  : key.scancode == SDL_SCANCODE_2 ? &extras.sky
                  : key.scancode == SDL_SCANCODE_3 ? &extras.music
                                                   : NULL;
    if (extra && app->screen == SCREEN_PAUSED) {
        *extra = !*extra;
        session_set_extras(session, extras);
    } else if (key.scancode == SDL_SCANCODE_4 && app->screen == SCREEN_PAUSED && banner_offers_guesses(app)) {
        session_switch_guesses(session);
    } else if (key.sym == banner_restart_key(app)) {
        session_retry(session);
    } else if (key.sym == SDLK_c && app->checkpoint.size && app->screen != SCREEN_WON) {
        session_return_to_checkpoint(session);
    } else if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) {
        session_continue(session);
    } else {
        return false;
    }
    return true;
}

static void on_key(Desktop *desktop, const SDL_KeyboardEvent *event) {
    Host *host = &desktop->session.host;
    bool down = event->state == SDL_PRESSED;
    if (event->repeat) return;
    if (down && event->keysym.scancode == SDL_SCANCODE_ESCAPE) {
        if (host->app.screen == SCREEN_INTRO)
            app_skip_intro(&host->app);
        else
            desktop->quitting = true;
    } else if (down && event->keysym.scancode == SDL_SCANCODE_F11) {
        toggle_full_screen(host->display.window);
    } else if (!down || app_takes_input(&host->app) || !on_banner_key(&desktop->session, event->keysym)) {
        char name[KEY_NAME_SIZE];
        key_name(event->keysym.scancode, name);
        app_key(&host->app, name, down);
        host->on_gamepad = false;
    }
}

// As in the page: a drag only turns, a still click only takes the mouse, and then the buttons act.
static void on_button(Desktop *desktop, const SDL_MouseButtonEvent *event) {
    App *app = &desktop->session.host.app;
    bool down = event->state == SDL_PRESSED, left = event->button == SDL_BUTTON_LEFT;
    if (SDL_GetRelativeMouseMode() || app->screen == SCREEN_INTRO) {
        Action action = left ? ACTION_FIRE : event->button == SDL_BUTTON_RIGHT ? ACTION_USE : ACTION_SWITCH;
        app_act(app, DEVICE_MOUSE, action, down);
        desktop->dragged = STILL_POINTS;
    } else if (left && down) {
        desktop->dragged = 0;
    } else if (left && desktop->dragged < STILL_POINTS) {
        desktop->wants_mouse = true;
        app_resume(app);
    }
}

static void on_motion(Desktop *desktop, const SDL_MouseMotionEvent *event) {
    App *app = &desktop->session.host.app;
    if (SDL_GetRelativeMouseMode()) {
        app_look(app, (float)event->xrel * DEGREES_A_COUNT, (float)event->yrel * DEGREES_A_COUNT);
    } else if (event->state & SDL_BUTTON_LMASK) {
        app_look(app, (float)event->xrel * DEGREES_A_DRAGGED_POINT, 0);
        desktop->dragged += abs(event->xrel) + abs(event->yrel);
    }
}

static void describe_keyboard(Host *host) {
    host_describe_controls(host, key_label(host->app.settings.bindings.keys[ACTION_USE][0]), false);
}

static void on_window(Host *host, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST || event->event == SDL_WINDOWEVENT_MINIMIZED) {
        app_release(&host->app);
        app_pause(&host->app);
    }
    int points = 1;
    SDL_GetWindowSize(host->display.window, &points, NULL);
    host->density = (float)display_size(&host->display).x / (float)SDL_max(points, 1);
    host->app.needs_redraw = true;
}

static void on_event(Desktop *desktop, const SDL_Event *event) {
    Host *host = &desktop->session.host;
    switch (event->type) {
    case SDL_QUIT: desktop->quitting = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: on_key(desktop, &event->key); break;
    case SDL_KEYMAPCHANGED: describe_keyboard(host); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: on_button(desktop, &event->button); break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y) app_wheel(&host->app, event->wheel.y < 0);
        break;
    case SDL_MOUSEMOTION: on_motion(desktop, &event->motion); break;
    case SDL_WINDOWEVENT: on_window(host, &event->window); break;
    case SDL_DROPFILE:
        session_open(&desktop->session, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_RENDER_DEVICE_RESET:
        display_close(&host->display);
        display_open(&host->display);
        host->app.needs_redraw = true;
        break;
    default: host_event(host, event);
    }
}

static void follow_screen(Desktop *desktop) {
    Session *session = &desktop->session;
    const App *app = &session->host.app;
    bool locked = desktop->wants_mouse && app->screen == SCREEN_PLAYING;
    if (locked != SDL_GetRelativeMouseMode() && SDL_SetRelativeMouseMode(locked) != 0)
        desktop->wants_mouse = false;
    if (desktop->screens_seen != app->screen_changes || desktop->checkpoints_seen != app->checkpoint_changes)
        session_keep_progress(session);
    desktop->checkpoints_seen = app->checkpoint_changes;
    if (desktop->screens_seen == app->screen_changes) return;
    desktop->screens_seen = app->screen_changes;
    if (app->screen == SCREEN_WON || app->screen == SCREEN_LOST) session_save_run(session);
    session_update_banner(session);
    host_update_sound(&session->host);
    SoundFiles files = app_sound_files(app);
    sound_loader_update(&desktop->sounds, &session->host.speaker, &files);
}

static void run_frame(Desktop *desktop) {
    Session *session = &desktop->session;
    Host *host = &session->host;
    if (!app_needs_drawing(&host->app)) SDL_WaitEventTimeout(NULL, SIGNAL_POLL_MS);
    Uint32 start = SDL_GetTicks();
    for (SDL_Event event; SDL_PollEvent(&event);) on_event(desktop, &event);

    Navigation navigation = host_poll(host);
    if (navigation == NAVIGATE_ACCEPT && !app_result_is_new(&host->app)) session_continue(session);
    if (navigation == NAVIGATE_BACK) app_resume(&host->app);
    host_step(host);
    follow_screen(desktop);
    host_draw(host);

    // Where nothing waits for the screen's refresh, the loop would take a whole core.
    Uint32 spent = SDL_GetTicks() - start;
    if (spent < SHORTEST_FRAME_MS) SDL_Delay(SHORTEST_FRAME_MS - spent);
}

static bool open_window(Host *host, const DesktopOptions *options) {
    SDL_SetHint(SDL_HINT_MOUSE_RELATIVE_SYSTEM_SCALE, options->settings.raw_mouse ? "0" : "1");
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options->full_screen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (!host_open(host, "cubcast", (SDL_Point){options->width, options->height}, flags, &options->settings))
        return false;
    // With no display, SDL falls back on a window that nobody can see or close.
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 && !SDL_getenv("SDL_VIDEODRIVER"))
        return SDL_SetError("there is no display") == 0;
    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    speaker_open(&host->speaker, SOUND_BUFFER);
    describe_keyboard(host);
    return true;
}

// A recording fits only the map as it was played, whatever the command line says.
static OpenOptions first_open_options(const DesktopOptions *options) {
    OpenOptions first = options->open_options;
    if (options->ghost.path) {
        first.extras.weapon |= options->ghost.extras.weapon;
        first.extras.literal = options->ghost.extras.literal;
        first.entry = options->ghost.start;
    }
    first.watch = options->watch;
    if (!recording_is_empty(&first.watch)) first.screen = SCREEN_PLAYING;
    open_options_match_recording(&first);
    return first;
}

// The map comes first, so that a bad one is refused without a window, or a display.
static bool start(Session *session, const DesktopOptions *options) {
    PreparedMap prepared = session_prepare(session, options->map, first_open_options(options));
    if (!prepared.loaded) return false;
    if (!open_window(&session->host, options)) {
        fprintf(stderr, "Error\ncubcast: cannot open a window: %s\n", SDL_GetError());
        map_unload(prepared.loaded);
        return false;
    }
    if (!session_start(session, prepared)) return false;
    const char *problem = app_race(&session->host.app, options->ghost);
    if (problem) fprintf(stderr, "cubcast: warning: no ghost: %s\n", problem);
    return true;
}

// Xlib calls exit() when the display goes away, as at a log-out.
static Session *live_session;

static void save_live_run(void) {
    if (live_session) session_save_run(live_session);
}

bool desktop_play(const DesktopOptions *options) {
    Desktop desktop = {.session = {.options = options, .game = NO_GAME}, .dragged = STILL_POINTS};
    signals_catch();
    live_session = &desktop.session;
    atexit(save_live_run);
    bool started = start(&desktop.session, options);
    while (started && !desktop.quitting && !signals_ask_to_quit()) run_frame(&desktop);
    save_live_run();
    live_session = NULL;
    sound_loader_close(&desktop.sounds);
    host_close(&desktop.session.host);
    session_free(&desktop.session);
    return started;
}
