#include "platform/desktop/session.h"

#include "files/file.h"
#include "files/path.h"
#include "platform/desktop/banner.h"
#include "platform/desktop/run_file.h"

#include <stdlib.h>
#include <string.h>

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

bool session_start(Session *session, PreparedMap prepared) {
    App *app = &session->host.app;
    bool keeps_run = prepared.options.keep_run;
    if (!prepared.loaded) {
        show_problem(session, "That map cannot be played: the terminal says why");
        return false;
    }
    if (!keeps_run) session_save_run(session);
    // The path may lie in the map that is about to be dropped.
    char *own_path = SDL_strdup(prepared.path);
    SDL_strlcpy(prepared.options.name, path_name(prepared.path), sizeof prepared.options.name);
    const char *problem = app_open(app, prepared.loaded, &prepared.options);
    if (problem) {
        fprintf(stderr, "Error\ncubcast: %s\n", problem);
        show_problem(session, problem);
        SDL_free(own_path);
        return false;
    }
    SDL_free(session->path);
    session->path = own_path;
    session->run_is_saved &= keeps_run;
    session->has_won &= keeps_run;
    if (session->game.offered >= 0) app_pause(app);
    return true;
}

// An intro that a map only inherits plays when the game is opened, and not at each later level.
static PreparedMap load(const Session *session, const char *path, OpenOptions open_options, bool opens_game) {
    LoadOptions options = session->options->load_options;
    options.extras = open_options.extras;
    options.skips_opening = !opens_game;
    finder_refresh(options.finder);
    return (PreparedMap){session->options->load(path, &options), path, open_options};
}

static PreparedMap load_offered_level(const Session *session, const OpenGame *game, OpenOptions options) {
    const ReachedLevel *level = &game->progress.levels[game->offered];
    options.entry = level->entry;
    if (game->offered == game->progress.current) options.checkpoint = game->progress.checkpoint;
    return load(session, level->file, options, false);
}

// From the level where the player left off, back to the last one that can still be played.
static PreparedMap load_game(const Session *session, OpenGame *game, OpenOptions options) {
    const Progress *progress = &game->progress;
    if (progress_is_worth_offering(progress))
        game->offered = progress->current < progress->level_count ? progress->current : 0;
    for (; game->offered >= 0; game->offered--) {
        PreparedMap prepared = load_offered_level(session, game, options);
        if (prepared.loaded) return prepared;
    }
    return load(session, game->first_level, options, true);
}

static void game_free(OpenGame *game) {
    free(game->first_level);
    progress_free(&game->progress);
}

// False if the path is neither a folder nor a game.cubcast.
static bool game_folder(const char *path, Path *folder) {
    const char *problem = file_problem(path), *name = path_name(path);
    bool is_game_file = !problem && strcmp(name, GAME_FILE) == 0;
    if (is_game_file && name == path) path = "./", name = path + 2;
    snprintf(folder->text, PATH_LIMIT, "%.*s", is_game_file ? (int)(name - path) : PATH_LIMIT, path);
    return is_game_file || problem == FILE_IS_FOLDER;
}

static PreparedMap open_game(const Session *session, OpenGame *game, const char *folder,
                             OpenOptions options) {
    const DesktopOptions *desktop = session->options;
    finder_refresh(desktop->load_options.finder);
    game->first_level = desktop->first_level(folder, &desktop->load_options);
    if (!game->first_level) return (PreparedMap){0};
    // A recording is watched or raced apart from the player's own game.
    if (session->path || (recording_is_empty(&desktop->watch) && recording_is_empty(&desktop->ghost)))
        progress_read(&game->progress, folder, options.difficulty);
    return load_game(session, game, options);
}

