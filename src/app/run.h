// One attempt at a map: its world, its HUD and its recording, kept in step. A zeroed Run is ended.
#pragma once

#include "hud/hud.h"
#include "replay/match_playback.h"

extern const char NO_MEMORY_FOR_MAP[];

typedef struct {
    World *world;
    Hud *hud;
    Recording recording;
    MatchPlayback *playback; // while it shows the recording of a game of several
    bool placed; // the player was moved by something other than a Command, so the recording will not replay
    bool follows_path;    // it shows a recording that today's rules do not reproduce
    bool holstered;       // the weapon was switched off after it had been used
    bool from_checkpoint; // so its time is not that of one attempt
    int shots;
    char loss_reason[48 + 4 * THING_NAME_LIMIT]; // once it is lost
} Run;

typedef struct {
    const char *name; // of the map's file
    Difficulty difficulty;
    Extras extras;
    Save start;             // it is copied
    const Recording *watch; // that the run will show, or an empty one
} RunSetup;

// Returns why it cannot begin, or NULL. Either way the run must be ended.
const char *run_begin(Run *run, const Map *map, RunSetup setup);
void run_end(Run *run);

void run_tick(Run *run, Command command);
// The next tick of the recording that the run was begun with, and the viewer's command in it. False if there
// is none.
bool run_watch_tick(Run *run, const Recording *watch, Command *own);
// Has the HUD take in the world's last tick. Those two do it themselves.
void run_observe_tick(Run *run);
// Moves the player to the free place nearest this one. False if the map has none.
bool run_place(Run *run, Vec2 position, Angle angle);

// Whether the run can go on in this map: it plays as the run's own does, but for the switch of the weapon.
// A run that began from a save keeps the weapons that the save was made with.
bool run_fits(const Run *run, const Map *map, Extras extras);
// Goes on in a new world of a map that fits, and takes that world over. Nothing of the run is lost. A weapon
// that has been fired is only holstered: the run stays an armed one, and the map gets the weapons and hash of
// that.
void run_move(Run *run, World *world, Map *map, Extras extras);
// Changes the weapons that a run through the map starts with, and so its hash.
void run_set_map_weapons(Map *map, unsigned weapons);

// Whether there is a recording that replays the run so far. If so it is ready for recording_encode.
bool run_finish_recording(Run *run);

// ---- A game of several (run_together.c)

// As run_begin, for a world that the caller ticks. What `start` holds goes to everybody.
const char *run_begin_match(Run *run, const Map *map, RunSetup setup, Match match);
// These record the confirmed world (replay/match_recorder.h), with the viewer and the profiles of the run's
// own.
void run_record_start(Run *run, const World *confirmed);
void run_record_tick(Run *run, const World *confirmed, const TickInput *input);

// What run_begin and run_watch_tick do with the recording of one.
const char *run_begin_watching_match(Run *run, const Map *map, const Recording *watch);
bool run_watch_match_tick(Run *run, Command *own);
