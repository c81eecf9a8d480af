// Opening maps, and going from screen to screen.

#include "app/app.h"

#include "hud/intro.h"
#include "replay/replay.h"

const char *const SCREEN_NAMES[SCREEN_COUNT] = {"menu", "intro", "playing", "paused",
                                                "won",  "lost",  "editor"};

static const char NO_MEMORY[] = "There is not enough memory for this map.";

void opening_match_recording(OpenOptions *opening) {
    if (!opening->watch.path) return;
    opening->extras = opening->watch.extras;
    opening->difficulty.easy = opening->watch.easy;
    opening->placed = false;
}

void app_show(App *app, Screen screen) {
    app->screen = screen;
    if (screen != SCREEN_PAUSED) app->in_intro = screen == SCREEN_INTRO;
    app->screen_changes++;
    app->needs_redraw = true;
    // A still picture shows the last tick, so a moving one starts from there.
    app->behind = 1;
    app->eased_turn = 0;
    app_release(app);
}

static void drop_map(App *app) {
    run_end(&app->run);
    map_unload(app->loaded);
    app->loaded = NULL;
}

static void drop_recordings(App *app) {
    recording_free(&app->opening.watch);
    recording_free(&app->ghost);
}

void app_close(App *app) {
    drop_map(app);
    drop_recordings(app);
    renderer_free(app->renderer);
    app->renderer = NULL;
    app_show(app, SCREEN_MENU);
}

static const char *begin_run(Run *run, const Map *map, const OpenOptions *opening) {
    if (!run_begin(run, map, opening->name, opening->difficulty, opening->extras)) return NO_MEMORY;
    if (!opening->placed && map->start.x >= 0) return NULL;
    return run_place(run, opening->position, opening->angle) ? NULL
                                                             : "There is nowhere to stand in this map.";
}

// Playing the same commands again keeps doors, keys, the time and the recording. Where the change makes them
// end differently, only the player's place is kept.
static const char *keep_run(Run *run, const Run *earlier, const Map *map, OpenOptions opening) {
    if (run_catch_up(run, earlier)) return NULL;
    run_end(run);
    opening.placed = true;
    opening.position = earlier->world->player.position;
    opening.angle = earlier->world->player.angle;
    return begin_run(run, map, &opening);
}

static void start(App *app, Screen screen) {
    if (screen == SCREEN_INTRO && intro_cards(&app->loaded->map) == 0) screen = SCREEN_PLAYING;
    if (screen != SCREEN_EDITOR || app->screen != SCREEN_EDITOR) app->pitch = 0;
    app->input.turn = app->intro_seconds = app->result_seconds = 0;
    app->in_intro = false;
    app->settling = 0;
    app->whole_map = false;
    app_show(app, screen);
}

// The renderer comes last, because once it has the new map it has let go of the old.
static const char *prepare(App *app, const LoadedMap *loaded, const OpenOptions *opening, Run *run) {
    const Map *map = &loaded->map;
    if (!loaded->playable && !(opening->screen == SCREEN_EDITOR && map->width > 0))
        return "This map cannot be played.";
    const char *problem = opening->watch.path ? replay_obstacle(&opening->watch, map) : NULL;
    if (!problem) problem = begin_run(run, map, opening);
    if (!problem && opening->keep_run) problem = keep_run(run, &app->run, map, *opening);
    if (problem) return problem;
    if (!app->renderer) app->renderer = renderer_new();
    if (!app->renderer) return NO_MEMORY;
    renderer_discard_source_pixels(app->renderer, opening->screen == SCREEN_EDITOR ? NULL : loaded->cache);
    return renderer_load(app->renderer, map) ? NULL : NO_MEMORY;
}

const char *app_open(App *app, LoadedMap *loaded, const OpenOptions *asked) {
    OpenOptions opening = *asked;
    if (asked->keep_run) {
        opening = app->opening;
        opening.extras = asked->extras;
        opening.keep_run = true;
    }
    Run run = {0};
    const char *problem = loaded ? prepare(app, loaded, &opening, &run) : NO_MEMORY;
    if (problem) {
        run_end(&run);
        map_unload(loaded);
        if (!opening.keep_run) recording_free(&opening.watch);
        return problem;
    }

    drop_map(app);
    if (!opening.keep_run) drop_recordings(app);
    app->loaded = loaded;
    app->opening = opening;
    app->run = run;
    if (opening.keep_run)
        app_show(app, app->screen);
    else
        start(app, opening.screen);
    return NULL;
}

bool app_retry(App *app) {
    if (!app->loaded || !app->loaded->playable) return true;
    Run run = {0};
    if (begin_run(&run, &app->loaded->map, &app->opening)) {
        run_end(&run);
        return false;
    }
    run_end(&app->run);
    app->run = run;
    start(app, SCREEN_PLAYING);
    return true;
}

const char *app_race(App *app, Recording ghost) {
    if (ghost.path && !(app->loaded && ghost.map_hash == app->loaded->map.hash)) {
        recording_free(&ghost);
        return "This run was made on another map, on another version of it, or with its weapon switched the "
               "other way.";
    }
    recording_free(&app->ghost);
    app->ghost = ghost;
    app->needs_redraw = true;
    return NULL;
}

bool app_place(App *app, Vec2 position, Angle angle) {
    if (!app->loaded || app_is_watching(app) || !run_place(&app->run, position, angle)) return false;
    app->input.turn = 0;
    app->eased_turn = 0;
    app->needs_redraw = true;
    return true;
}

Extras app_offers(const App *app) {
    const Map *map = &app->loaded->map;
    const Source *source = &app->loaded->source;
    Extras on = app->opening.extras;
    bool armed = map->props.hands[WEAPON_LANTERN].image || map->props.hands[WEAPON_BELLOWS].image;
    return (Extras){.weapon = !source->keys[HEADER_WEAPON].number && (on.weapon || !armed),
                    .sky = !source->keys[HEADER_SKY].number && (on.sky || !map->sky.image),
                    .music = !source->keys[HEADER_MUSIC].number};
}

void app_pause(App *app) {
    if (app->screen == SCREEN_PLAYING || app->screen == SCREEN_INTRO) app_show(app, SCREEN_PAUSED);
}

void app_resume(App *app) {
    if (app->screen == SCREEN_PAUSED) app_show(app, app->in_intro ? SCREEN_INTRO : SCREEN_PLAYING);
}

void app_skip_intro(App *app) {
    if (app->in_intro) app_show(app, SCREEN_PLAYING);
}
