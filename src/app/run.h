// One attempt at a map: its world, its HUD and its recording, kept in step. A zeroed Run is ended.
#pragma once

#include "hud/hud.h"
#include "replay/recording.h"

typedef struct {
    World *world;
    Hud *hud;
    Recording recording;
    bool placed; // the player was moved by something other than a Command, so the recording will not replay
    bool follows_path; // it shows a recording that today's rules do not reproduce
    bool holstered;    // the weapon was switched off after it had been used
    int shots;
    char loss_reason[48 + 4 * THING_NAME_LIMIT]; // once it is lost
} Run;

// `watch` is the recording that it will show, or an empty one. False when memory runs out; the run must still
// be ended.
bool run_begin(Run *run, const Map *map, const char *name, Difficulty difficulty, Extras extras,
               const Recording *watch);
void run_end(Run *run);

void run_tick(Run *run, Command command);
// The next tick of the recording that the run was begun with.
void run_watch_tick(Run *run, const Recording *watch);
// Moves the player to the free place nearest this one. False if the map has none.
bool run_place(Run *run, Vec2 position, Angle angle);

// Whether the run can go on in this map: it plays as the run's own does, but for the switch of the weapon.
bool run_fits(const Run *run, const Map *map, Extras extras);
// Goes on in a new world of a map that fits, and takes that world over. Nothing of the run is lost. A weapon
// that has been fired is only holstered: the run stays an armed one, and the map gets the weapons and hash of
// that.
void run_move(Run *run, World *world, Map *map, Extras extras);
// Changes the weapons that a run through the map starts with, and so its hash.
void run_set_map_weapons(Map *map, unsigned weapons);

// Whether there is a recording that replays the run so far. If so it is ready for recording_encode.
bool run_finish_recording(Run *run);
