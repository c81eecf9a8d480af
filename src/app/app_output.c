// What is heard, and the picture between two ticks.

#include "app/app.h"
#include "app/kill_cam.h"
#include "base/numbers.h"
#include "raster/enlarge.h"
#include "replay/replay.h"

#define KILL_CAM_SECONDS 0.5f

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
