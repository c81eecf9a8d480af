// Finds the cheapest way to the nearest thing worth having, round the enemies that the bot knows of.
#pragma once

#include "bot/senses.h"

enum { PLAN_LIMIT = 32 };

typedef enum {
    AIM_PROGRESS, // a key, medal, weapon, boss or open exit, or health when hurt
    AIM_SECRET,   // a secret wall that would move
    AIM_ESCAPE,   // anywhere some way off that no enemy reaches first
} Aim;

// What differs between attempts.
typedef struct {
    uint32_t taste; // makes some parts of the map seem farther; 0 for none
    int shyness;    // the cost of a step in an enemy's view, where a plain step costs 10
} Temper;

typedef struct {
    Cell cells[PLAN_LIMIT]; // its first steps
    int count;
    bool deadly; // one of the very first meets an enemy
} Plan;

typedef struct Planner Planner;

// The arena says whether memory ran out.
Planner *planner_new(Arena *arena, const Map *map);
// False if there is nothing of the kind within reach.
bool planner_plan(Planner *planner, const World *world, Memory *memories, Aim aim, Temper temper, Plan *plan);

bool player_is_armed(const Player *player);
