// One attempt at a map: its world, its HUD and its recording, kept in step. A zeroed Run is ended.
#pragma once

#include "format/load.h"
#include "render/hud.h"

typedef struct {
    World *world;
    Hud *hud;
    bool recorded; // false once the player has been moved by anything but a Command
    int shots;
} Run;

bool run_begin(Run *run, const Map *map, const char *name, Difficulty difficulty, Extras extras);
void run_end(Run *run);
void run_tick(Run *run, Command command);
bool run_place(Run *run, Vec2 position, Angle angle);
bool run_catch_up(Run *run, const Run *old);
