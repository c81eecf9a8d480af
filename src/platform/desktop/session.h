// What the desktop does in place of the page's menus: opening maps, going on to the next, keeping recordings
// and progress, and the line that says so.
#pragma once

#include "platform/desktop/desktop.h"
#include "platform/desktop/progress.h"
#include "platform/host.h"

// A folder that is played as a game. While a map is played alone, it is NO_GAME.
typedef struct {
    char *first_level;
    Progress progress;
    int offered; // while the game waits for Continue or New game, the reached level that shows; else -1
} OpenGame;

#define NO_GAME ((OpenGame){.offered = -1})

typedef struct {
    Host host;
    const DesktopOptions *options;
    char *path;        // of the open map
    bool run_is_saved; // its recording has been saved
    char notice[160];  // what went wrong, shown until play goes on
    char banner[384];
    OpenGame game;
    bool has_won; // the open level, so that trying it again takes no progress back
} Session;

// A map that is ready for session_start. Its path and saves last until the session does something else.
typedef struct {
    LoadedMap *loaded; // NULL if it was refused, which has been said
    const char *path;
    OpenOptions options;
} PreparedMap;

// A map; or of a game, the level where the player left off. It needs no window.
PreparedMap session_prepare(Session *session, const char *path, OpenOptions options);
bool session_start(Session *session, PreparedMap prepared);
// Does both. Where the map is refused, the game pauses and says so.
void session_open(Session *session, const char *path);
void session_free(Session *session);

// The answers to the offer, beside session_continue.
void session_new_game(Session *session);
void session_offer_level(Session *session, int step);

void session_retry(Session *session);
void session_return_to_checkpoint(Session *session);
// Resumes; or after a win goes to the next map or the ending; or else tries again from the last checkpoint.
void session_continue(Session *session);
void session_set_extras(Session *session, Extras extras);
// Starts the map again, since guesses may change how it plays.
void session_switch_guesses(Session *session);

// Saves the run so far, once, and prints where.
void session_save_run(Session *session);
// Call when the screen or the checkpoint has changed.
void session_keep_progress(Session *session);
// Call when the screen has changed.
void session_update_banner(Session *session);
