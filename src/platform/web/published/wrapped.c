// A published game is played alone. These are the only calls that would bring snapshots and the recordings of
// games of several into its engine. tools/make/publish.mk passes --wrap for each.

#include "app/run.h"
#include "map/reader/reader.h"

// The linker fixes the names.
#pragma clang diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(bugprone-reserved-identifier, misc-unused-parameters)

// Nor does it show a map's warnings, and this search only gives one.
void __wrap_winnable_check(Reader *reader) {}

const char *__wrap_match_log_get(Cursor *in, Recording *recording) {
    return "this is a recording of a game together, which only cubcast itself shows";
}

// So no recording has a log, and none of these is reached.

void __wrap_match_log_put(Writer *out, const MatchLog *log) {
    __builtin_trap();
}

World *__wrap_match_playback_world(const Recording *recording, const Map *map) {
    __builtin_trap();
}

const char *__wrap_run_begin_watching_match(Run *run, const Map *map, const Recording *watch) {
    __builtin_trap();
}

bool __wrap_run_watch_match_tick(Run *run, Command *own) {
    __builtin_trap();
}

// NOLINTEND(bugprone-reserved-identifier, misc-unused-parameters)
