// The page's keys, mouse and touch, and the settings that say what they do.

#include "platform/web/exports.h"

#define TOUCH_DEAD_ZONE 0.15f

static App *const app = &web_host.app;

// Returns whether the key is the game's.
WEB_EXPORT bool web_key(const char *key, bool down, bool repeat) {
    bool bound =
        app_takes_input(app) && bindings_find(&app->settings.bindings, span_of(key)).action != ACTION_COUNT;
    if (!repeat) bound |= app_key(app, key, down);
    web_wake();
    return bound;
}

WEB_EXPORT void web_act(bool touch, Action action, bool down) {
    app_act(app, touch ? DEVICE_TOUCH : DEVICE_MOUSE, action, down);
    web_wake();
}

WEB_EXPORT void web_look(float right, float down) {
    app_look(app, right, down);
    web_wake();
}

WEB_EXPORT void web_walk(float right, float forward) {
    app_walk(app, DEVICE_TOUCH, input_stick((Vec2){right, forward}, TOUCH_DEAD_ZONE));
    web_wake();
}

WEB_EXPORT void web_escape(void) {
    if (app->screen == SCREEN_INTRO)
        app_resume(app);
    else
        app_pause(app);
    web_wake();
}

WEB_EXPORT void web_release(void) {
    app_release(app);
}

WEB_EXPORT void web_describe(const char *use_key, bool touch) {
    host_describe_controls(&web_host, use_key, touch);
}

WEB_EXPORT int web_weapons(void) {
    return app->loaded ? __builtin_popcount(app->run.world->player.weapons & ~(1u << WEAPON_NONE)) : 0;
}

WEB_EXPORT bool web_can_bind(const char *key) {
    return bindings_allow(span_of(key));
}

// Takes lines of `name = value`, passing over any that are wrong, and answers with the settings now in force.
WEB_EXPORT const char *web_configure(char *lines) {
    for (char *line; (line = strsep(&lines, "\n"));) settings_apply(&app->settings, span_of(line));
    app->needs_redraw = true;
    host_update_sound(&web_host);
    web_wake();

    Json json = {0};
    json_object(&json, NULL);
    settings_json(&app->settings, &json);
    json_end(&json);
    return reply_json(&json);
}
