// Time: the fixed tick, and the picture between two ticks.

#include "app/app.h"
#include "app/kill_cam.h"
#include "base/numbers.h"
#include "raster/enlarge.h"
#include "replay/replay.h"

// After a longer stall the game resumes where it stopped, and does not run ahead unseen.
#define LONGEST_STEP_SECONDS 0.25f
#define TILT_A_SECOND 0.9f
#define KILL_CAM_SECONDS 0.5f

// Long enough for a door to slide.
enum { PREVIEW_IDLE_TICKS = TICKS_A_SECOND };

static bool is_shared(const App *app) {
    return app->round && app->round->is_shared;
}

bool app_world_is_running(const App *app) {
    if (app->screen == SCREEN_EDITOR) return app->preview_ticks_left > 0 || !input_at_rest(&app->input);
    return app->screen == SCREEN_PLAYING ||
           (app->screen == SCREEN_PAUSED && !app->in_intro && is_shared(app));
}

bool app_is_moving(const App *app) {
    return app_world_is_running(app) || app->screen == SCREEN_INTRO || app_result_is_new(app);
}

Command app_take_command(App *app) {
    app->interpolated_turn = input_steady_turn(&app->input);
    return input_take_command(&app->input);
}

static void preview_tick(App *app) {
    bool is_still = input_at_rest(&app->input) && world_viewer(app->run.world)->fall_speed == 0;
    app->preview_ticks_left = is_still ? app->preview_ticks_left - 1 : PREVIEW_IDLE_TICKS;
    world_preview_tick(app->run.world, app_take_command(app));
}

static void play_tick(App *app, Audio *audio) {
    const World *world = app->run.world;
    Command watched;
    if (app->round) {
        app->round->tick(app, app_take_command(app));
    } else if (!app_is_watching(app)) {
        run_tick(&app->run, app_take_command(app));
        if (world_sets_checkpoint(world))
            app_keep_checkpoint(app, save_checkpoint(world, world_viewer(world)));
    } else if (run_watch_tick(&app->run, &app->open_options.watch, &watched)) {
        app->interpolated_turn = watched.turn;
    } else if (world->outcome == OUTCOME_PLAYING) {
        app_pause(app);
        return;
    }
    if (audio) audio_observe(audio, world);
    if (world->outcome != OUTCOME_PLAYING) app_show_outcome(app);
}

void app_advance(App *app, float seconds, Audio *audio) {
    if (!app_is_moving(app)) return;
    seconds = float_clamp(seconds, 0, LONGEST_STEP_SECONDS);
    app->needs_redraw = true;
    if (app->screen == SCREEN_INTRO) {
        app->intro_seconds += seconds;
        if (app->intro_seconds >= intro_length(app_intro(app))) app_skip_intro(app);
        return;
    }
    if (app_result_is_new(app)) {
        app->result_seconds += seconds;
        return;
    }

    float tilt = input_tilt(&app->input) * TILT_A_SECOND * seconds;
    app->pitch = float_clamp(app->pitch + tilt, -PITCH_LIMIT, PITCH_LIMIT);
    if (is_shared(app)) return;
    for (app->tick_fraction += seconds * TICKS_A_SECOND; app->tick_fraction >= 1 && app_world_is_running(app);
         app->tick_fraction--) {
        if (app->screen == SCREEN_EDITOR)
            preview_tick(app);
        else
            play_tick(app, audio);
    }
    if (app->tick_fraction >= 1) app->tick_fraction = 0;
}

Music app_music(const App *app) {
    if (app->screen == SCREEN_MENU) return MUSIC_TITLE;
    return app->screen == SCREEN_EDITOR ? MUSIC_NONE : app->loaded->map.music;
}

SoundFiles app_sound_files(const App *app) {
    SoundFiles files = {0};
    if (!app->loaded || app->screen == SCREEN_EDITOR) return files;
    const Map *map = &app->loaded->map;
    memcpy(files.slots, map->sounds, sizeof files.slots);
    files.slots[MUSIC_SLOT] = map->music == MUSIC_FILE ? map->music_file : NULL;
    return files;
}

bool app_needs_drawing(const App *app) {
    return app->loaded && (app->needs_redraw || app_is_moving(app));
}

View app_view(const App *app, const Frame *frame) {
    const World *world = app->run.world;
    const Player *player = world_viewer(world);
    float blend = app_world_is_running(app) ? app->tick_fraction : 1;
    float turn = app->input.turn - (1 - blend) * (float)app->interpolated_turn;
    View view = {
        .camera = {.position = vec_mix(player->previous_position, player->position, blend),
                   .angle = (Angle)(player->angle + lrintf(turn)),
                   .pitch = app->pitch,
                   .level = player_view_level(player, blend),
                   .fov = settings_fov(&app->settings, (float)frame->width / (float)frame->height)},
        .blend = blend,
        .calm = app->settings.calm,
        .killer = app_killer(app),
        .figures = hud_figures(app->run.hud),
    };
    if (view.killer)
        view.camera =
            kill_cam(world, view.killer, view.camera, view.calm ? 1 : app->result_seconds / KILL_CAM_SECONDS);
    if (app->ghost.path) {
        float tick = float_max((float)world->tick - 1 + blend, 0);
        view.ghost = (Ghost){.present = true,
                             .position = replay_ghost(&app->ghost, tick).position,
                             .level = replay_ghost_level(&app->ghost, &world->terrain, tick)};
    }
    return view;
}

static void draw_intro(const App *app, const HudOptions *options, Frame *frame) {
    char prompt[64];
    const char *key = options->use_key && options->use_key[0] ? options->use_key : "Click";
    if (!app_intro(app).story)
        snprintf(prompt, sizeof prompt, "%s to skip", options->touch ? "Tap" : "Any key");
    else if (options->touch)
        snprintf(prompt, sizeof prompt, "Tap to go on");
    else
        snprintf(prompt, sizeof prompt, "%s to go on, Esc to skip", key);
    intro_draw(app->renderer, app_intro(app), app->intro_seconds, app->settings.calm,
               app->screen == SCREEN_INTRO ? prompt : NULL, frame);
    hud_draw_banner(options, frame);
}

void app_draw(App *app, HudOptions options, Frame *scene, Frame *frame) {
    app->needs_redraw = false;
    if (app->in_intro) {
        draw_intro(app, &options, frame);
        return;
    }
    View view = app_view(app, scene);
    hud_shake_view(app->run.hud, app->run.world, &view);
    renderer_draw(app->renderer, app->run.world, &view, scene);
    if (scene != frame) frame_enlarge(scene, frame, app->settings.smooth);
    if (app->screen == SCREEN_EDITOR) return;
    options.minimap = app->settings.minimap;
    options.whole_map = app->whole_map;
    options.sound_cues = app->settings.sound_cues;
    options.holstered = app->run.holstered;
    if (app->run.follows_path && !options.status)
        options.status = "Played under other rules: the path alone, without enemies";
    hud_draw(app->run.hud, app->renderer, app->run.world, &view, &options, frame);
}
