// How a run ended: who ended it, and how its ghost fared.

#include "app/app.h"

#define BY_EACH_ENEMY(before, after)                                                                         \
    {                                                                                                        \
        [ENEMY_WANDERER] = before "a wanderer" after, [ENEMY_PATROL] = before "a patrol" after,              \
        [ENEMY_HUNTER] = before "a hunter" after, [ENEMY_THROWER] = before "a thrower" after,                \
        [ENEMY_BOSS] = before "a boss" after,                                                                \
    }

const Enemy *app_killer(const App *app) {
    if (app->screen != SCREEN_LOST) return NULL;
    const World *world = app->run.world;
    Attack hit = world->player.last_hit;
    return hit.kind == ATTACK_NONE ? NULL : &world->enemies[hit.enemy];
}

const char *app_loss_reason(const App *app) {
    static const char *const REASONS[][ENEMY_KINDS] = {
        [ATTACK_CATCH] = BY_EACH_ENEMY("You were caught by ", "."),
        [ATTACK_MELEE] = BY_EACH_ENEMY("You were struck down by ", "."),
        [ATTACK_MISSILE] = BY_EACH_ENEMY("You were brought down by ", "'s missile."),
    };
    if (app->screen != SCREEN_LOST) return NULL;
    const Enemy *killer = app_killer(app);
    if (!killer) return "The recording does not say who ended this run.";
    return REASONS[app->run.world->player.last_hit.kind][killer->tile->enemy];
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
