// Chooses each tick's command: fights what it can, and otherwise follows the planner.
#pragma once

#include "bot/planner.h"

typedef struct {
    Planner *planner;
    Memory *memories;
    Incoming incoming;
    Variation variation;
    float fighting_distance;
    Ticks wait_until, sneak_until;

    BotPath plan;
    Goal goal_kind;
    int next; // in the plan
    Ticks planned_at, ticks_without_goal;
} Controller;

Command controller_command(Controller *controller, const World *world);