// A refused one leaves the running map in its own game, so that its progress goes to the right file.
PreparedMap session_prepare(Session *session, const char *path, OpenOptions options) {
    Path folder;
    OpenGame game = NO_GAME;
    PreparedMap prepared = game_folder(path, &folder) ? open_game(session, &game, folder.text, options)
                                                      : load(session, path, options, true);
    game_free(prepared.loaded ? &session->game : &game);
    if (prepared.loaded) session->game = game;
    return prepared;
}

// Only the command line's choices pass from one map to another, and never a recording's.
void session_open(Session *session, const char *path) {
    session_start(session, session_prepare(session, path, session->options->open_options));
}

void session_free(Session *session) {
    game_free(&session->game);
    SDL_free(session->path);
}

void session_new_game(Session *session) {
    PreparedMap prepared = load(session, session->game.first_level, session->options->open_options, true);
    if (prepared.loaded) session->game.offered = -1;
    if (session_start(session, prepared)) progress_clear(&session->game.progress);
}

void session_offer_level(Session *session, int step) {
    int count = session->game.progress.level_count;
    session->game.offered = (session->game.offered + step + count) % count;
    session_start(session, load_offered_level(session, &session->game, session->options->open_options));
}

void session_set_extras(Session *session, Extras extras) {
    OpenOptions open_options = {.extras = extras, .keep_run = true};
    session_start(session, load(session, session->path, open_options, session->host.app.in_intro));
}

void session_switch_guesses(Session *session) {
    OpenOptions open_options = session->host.app.open_options;
    open_options.screen = SCREEN_PAUSED;
    open_options.extras.literal = !open_options.extras.literal;
    session_start(session, load(session, session->path, open_options, false));
}

static void begin_again(Session *session, bool (*begin)(App *)) {
    session_save_run(session);
    if (begin(&session->host.app))
        session->run_is_saved = false;
    else
        show_problem(session, "There is not enough memory to start again");
}

void session_retry(Session *session) {
    begin_again(session, app_retry);
}

void session_return_to_checkpoint(Session *session) {
    begin_again(session, app_return_to_checkpoint);
}

static void go_to_next_level(Session *session) {
    const App *app = &session->host.app;
    OpenOptions options = session->options->open_options;
    options.entry = app_loadout(app);
    session_start(session, load(session, app_next_file(app), options, false));
    save_free(&options.entry);
}

void session_continue(Session *session) {
    App *app = &session->host.app;
    if (app_ending_is_due(app))
        app_show_ending(app);
    else if (app->screen == SCREEN_WON && app_next_file(app))
        go_to_next_level(session);
    else if (app->screen == SCREEN_WON)
        session_retry(session);
    else if (app->screen == SCREEN_LOST)
        session_return_to_checkpoint(session);
    else
        app_resume(app);
}

void session_keep_progress(Session *session) {
    const App *app = &session->host.app;
    Progress *progress = &session->game.progress;
    if (app->screen != SCREEN_PAUSED) session->game.offered = -1;
    if (session->game.offered >= 0) return;
    session->has_won |= app->screen == SCREEN_WON;
    if (app->screen == SCREEN_WON && app_next_file(app)) {
        Save loadout = app_loadout(app);
        progress_reach(progress, app_next_file(app), loadout, (Save){0});
        save_free(&loadout);
    } else if (app->screen == SCREEN_WON) {
        progress_finish(progress);
    } else if (!session->has_won) {
        progress_reach(progress, session->path, app->open_options.entry, app->checkpoint);
    }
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
    const Progress *progress = &session->game.progress;
    update_title(session);
    session->host.banner = NULL;
    FILE *out = app_takes_input(app) ? NULL : fmemopen(session->banner, sizeof session->banner, "w");
    if (!out) return;
    if (session->notice[0])
        fputs(session->notice, out);
    else if (session->game.offered >= 0)
        banner_print_offer(app, session->game.offered == progress->current && progress->checkpoint.size,
                           progress->level_count > 1, out);
    else
        banner_print(app, out);
    fclose(out);
    session->notice[0] = 0;
    session->host.banner = session->banner;
}
