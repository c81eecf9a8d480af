// What the desktop does in place of the page's menus: opening maps, going on to the next, keeping recordings,
// and the line that says so.
#pragma once

#include "platform/desktop/desktop.h"
#include "platform/host.h"

typedef struct {
    Host host;
    const DesktopOptions *options;
    char *path;        // of the open map
    bool run_is_saved; // its recording has been saved
    char notice[160];  // what went wrong, shown until play goes on
    char banner[256];
} Session;

// Takes over a map that was loaded from `path`.
bool session_start(Session *session, LoadedMap *loaded, const char *path, const OpenOptions *asked);
// Where the map is refused, the game pauses and says so.
void session_open(Session *session, const char *path);
void session_retry(Session *session);
// Resumes, or goes to the next map after a win, or else tries again.
void session_continue(Session *session);
void session_set_extras(Session *session, Extras extras);
// Starts the map again, since guesses may change how it plays.
void session_switch_guesses(Session *session);

// Saves the run so far, once, and prints where.
void session_save_run(Session *session);
// Call when the screen has changed.
void session_update_banner(Session *session);
