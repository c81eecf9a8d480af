// What the page does to the running game, and learns of it.

#include "base/numbers.h"
#include "files/path.h"
#include "map/report.h"
#include "platform/web/exports.h"
#include "render/inspect.h"

#include <emscripten/heap.h>
#include <stdlib.h>

static App *const app = &web_host.app;

// A page's memory never shrinks, so a level that has been won makes room for the next, once that is known to
// be sound.
static void make_room(const WebProject *project, const char *path, const char *text, size_t length) {
    if (app->screen != SCREEN_WON) return;
    LoadedMap *next = web_map_load(project, path, text, length, (LoadOptions){.names_only = true});
    if (next && next->playable) app_close(app);
    map_unload(next);
}

WEB_EXPORT const char *web_open(const WebProject *project, const char *path, const char *text, size_t length,
                                bool weapon, bool sky, bool music, bool keep_run, Screen screen, bool easy,
                                const uint8_t *watch, size_t watch_size, bool placed, float x, float y,
                                float degrees) {
    OpenOptions opening = {.screen = screen,
                           .extras = {weapon, sky, music},
                           .difficulty.easy = easy,
                           .placed = placed,
                           .position = {x, y},
                           .angle = angle_from_degrees(degrees),
                           .keep_run = keep_run};
    SDL_utf8strlcpy(opening.name, path_name(path), sizeof opening.name);
    const char *problem = watch_size ? recording_decode(&opening.watch, watch, watch_size) : NULL;
    opening_match_recording(&opening);
    if (!keep_run && !watch_size) make_room(project, path, text, length);

    LoadedMap *loaded = web_map_load(project, path, text, length, (LoadOptions){.extras = opening.extras});
    image_cache_trim(web_images, IMAGE_CACHE_SPARE_BYTES);
    if (!loaded) {
        recording_free(&opening.watch);
        web_wake();
        return NULL;
    }
    Json json = {0};
    json_object(&json, NULL);
    json_object(&json, "report");
    report_map(&json, path, loaded, REPORT_ALL);
    json_end(&json);

    bool playable = loaded->playable;
    if (problem)
        map_unload(loaded);
    else
        problem = app_open(app, loaded, &opening);
    json_bool(&json, "ok", !problem);
    json_string(&json, "problem", playable ? problem : NULL);
    json_end(&json);
    web_host.last_step = 0;
    web_wake();
    return reply_json(&json);
}

WEB_EXPORT void web_pause(void) {
    app_pause(app);
    web_wake();
}

WEB_EXPORT void web_resume(void) {
    app_resume(app);
    web_wake();
}

WEB_EXPORT bool web_retry(void) {
    bool done = app_retry(app);
    web_wake();
    return done;
}

WEB_EXPORT void web_quit(void) {
    app_close(app);
    web_wake();
}

WEB_EXPORT bool web_place(float x, float y, float degrees) {
    bool done = app_place(app, (Vec2){x, y}, angle_from_degrees(degrees));
    web_wake();
    return done;
}

// Answers with why the ghost cannot run, or with nothing.
WEB_EXPORT const char *web_race(const uint8_t *bytes, size_t size) {
    Recording ghost = {0};
    const char *problem = size ? recording_decode(&ghost, bytes, size) : NULL;
    if (!problem) problem = app_race(app, ghost);
    return reply_text(strdup(problem ? problem : ""));
}

WEB_EXPORT const char *web_recording(void) {
    if (!run_finish_recording(&app->run)) return reply_nothing();
    size_t size = 0;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    return reply_bytes(bytes, size);
}

WEB_EXPORT const char *web_state(void) {
    const Player *player = app->loaded ? &app->run.world->player : &(Player){0};
    const Frame *frame = &web_host.frame;
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "screen", SCREEN_NAMES[app->screen]);
    json_number(&json, "x", player->position.x);
    json_number(&json, "y", player->position.y);
    json_number(&json, "angle", angle_degrees(player->angle));
    json_integer(&json, "tick", app->loaded ? app->run.world->tick : 0);
    json_integer(&json, "frames", web_host.frames);
    json_number(&json, "pitch", app->pitch);
    json_integer(&json, "health", player->health);
    json_integer(&json, "ammo", player->ammo);
    json_integer(&json, "shots", app->run.shots);
    json_bool(&json, "wholeMap", app->whole_map);
    json_bool(&json, "watching", app_is_watching(app));
    json_bool(&json, "racing", app->ghost.path);
    json_integer(&json, "width", frame->width);
    json_integer(&json, "height", frame->height);
    json_number(&json, "fov",
                app->loaded && frame->pixels ? app_view(app, frame).camera.fov : app->settings.fov);
    json_bool(&json, "webgl", web_host.display.renderer);
    json_integer(&json, "memory", (int64_t)emscripten_get_heap_size());
    json_end(&json);
    return reply_json(&json);
}

static void write_extras(Json *json, const char *key, Extras extras) {
    json_object(json, key);
    json_bool(json, "weapon", extras.weapon);
    json_bool(json, "sky", extras.sky);
    json_bool(json, "music", extras.music);
    json_end(json);
}

// The extras that a recording was made with, or null if it is damaged.
WEB_EXPORT const char *web_recording_extras(const uint8_t *bytes, size_t size) {
    Recording recording = {0};
    Json json = {0};
    if (recording_decode(&recording, bytes, size))
        json_null(&json, NULL);
    else
        write_extras(&json, NULL, recording.extras);
    recording_free(&recording);
    return reply_json(&json);
}

// A map must be open.
WEB_EXPORT const char *web_run(void) {
    const World *world = app->run.world;
    const Map *map = world->map;
    char hash[17];
    snprintf(hash, sizeof hash, "%016llx", (unsigned long long)map->hash);
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "title", map->name);
    json_string(&json, "next", map->next_file);
    json_string(&json, "outcome", (const char *[]){"playing", "won", "lost"}[world->outcome]);
    json_integer(&json, "ticks", world->tick);
    json_number(&json, "seconds", (double)world->tick / TICKS_A_SECOND);
    json_integer(&json, "par", map->par_seconds);
    json_integer(&json, "secretsFound", world->secrets_found);
    json_integer(&json, "secrets", world->secret_count);
    json_bool(&json, "easy", world->difficulty.easy);
    json_bool(&json, "watching", app_is_watching(app));
    json_string(&json, "mapHash", hash);
    write_extras(&json, "extras", app->opening.extras);
    write_extras(&json, "offers", app_offers(app));
    json_end(&json);
    return reply_json(&json);
}
