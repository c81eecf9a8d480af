// What outlasts a run: its last checkpoint, and what follows when it is won.

#include "app/app.h"

const char *app_next_file(const App *app) {
    return world_next_file(app->run.world);
}

Save app_loadout(const App *app) {
    const World *world = app->run.world;
    unsigned carry = app->loaded->manifest.carry;
    Save entry = app->open_options.entry;
    return app->round ? app->round->loadout(world, carry, entry)
                      : save_loadout(world, world_viewer(world), carry, entry);
}

bool app_ending_is_due(const App *app) {
    return app->screen == SCREEN_WON && !app->has_ended && !app_is_watching(app) && !app_next_file(app) &&
           app->loaded->manifest.closing;
}

void app_show_ending(App *app) {
    if (!app_ending_is_due(app)) return;
    app->has_ended = true;
    app->intro_seconds = app->result_seconds = 0;
    app_show(app, SCREEN_INTRO);
}

Intro app_intro(const App *app) {
    Intro intro = intro_of(&app->loaded->map);
    if (app->has_ended) intro.story = app->loaded->manifest.closing;
    return intro;
}

bool world_sets_checkpoint(const World *world) {
    for (int i = 0; i < world->event_count; i++)
        if (world->events[i].kind == EVENT_CHECKPOINT) return world->outcome == OUTCOME_PLAYING;
    return false;
}

void app_keep_checkpoint(App *app, Save checkpoint) {
    if (!checkpoint.size) return;
    save_free(&app->checkpoint);
    app->checkpoint = checkpoint;
    app->checkpoint_changes++;
}
