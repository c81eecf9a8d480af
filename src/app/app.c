// Opening maps, and going from screen to screen.

#include "app/app.h"

#include "replay/replay.h"

const char *const SCREEN_NAMES[SCREEN_COUNT] = {"menu", "intro", "playing", "paused",
                                                "won",  "lost",  "editor"};

void open_options_match_recording(OpenOptions *options) {
    if (recording_is_empty(&options->watch)) return;
    options->extras = options->watch.extras;
    options->difficulty = options->watch.difficulty;
    options->placed = false;
    options->entry = options->watch.start;
    options->checkpoint = (Save){0};
}

void app_show(App *app, Screen screen) {
    app->screen = screen;
    if (screen != SCREEN_PAUSED) app->in_intro = screen == SCREEN_INTRO;
    app->screen_changes++;
    app->needs_redraw = true;
    // A still picture shows the last tick, so a moving one starts from there.
    app->tick_fraction = 1;
    app->interpolated_turn = 0;
    app_release(app);
}

void app_show_outcome(App *app) {
    app_show(app, app->run.world->outcome == OUTCOME_WON ? SCREEN_WON : SCREEN_LOST);
}

static void end_run(App *app) {
    if (app->round) app->round->end(app->round);
    app->round = NULL;
    run_end(&app->run);
}

static void unload_map(App *app) {
    end_run(app);
    map_unload(app->loaded);
    app->loaded = NULL;
}

static void drop_recordings_and_saves(App *app) {
    save_free(&app->open_options.entry);
    save_free(&app->checkpoint);
    recording_free(&app->open_options.watch);
    recording_free(&app->ghost);
}

void app_release_textures(App *app) {
    renderer_free(app->renderer);
    app->renderer = NULL;
}

void app_close(App *app) {
    unload_map(app);
    drop_recordings_and_saves(app);
    app_release_textures(app);
    app_show(app, SCREEN_MENU);
}

static const char *begin_run(Run *run, const Map *map, const OpenOptions *options, Save checkpoint) {
    RunSetup setup = {options->name, options->difficulty, options->extras, checkpoint, &options->watch};
    if (save_is_checkpoint_of(checkpoint, map)) {
        if (!run_begin(run, map, setup)) return NULL;
        run_end(run);
    }
    setup.start = options->entry;
    const char *problem = run_begin(run, map, setup);
    if (problem) return problem;
    if (!options->placed && map->start.x >= 0) return NULL;
    return run_place(run, options->position, options->angle) ? NULL
                                                             : "There is nowhere to stand in this map.";
}

static void start(App *app, Screen screen) {
    if (screen == SCREEN_INTRO &&
        (app->run.from_checkpoint || intro_length(intro_of(&app->loaded->map)) == 0))
        screen = SCREEN_PLAYING;
    if (screen != SCREEN_EDITOR || app->screen != SCREEN_EDITOR) app->pitch = 0;
    app->input.turn = app->intro_seconds = app->result_seconds = 0;
    app->in_intro = app->has_ended = false;
    intro_end(app->renderer);
    app->preview_ticks_left = 0;
    app->whole_map = false;
    app_show(app, screen);
}

static const char *map_problem(const LoadedMap *loaded, const OpenOptions *options) {
    if (!loaded) return NO_MEMORY_FOR_MAP;
    if (!loaded->playable && !(options->screen == SCREEN_EDITOR && loaded->map.width > 0))
        return "This map cannot be played.";
    return recording_is_empty(&options->watch) ? NULL : replay_obstacle(&options->watch, &loaded->map);
}

// This comes last of all that can fail, because once the renderer has the new map it has let go of the old.
static const char *load_renderer(App *app, const LoadedMap *loaded, const OpenOptions *options) {
    if (!app->renderer) app->renderer = renderer_new();
    if (!app->renderer) return NO_MEMORY_FOR_MAP;
    renderer_discard_source_pixels(app->renderer, options->screen == SCREEN_EDITOR ? NULL : loaded->cache);
    return renderer_load(app->renderer, &loaded->map) ? NULL : NO_MEMORY_FOR_MAP;
}

void app_restore_textures(App *app) {
    if (app->loaded && load_renderer(app, app->loaded, &app->open_options)) app_close(app);
    app->needs_redraw = true;
}

static World *another_world(const OpenOptions *options, const Map *map) {
    return options->watch.log ? match_playback_world(&options->watch, map)
                              : world_new(map, options->difficulty);
}

