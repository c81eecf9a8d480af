// One attempt at a map: its world, its HUD and its recording, kept in step. A zeroed Run is ended.
#pragma once

#include "hud/hud.h"
#include "replay/recording.h"

typedef struct {
    World *world;
    Hud *hud;
    Recording recording;
    bool placed; // the player was moved by something other than a Command, so the recording will not replay
    int shots;
} Run;

// False when memory runs out; the run must still be ended.
bool run_begin(Run *run, const Map *map, const char *name, Difficulty difficulty, Extras extras);
void run_end(Run *run);

void run_tick(Run *run, Command command);
// Moves the player to the free place nearest this one. False if the map has none.
bool run_place(Run *run, Vec2 position, Angle angle);
// Plays an earlier run's commands, and returns whether they led to the same place and the same end.
bool run_catch_up(Run *run, const Run *earlier);

// Whether there is a recording that replays the run so far. If so it is ready for recording_encode.
bool run_finish_recording(Run *run);
