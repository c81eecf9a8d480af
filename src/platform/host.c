#include "platform/host.h"

#include "base/numbers.h"

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool host_open(Host *host, const char *title, SDL_Point size, Uint32 window_flags, const Settings *settings) {
    *host = (Host){.app.settings = *settings, .density = 1};
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    host->display.window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, window_flags);
    if (!host->display.window) return false;
    display_open(&host->display);
    return true;
}

void host_close(Host *host) {
    speaker_close(&host->speaker);
    app_close(&host->app);
    frame_free(&host->frame);
    frame_free(&host->hud_frame);
    display_close(&host->display);
    SDL_Quit();
}

void host_event(Host *host, const SDL_Event *event) {
    gamepad_event(&host->gamepad, &host->app, event);
}

Navigation host_poll(Host *host) {
    Navigation navigation = gamepad_poll(&host->gamepad, &host->app, seconds_now());
    host->on_gamepad |= host->gamepad.in_use;
    return navigation;
}

void host_describe_controls(Host *host, const char *use_key, bool touch) {
    SDL_utf8strlcpy(host->use_key, use_key, sizeof host->use_key);
    host->touch = touch;
    host->on_gamepad = false;
}

Volumes host_volumes(const Host *host) {
    const Settings *settings = &host->app.settings;
    return settings->muted ? (Volumes){0} : (Volumes){settings->music_volume, settings->effects_volume};
}

void host_update_sound(Host *host) {
    Speaker *speaker = &host->speaker;
    if (!speaker->audio) return;
    Volumes volumes = host_volumes(host);
    speaker_lock(speaker);
    audio_play_music(speaker->audio, app_music(&host->app));
    audio_set_volumes(speaker->audio, volumes.music, volumes.effects);
    speaker_unlock(speaker);
}

void host_step(Host *host) {
    double now = seconds_now();
    float interval = host->last_step > 0 ? (float)(now - host->last_step) : 0;
    if (interval > 0 && host->app.screen == SCREEN_PLAYING && !host->context_lost) {
        resolution_observe(&host->resolution, interval, host->draw_seconds);
        host->frame_seconds = float_mix(host->frame_seconds, interval, 0.1f);
    }
    speaker_lock(&host->speaker);
    app_advance(&host->app, interval, host->speaker.audio);
    speaker_unlock(&host->speaker);
    host->last_step = app_is_moving(&host->app) ? now : 0;
}

static float largest_scale(const Host *host, SDL_Point window) {
    return (float)host->display.side_limit / (float)int_max(window.x, window.y);
}

// A picture that stands still has all the time it needs, so it is drawn at its best.
static float frame_scale(const Host *host, SDL_Point window) {
    const App *app = &host->app;
    bool is_live = app->screen != SCREEN_EDITOR && app_world_is_running(app);
    const Resolution *automatic = is_live ? &host->resolution : &(Resolution){0};
    float scale = app->settings.resolution > 0 ? app->settings.resolution
                                               : resolution_scale(automatic, window.x, window.y);
    return float_min(scale, largest_scale(host, window));
}

// Where memory is short, the frame keeps the size that it has.
static bool fit_frame(Frame *frame, SDL_Point window, float scale) {
    frame_resize(frame, int_max((int)lrintf((float)window.x * scale), 1),
                 int_max((int)lrintf((float)window.y * scale), 1));
    return frame->pixels != NULL;
}

// Automatic resolution drops to spare the GPU too, so it has a floor of its own in place of a larger frame.
static Frame *frame_to_present(Host *host, SDL_Point window, float scale) {
    if (host->app.settings.resolution == 0 || host->app.screen == SCREEN_EDITOR) return &host->frame;
    float hud_scale = float_min(resolution_hud_scale(scale, window.x, window.y, host->density),
                                largest_scale(host, window));
    Frame *large = &host->hud_frame;
    bool enlarges = hud_scale > scale && fit_frame(large, window, hud_scale) &&
                    large->width >= host->frame.width && large->height >= host->frame.height;
    return enlarges ? large : &host->frame;
}

bool host_draw(Host *host) {
    App *app = &host->app;
    if (!app_needs_drawing(app) || host->context_lost) return false;
    SDL_Point window = display_size(&host->display);
    float scale = frame_scale(host, window);
    if (!fit_frame(&host->frame, window, scale)) return false;
    Frame *frame = frame_to_present(host, window, scale);

    char status[64];
    HudOptions options = {
        .scale = host->density * (float)frame->width / (float)window.x,
        .touch = host->touch && !host->on_gamepad,
        .use_key = host->on_gamepad ? "A" : host->use_key,
        .banner = host->banner,
    };
    SDL_memcpy(options.inset, host->inset, sizeof options.inset);
    if (app->settings.frame_time) {
        SDL_snprintf(status, sizeof status, "%.1f ms to draw, %d fps, %dx%d", host->draw_seconds * 1000,
                     (int)lrintf(1 / float_max(host->frame_seconds, 0.001f)), host->frame.width,
                     host->frame.height);
        options.status = status;
    }

    double start = seconds_now();
    app_draw(app, options, &host->frame, frame);
    double drawn = seconds_now();
    display_present(&host->display, frame, app->settings.smooth);
    // A GPU's present may wait for the screen, which is not work.
    double done = host->display.renderer ? drawn : seconds_now();
    host->draw_seconds = float_mix(host->draw_seconds, (float)(done - start), 0.1f);
    host->frames++;
    return true;
}
