// How a run ended: who ended it, and how its ghost fared.

#include "app/app.h"

const Enemy *app_killer(const App *app) {
    if (app->screen != SCREEN_LOST) return NULL;
    const World *world = app->run.world;
    Attack hit = world_viewer(world)->last_hit;
    return attack_has_enemy(hit) ? &world->enemies[hit.enemy] : NULL;
}

const char *app_loss_reason(const App *app) {
    return app->screen == SCREEN_LOST ? app->run.loss_reason : NULL;
}

RaceResult app_race_result(const App *app) {
    if (!app->ghost.path) return (RaceResult){0};
    return (RaceResult){
        .raced = true, .rival_ticks = app->ghost.ticks, .rival_won = app->ghost.outcome == OUTCOME_WON};
}

bool app_result_is_new(const App *app) {
    return (app->screen == SCREEN_WON || app->screen == SCREEN_LOST) &&
           app->result_seconds < RESULT_HOLD_SECONDS;
}
