// Chooses each tick's command: fights what it can, and otherwise follows its plan.
#pragma once

#include "bot/strategy.h"

typedef struct {
    // These serve every attempt.
    Strategy *strategy;
    Memory *memories;
    bool *searched; // by cell
    bool stands;    // it holds its ground in a fight

    Variation variation;
    float fighting_distance;
    Ticks wait_until, sneak_until;

    const Incoming *incoming;
    Plan plan;
    int next; // in its path
    int stood_on;
    Ticks planned_at, looked, ticks_without_goal;
} Controller;

Command controller_command(Controller *controller, const World *world);

static inline void controller_drop_plan(Controller *controller) {
    controller->plan.task.kind = TASK_NONE;
    controller->planned_at = 0;
}
