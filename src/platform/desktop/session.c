#include "platform/desktop/session.h"

#include "base/diagnostics.h"
#include "files/path.h"
#include "platform/desktop/folders.h"
#include "platform/desktop/keys.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

// The file appears whole or not at all.
static bool write_whole(const char *path, const void *bytes, size_t size) {
    char *partial = NULL;
    if (asprintf(&partial, "%s.part", path) < 0) return false;
    FILE *file = fopen(partial, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    written = file && fclose(file) == 0 && written && rename(partial, path) == 0;
    free(partial);
    return written;
}

// Named after the map and the moment; the ticks tell apart two runs that end in the same second.
static char *run_path(const Session *session) {
    char moment[32];
    time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", localtime(&now));
    const char *name = path_name(session->path);
    char *folder = folder_of_runs(), *path = NULL;
    if (!folder || asprintf(&path, "%s%.*s-%s-%d.cubrec", folder, (int)strcspn(name, "."), name, moment,
                            session->host.app.run.world->tick) < 0)
        path = NULL;
    free(folder);
    return path;
}

void session_keep_run(Session *session) {
    App *app = &session->host.app;
    if (session->run_is_kept || app_is_watching(app) || !run_finish_recording(&app->run) ||
        !app->run.world->tick)
        return;
    session->run_is_kept = true;
    size_t size = 0;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    char *path = run_path(session);
    if (bytes && path && write_whole(path, bytes, size)) {
        fputs("Recorded in ", stdout);
        print_plain(path, stdout);
        putchar('\n');
        fflush(stdout);
    } else {
        fprintf(stderr, "cubcast: warning: this run cannot be saved: %s\n", strerror(errno));
    }
    free(path);
    free(bytes);
}

static void complain(Session *session, const char *problem) {
    SDL_strlcpy(session->notice, problem, sizeof session->notice);
    app_pause(&session->host.app);
    app_show(&session->host.app, session->host.app.screen);
}

bool session_start(Session *session, LoadedMap *loaded, const char *path, const OpenOptions *asked) {
    if (!asked->keep_run) session_keep_run(session);
    // `path` may lie in the map that is about to be dropped.
    char *own_path = SDL_strdup(path);
    OpenOptions opening = *asked;
    SDL_strlcpy(opening.name, path_name(path), sizeof opening.name);
    const char *problem = app_open(&session->host.app, loaded, &opening);
    if (problem) {
        fprintf(stderr, "Error\ncubcast: %s\n", problem);
        complain(session, problem);
        SDL_free(own_path);
        return false;
    }
    SDL_free(session->path);
    session->path = own_path;
    session->run_is_kept = false;
    return true;
}

static void load_and_start(Session *session, const char *path, OpenOptions opening) {
    LoadOptions options = session->options->load_options;
    options.extras = opening.extras;
    finder_refresh(options.finder);
    LoadedMap *loaded = session->options->load(path, &options);
    if (loaded)
        session_start(session, loaded, path, &opening);
    else
        complain(session, "That map cannot be played: the terminal says why");
}

// Only the command line's choices carry over from one map to another.
static OpenOptions fresh_opening(const Session *session, Screen screen) {
    const OpenOptions *first = &session->options->opening;
    return (OpenOptions){.screen = screen, .extras = first->extras, .difficulty = first->difficulty};
}

void session_open(Session *session, const char *path) {
    load_and_start(session, path, fresh_opening(session, SCREEN_PLAYING));
}

void session_set_extras(Session *session, Extras extras) {
    load_and_start(session, session->path, (OpenOptions){.extras = extras, .keep_run = true});
}

void session_retry(Session *session) {
    session_keep_run(session);
    if (app_retry(&session->host.app))
        session->run_is_kept = false;
    else
        complain(session, "There is not enough memory to start again");
}

void session_go_on(Session *session) {
    App *app = &session->host.app;
    const char *next = app->loaded->map.next_file;
    if (app->screen == SCREEN_WON && next)
        load_and_start(session, next, fresh_opening(session, app->opening.screen));
    else if (app->screen == SCREEN_WON || app->screen == SCREEN_LOST)
        session_retry(session);
    else
        app_resume(app);
}

static void print_time(FILE *out, const char *before, int seconds) {
    fprintf(out, "%s %d:%02d", before, seconds / 60, seconds % 60);
}

static void print_paused(FILE *out, const App *app) {
    Extras offers = app_offers(app);
    fprintf(out, "Paused\n%s plays on, R restarts, Esc quits",
            key_label(app->settings.bindings.keys[ACTION_PAUSE][0]));
    if (offers.weapon) fputs(", 1 weapon", out);
    if (offers.sky) fputs(", 2 sky", out);
    if (offers.music) fputs(", 3 music", out);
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
    print_time(out, "Lost after", app->run.world->tick / TICKS_A_SECOND);
    if (race.rival_won) print_race_time(out, "; the ghost won in", race.rival_ticks);
    fputs(".\nR retries, Esc quits", out);
}

static void print_won(FILE *out, const App *app) {
    const World *world = app->run.world;
    const Map *map = world->map;
    RaceResult race = app_race_result(app);
    if (race.raced)
        print_race(out, race, world->tick);
    else
        print_time(out, "Won in", world->tick / TICKS_A_SECOND);
    if (map->par_seconds) print_time(out, ", par", map->par_seconds);
    if (world->secret_count) fprintf(out, ", secrets %d/%d", world->secrets_found, world->secret_count);
    fputs(map->next_file ? ".\nEnter goes on, R retries" : ".\nR retries, Esc quits", out);
}

static void update_title(const Session *session) {
    const App *app = &session->host.app;
    const char *name = app->loaded->map.name ? app->loaded->map.name : app->opening.name;
    char title[256];
    if (app->screen == SCREEN_PLAYING)
        SDL_snprintf(title, sizeof title, "%s - cubcast", name);
    else
        SDL_snprintf(title, sizeof title, "%s (%s) - cubcast", name, SCREEN_NAMES[app->screen]);
    SDL_SetWindowTitle(session->host.display.window, title);
}

void session_update_banner(Session *session) {
    const App *app = &session->host.app;
    update_title(session);
    session->host.banner = NULL;
    FILE *out = app_takes_input(app) ? NULL : fmemopen(session->banner, sizeof session->banner, "w");
    if (!out) return;
    if (session->notice[0]) {
        fputs(session->notice, out);
    } else if (app->screen == SCREEN_PAUSED) {
        print_paused(out, app);
    } else if (app->screen == SCREEN_WON) {
        print_won(out, app);
    } else {
        print_lost(out, app);
    }
    fclose(out);
    session->notice[0] = 0;
    session->host.banner = session->banner;
}
