#include "platform/desktop/session.h"

#include "files/path.h"
#include "platform/desktop/banner.h"
#include "platform/desktop/run_file.h"

void session_save_run(Session *session) {
    App *app = &session->host.app;
    if (session->run_is_saved || app_is_watching(app) || !run_finish_recording(&app->run) ||
        !app->run.world->tick)
        return;
    session->run_is_saved = true;
    run_file_save(&app->run.recording);
}

static void show_problem(Session *session, const char *problem) {
    SDL_strlcpy(session->notice, problem, sizeof session->notice);
    app_pause(&session->host.app);
    app_show(&session->host.app, session->host.app.screen);
}

bool session_start(Session *session, LoadedMap *loaded, const char *path, const OpenOptions *asked) {
    if (!asked->keep_run) session_save_run(session);
    // `path` may lie in the map that is about to be dropped.
    char *own_path = SDL_strdup(path);
    OpenOptions open_options = *asked;
    SDL_strlcpy(open_options.name, path_name(path), sizeof open_options.name);
    const char *problem = app_open(&session->host.app, loaded, &open_options);
    if (problem) {
        fprintf(stderr, "Error\ncubcast: %s\n", problem);
        show_problem(session, problem);
        SDL_free(own_path);
        return false;
    }
    SDL_free(session->path);
    session->path = own_path;
    session->run_is_saved &= asked->keep_run;
    return true;
}

// An intro that a map only inherits plays when the game is opened, and not at each later level.
static void load_and_start(Session *session, const char *path, OpenOptions open_options, bool opens_game) {
    LoadOptions options = session->options->load_options;
    options.extras = open_options.extras;
    options.skips_opening = !opens_game;
    finder_refresh(options.finder);
    LoadedMap *loaded = session->options->load(path, &options);
    if (loaded)
        session_start(session, loaded, path, &open_options);
    else
        show_problem(session, "That map cannot be played: the terminal says why");
}

// Only the command line's choices pass from one map to another, and never a recording's.
void session_open(Session *session, const char *path) {
    load_and_start(session, path, session->options->open_options, true);
}

void session_set_extras(Session *session, Extras extras) {
    OpenOptions open_options = {.extras = extras, .keep_run = true};
    load_and_start(session, session->path, open_options, session->host.app.in_intro);
}

void session_switch_guesses(Session *session) {
    OpenOptions open_options = session->host.app.open_options;
    open_options.screen = SCREEN_PAUSED;
    open_options.extras.literal = !open_options.extras.literal;
    load_and_start(session, session->path, open_options, false);
}

void session_retry(Session *session) {
    session_save_run(session);
    if (app_retry(&session->host.app))
        session->run_is_saved = false;
    else
        show_problem(session, "There is not enough memory to start again");
}

void session_continue(Session *session) {
    App *app = &session->host.app;
    const char *next = app->loaded->map.next_file;
    if (app->screen == SCREEN_WON && next)
        load_and_start(session, next, session->options->open_options, false);
    else if (app->screen == SCREEN_WON || app->screen == SCREEN_LOST)
        session_retry(session);
    else
        app_resume(app);
}

static void update_title(const Session *session) {
    const App *app = &session->host.app;
    const char *name = app->loaded->map.name ? app->loaded->map.name : app->open_options.name;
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
    if (session->notice[0])
        fputs(session->notice, out);
    else
        banner_print(app, out);
    fclose(out);
    session->notice[0] = 0;
    session->host.banner = session->banner;
}
