// Finds the cheapest way to the nearest thing worth having, round the enemies that the bot knows of.
#pragma once

#include "bot/perception.h"

enum { PLAN_LIMIT = 32 };

typedef enum {
    GOAL_PROGRESS, // a key, medal, weapon, boss or open exit, or health when hurt
    GOAL_SECRET,   // a secret wall that would move
    GOAL_ESCAPE,   // anywhere some way off that no enemy reaches first
    GOAL_ONE_WAY,  // progress or a secret wall, beyond a drop with no way back; no other goal leads over one
} Goal;

// What differs between attempts.
typedef struct {
    uint32_t noise_seed; // makes some parts of the map seem farther; 0 for none
    int exposure_cost;   // the cost of a step in an enemy's view, where a plain step costs 10
} Variation;

typedef struct {
    Cell cells[PLAN_LIMIT]; // its first steps
    int count;
    bool deadly; // one of the very first meets an enemy
} BotPath;

typedef struct Planner Planner;

// The arena says whether memory ran out.
Planner *planner_new(Arena *arena, const Map *map);
// False if there is nothing of the kind within reach.
bool planner_plan(Planner *planner, const World *world, Memory *memories, Goal goal_kind, Variation variation,
                  BotPath *plan);

bool player_is_armed(const World *world);
// Whether a secret wall would move if it were pushed that way from this cell.
bool can_push_secret(const World *world, Cell from, Compass way);
