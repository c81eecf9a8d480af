// A run through a game of several, played or watched. It is a file of its own, which a published game leaves
// out.

#include "app/run.h"

#include "replay/match_recorder.h"
#include "replay/replay.h"

#include <stdlib.h>

// A guest's recording begins about a round trip before they enter.
enum { ENTRY_WAIT_TICKS = 2 * TICKS_A_SECOND };

const char *run_begin_match(Run *run, const Map *map, RunSetup setup, Match match) {
    World *world = run->world = world_new_match(map, setup.difficulty, match);
    if (!world) return NO_MEMORY_FOR_MAP;
    const char *problem = save_restore(setup.start, world, &world->entrant);
    if (problem) return problem;
    replay_describe(&run->recording, world, setup.name, setup.extras);
    run->hud = hud_new_match(world);
    return run->hud ? NULL : NO_MEMORY_FOR_MAP;
}

void run_record_start(Run *run, const World *confirmed) {
    match_record_start(&run->recording, confirmed, run->world->viewer);
}

void run_record_tick(Run *run, const World *confirmed, const TickInput *input) {
    match_record_tick(&run->recording, confirmed, input, run->world->profiles);
}

// Under today's rules a recording needs no trial.
static bool choose_playback(Run *run, const Recording *watch) {
    if (!replay_has_other_rules(watch)) return true;
    World *trial = match_playback_world(watch, run->world->map);
    if (!trial) return false;
    run->follows_path = !match_playback_run(watch, trial);
    world_free(trial);
    return true;
}

const char *run_begin_watching_match(Run *run, const Map *map, const Recording *watch) {
    World *world = run->world = match_playback_world(watch, map);
    run->playback = malloc(sizeof *run->playback);
    if (!world || !run->playback || !choose_playback(run, watch)) return NO_MEMORY_FOR_MAP;
    match_playback_begin(run->playback, watch, world, run->follows_path);
    for (int i = 0; i < ENTRY_WAIT_TICKS && !world_viewer(world)->present; i++)
        match_playback_tick(run->playback, world);
    if (run->playback->problem) return run->playback->problem;
    replay_describe(&run->recording, world, watch->map_name, watch->extras);
    run->hud = hud_new_match(world);
    return run->hud ? NULL : NO_MEMORY_FOR_MAP;
}

bool run_watch_match_tick(Run *run, Command *own) {
    if (!match_playback_tick(run->playback, run->world)) return false;
    *own = run->playback->input.commands[run->world->viewer];
    return true;
}
