// Chooses each tick's command: fights what it can, and otherwise follows its plan.
#pragma once

#include "bot/fight.h"
#include "bot/footwork.h"
#include "bot/strategy.h"

typedef struct {
    // These serve every attempt.
    Strategy *strategy;
    Memory *memories;
    const Incoming *incoming;
    bool *searched; // by cell
    bool stands;    // it holds its ground in a fight

    Variation variation;
    float fighting_distance;
    Ticks wait_until, sneak_until;
    Gunner gunner;

    Plan plan;
    int next; // in its path
    int stood_on;
    Ticks planned_at, looked, ticks_without_goal;

    Vec2 trail[TRAIL_TICKS], way;
    Ticks vain_ticks;       // of fighting since it last hit anyone
    Ticks presses_on_until; // it leaves alone those that it could not hit
    bool is_fighting;
} Controller;

// For an attempt that goes on from this world.
void controller_begin(Controller *controller, const World *world);
Command controller_command(Controller *controller, const World *world);

static inline void controller_drop_plan(Controller *controller) {
    controller->plan.task.kind = TASK_NONE;
    controller->planned_at = 0;
}
