// Chooses what to do next, and the way there. It does what is safe before what cannot be undone.
#pragma once

#include "bot/mechanisms.h"

// What differs between attempts.
typedef struct {
    uint32_t noise_seed;
    int exposure_cost;
    bool is_thorough; // it opens the secret walls of a place before it leaves
} Variation;

typedef struct {
    Task task;
    BotPath path;
    bool is_firm; // it keeps to the task, rather than to whichever is nearest
} Plan;

typedef struct {
    Survey survey;
    Mechanisms mechanisms;
} Strategy;

// Its task is TASK_NONE if nothing is within reach. `last` is the plan so far.
Plan strategy_plan(Strategy *strategy, const World *world, Memory *memories, Variation variation,
                   const Plan *last);
