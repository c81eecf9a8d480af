// Chooses each tick's command: fights what it can, and otherwise follows the planner.
#pragma once

#include "bot/planner.h"

typedef struct {
    Planner *planner;
    Memory *memories;
    Incoming incoming;
    Temper temper;
    float fighting_distance;
    Ticks wait_until, sneak_until;

    Plan plan;
    Aim aim;
    int next; // in the plan
    Ticks planned_at, aimless;
} Pilot;

Command pilot_command(Pilot *pilot, const World *world);