static const char *reopen(App *app, LoadedMap *loaded, Extras extras) {
    const char *problem = app->loaded ? map_problem(loaded, &app->open_options) : "No map is open.";
    if (!problem && app->round) problem = "A map cannot be changed during a game together.";
    if (!problem && !run_fits(&app->run, &loaded->map, extras))
        problem = "This map has changed since the run began. Open it again to play the new version.";
    World *world = problem ? NULL : another_world(&app->open_options, &loaded->map);
    if (!problem) problem = world ? load_renderer(app, loaded, &app->open_options) : NO_MEMORY_FOR_MAP;
    if (problem) {
        world_free(world);
        map_unload(loaded);
        return problem;
    }

    run_move(&app->run, world, &loaded->map, extras);
    map_unload(app->loaded);
    app->loaded = loaded;
    app->open_options.extras = extras;
    // Not app_show: pictures may arrive in mid-stride, so the keys stay held.
    app->screen_changes++;
    app->needs_redraw = true;
    return NULL;
}

const char *app_open(App *app, LoadedMap *loaded, const OpenOptions *asked) {
    if (asked->keep_run) return reopen(app, loaded, asked->extras);
    OpenOptions options = *asked;
    Run run = {0};
    const char *problem = map_problem(loaded, &options);
    if (!problem) problem = begin_run(&run, &loaded->map, &options, asked->checkpoint);
    // The saves may be this App's own, which are about to go.
    options.entry = save_copy(asked->entry);
    options.checkpoint = (Save){0};
    if (!problem && options.entry.size != asked->entry.size) problem = NO_MEMORY_FOR_MAP;
    if (!problem) problem = load_renderer(app, loaded, &options);
    if (problem) {
        run_end(&run);
        map_unload(loaded);
        recording_free(&options.watch);
        save_free(&options.entry);
        return problem;
    }

    Save checkpoint = save_copy(run.from_checkpoint ? asked->checkpoint : (Save){0});
    unload_map(app);
    drop_recordings_and_saves(app);
    app->loaded = loaded;
    app->checkpoint = checkpoint;
    app->open_options = options;
    app->run = run;
    start(app, options.screen);
    return NULL;
}

void app_replace_run(App *app, Run run) {
    end_run(app);
    app->run = run;
    start(app, SCREEN_PLAYING);
}

static bool begin_again(App *app, Save checkpoint) {
    Run run = {0};
    if (begin_run(&run, &app->loaded->map, &app->open_options, checkpoint)) {
        run_end(&run);
        return false;
    }
    if (run.from_checkpoint) hud_inherit_explored(run.hud, app->run.hud, run.world);
    app_replace_run(app, run);
    return true;
}

bool app_retry(App *app) {
    if (!app->loaded || !app->loaded->playable || app->round) return true;
    Map *map = &app->loaded->map;
    unsigned weapons = map->weapons;
    if (app->run.holstered) run_set_map_weapons(map, 0);
    if (!begin_again(app, (Save){0})) {
        run_set_map_weapons(map, weapons);
        return false;
    }
    app->checkpoint_changes += app->checkpoint.size > 0;
    save_free(&app->checkpoint);
    return true;
}

bool app_return_to_checkpoint(App *app) {
    if (!app->checkpoint.size || app->round) return app_retry(app);
    bool holstered = app->run.holstered;
    if (!begin_again(app, app->checkpoint)) return false;
    app->run.holstered = holstered;
    return true;
}

const char *app_race(App *app, Recording ghost) {
    if (ghost.log) {
        recording_free(&ghost);
        return "A game together can be watched, but not raced.";
    }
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
    if (!app->loaded || app->round || app_is_watching(app) || !run_place(&app->run, position, angle))
        return false;
    app->input.turn = 0;
    app->interpolated_turn = 0;
    app->needs_redraw = true;
    return true;
}

Extras app_offers(const App *app) {
    const Map *map = &app->loaded->map;
    const Layers *layers = &app->loaded->layers;
    Extras on = app->open_options.extras;
    bool armed = map->weapons_to_find | map->weapons_to_carry;
    bool has_save = app->run.recording.start.size || app->checkpoint.size;
    return (Extras){.weapon = !layers_key(layers, HEADER_WEAPON) && !has_save && on.mode == MODE_ALONE &&
                              (on.weapon || !armed),
                    .sky = !layers_key(layers, HEADER_SKY) && !map->has_relief && (on.sky || !map->sky.image),
                    .music = !layers_key(layers, HEADER_MUSIC),
                    .literal = on.literal || map->has_guesses};
}

unsigned app_weapons(const App *app) {
    return app->loaded && !app->run.holstered ? world_viewer(app->run.world)->weapons : 0;
}

void app_pause(App *app) {
    if (app->screen == SCREEN_PLAYING || app->screen == SCREEN_INTRO) app_show(app, SCREEN_PAUSED);
}

void app_resume(App *app) {
    if (app->screen == SCREEN_PAUSED) app_show(app, app->in_intro ? SCREEN_INTRO : SCREEN_PLAYING);
}

void app_skip_intro(App *app) {
    if (!app->in_intro) return;
    intro_end(app->renderer);
    app_show(app, app->has_ended ? SCREEN_WON : SCREEN_PLAYING);
}
