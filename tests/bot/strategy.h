// Chooses what to do next, and the way there. It does what is safe before what cannot be undone.
#pragma once

#include "bot/mechanisms.h"

typedef enum {
    STYLE_DIRECT,   // secret walls are its last resort
    STYLE_THOROUGH, // it opens those of a place before it leaves
    STYLE_GREEDY,   // and takes any drop, or floor that hurts, to get to one
} Style;

// What differs between attempts.
typedef struct {
    uint32_t noise_seed;
    int exposure_cost;
    Style style;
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
// The way off a floor that hurts.
Plan strategy_seek_safety(Strategy *strategy, const World *world);
