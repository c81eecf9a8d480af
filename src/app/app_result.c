// How a run ended: who ended it, and how its ghost fared.

#include "app/app.h"

const Enemy *app_killer(const App *app) {
    if (app->screen != SCREEN_LOST) return NULL;
    const World *world = app->run.world;
    Attack hit = world->player.last_hit;
    return hit.kind == ATTACK_NONE ? NULL : &world->enemies[hit.enemy];
}

const char *app_loss_reason(const App *app) {
    static const char *const REASONS[][ENEMY_KINDS] = {
        [ATTACK_CATCH][ENEMY_WANDERER] = "You were caught by a wanderer.",
        [ATTACK_CATCH][ENEMY_PATROL] = "You were caught by a patrol.",
        [ATTACK_CATCH][ENEMY_HUNTER] = "You were caught by a hunter.",
        [ATTACK_CATCH][ENEMY_THROWER] = "You were caught by a thrower.",
        [ATTACK_CATCH][ENEMY_BOSS] = "You were caught by a boss.",
        [ATTACK_MELEE][ENEMY_PATROL] = "You were struck down by a patrol.",
        [ATTACK_MELEE][ENEMY_HUNTER] = "You were struck down by a hunter.",
        [ATTACK_MELEE][ENEMY_BOSS] = "You were struck down by a boss.",
        [ATTACK_MISSILE][ENEMY_THROWER] = "You were brought down by a thrower's missile.",
        [ATTACK_MISSILE][ENEMY_BOSS] = "You were brought down by a boss's missile.",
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
