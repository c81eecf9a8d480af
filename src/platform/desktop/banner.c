#include "platform/desktop/banner.h"

#include "game/tally.h"
#include "platform/desktop/keys.h"

bool banner_key_pauses(const App *app, SDL_Scancode key) {
    char name[KEY_NAME_SIZE];
    key_name(key, name);
    return app->screen == SCREEN_PAUSED &&
           bindings_find(&app->settings.bindings, span_of(name)).action == ACTION_PAUSE;
}

SDL_Keycode banner_restart_key(const App *app) {
    return banner_key_pauses(app, SDL_GetScancodeFromKey(SDLK_r)) ? SDLK_BACKSPACE : SDLK_r;
}

bool banner_offers_guesses(const App *app) {
    return app_offers(app).literal && !app_is_watching(app) && !app->ghost.path;
}

static void print_time(FILE *out, const char *before, int seconds) {
    fprintf(out, "%s %d:%02d", before, seconds / 60, seconds % 60);
}

static void print_paused(FILE *out, const App *app) {
    Extras offers = app_offers(app);
    const char *pause = app->settings.bindings.keys[ACTION_PAUSE][0];
    fprintf(out, "Paused\n%s plays on, ", pause[0] ? key_label(pause) : "Enter");
    if (app->checkpoint.size && !banner_key_pauses(app, SDL_GetScancodeFromKey(SDLK_c)))
        fputs("C last checkpoint, ", out);
    fprintf(out, "%s restarts, Esc quits", SDL_GetKeyName(banner_restart_key(app)));
    if (offers.weapon && !banner_key_pauses(app, SDL_SCANCODE_1)) fputs(", 1 weapon", out);
    if (offers.sky && !banner_key_pauses(app, SDL_SCANCODE_2)) fputs(", 2 sky", out);
    if (offers.music && !banner_key_pauses(app, SDL_SCANCODE_3)) fputs(", 3 music", out);
    if (banner_offers_guesses(app) && !banner_key_pauses(app, SDL_SCANCODE_4)) fputs(", 4 guesses", out);
}

static void print_race_time(FILE *out, const char *before, Ticks ticks) {
    print_time(out, before, ticks / TICKS_A_SECOND);
    fprintf(out, ".%02d", ticks % TICKS_A_SECOND * 100 / TICKS_A_SECOND);
}

static void print_race(FILE *out, RaceResult race, Ticks ticks) {
    if (!race.rival_won) {
        print_race_time(out, "The ghost did not finish, so you won the race in", ticks);
    } else if (ticks == race.rival_ticks) {
        print_race_time(out, "A tie: you and the ghost both finished in", ticks);
    } else {
        print_race_time(out, ticks < race.rival_ticks ? "You won the race in" : "You lost the race in",
                        ticks);
        print_race_time(out, " to the ghost's", race.rival_ticks);
    }
}

static void print_lost(FILE *out, const App *app) {
    RaceResult race = app_race_result(app);
    fprintf(out, "%s\n", app_loss_reason(app));
    print_time(out, "Lost after", world_time(app->run.world) / TICKS_A_SECOND);
    if (race.rival_won) print_race_time(out, "; the ghost won in", race.rival_ticks);
    fputs(app->checkpoint.size ? ".\nEnter goes back to the last checkpoint\nR restarts the level, Esc quits"
                               : ".\nR retries, Esc quits",
          out);
}

static void print_won(FILE *out, const App *app) {
    const World *world = app->run.world;
    const Map *map = world->map;
    RaceResult race = app_race_result(app);
    if (app->has_ended) {
        fputs("The end.\nR plays the last level again, Esc quits", out);
        return;
    }
    Tally tally = tally_of(world, world_viewer(world));
    if (*tally.rank) fprintf(out, "Rank %s\n", tally.rank);
    if (race.raced)
        print_race(out, race, world->tick);
    else
        print_time(out, "Won in", world_time(world) / TICKS_A_SECOND);
    if (map->par_seconds) print_time(out, ", par", map->par_seconds);
    if (tally.enemies) fprintf(out, ", enemies %d/%d", tally.enemies_defeated, tally.enemies);
    if (tally.secrets) fprintf(out, ", secrets %d/%d", tally.secrets_found, tally.secrets);
    bool goes_on = app_next_file(app) || app_ending_is_due(app);
    fputs(goes_on ? ".\nEnter goes on, R retries" : ".\nR retries, Esc quits", out);
}

void banner_print(const App *app, FILE *out) {
    if (app->screen == SCREEN_PAUSED)
        print_paused(out, app);
    else if (app->screen == SCREEN_WON)
        print_won(out, app);
    else
        print_lost(out, app);
}

void banner_print_offer(const App *app, bool had_checkpoint, bool has_other_levels, FILE *out) {
    const char *name = app->loaded->map.name ? app->loaded->map.name : app->open_options.name;
    const char *place = app->run.from_checkpoint ? ", from the last checkpoint"
                        : had_checkpoint         ? " has changed since your checkpoint, so it starts again"
                                                 : "";
    fprintf(out, "%.*s%s\nEnter continues, N begins a new game, Esc quits%s",
            SPAN_ARGS(span_clip(span_of(name), 240)), place,
            has_other_levels ? "\nLeft and Right choose a level" : "");
}
