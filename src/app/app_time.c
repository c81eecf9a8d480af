// Turns the time that has passed into fixed ticks.

#include "app/app.h"
#include "base/numbers.h"

// After a longer stall the game resumes where it stopped, and does not run ahead unseen.
#define LONGEST_STEP_SECONDS 0.25f
#define TILT_A_SECOND 0.9f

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
