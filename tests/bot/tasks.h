// What is worth doing from each cell, going by the map's plan and the bot's memories.
#pragma once

#include "bot/planner.h"

typedef enum {
    TASK_NONE,
    TASK_GO,    // to its cell: for an item, an exit, or a look round
    TASK_STEP,  // on to a trigger, from beside it
    TASK_USE,   // a switch, from beside it
    TASK_PUSH,  // a secret wall
    TASK_SHOOT, // a target or an explosive
    TASK_HUNT,  // look for an enemy where it should be
} TaskKind;

// Why a task is worth doing. A set of these picks tasks.
enum {
    FOR_SUPPLY = 1,     // health, ammunition or a weapon that is worth its detour
    FOR_PROGRESS = 2,   // a key, medal or weapon, an enemy that must go, or a useful cause that fires once
    FOR_EXIT = 4,       // it wins
    FOR_SECRET = 8,     // a secret wall, or treasure if all is wanted
    FOR_MECHANISM = 16, // a useful cause that repeats, such as a lift's switch
    FOR_TRIAL = 32,     // such a cause that has never fired, an explosive in the way, or a long shot
    FOR_SEARCH = 64,    // a place not yet searched for an enemy that it has lost track of
    FOR_SAFETY = 128,   // a floor that does not hurt
    FOR_ESCAPE = 256,   // anywhere some way off
};

typedef struct {
    TaskKind kind;
    unsigned reasons;
    Cell cell;
    int enemy;   // to shoot or hunt
    Ticks ticks; // from now until it can be done
    Vec2 offset; // of a drop, from the middle of its cell
} Task;

enum { QUARRY_LIMIT = 64, TASKS_A_CELL = 16, SUPPLY_TICKS = 60 * STEP_TICKS };

typedef struct {
    Planner *planner;
    const TagUses *uses;
    const Memory *memories;
    const bool *searched; // by cell
    bool wants_all;

    // Set by survey_start.
    const World *world;
    unsigned reasons;
    Task quarry[QUARRY_LIMIT]; // enemies, props and drops
    int quarry_count;
    bool has_lost_track;
} Survey;

void survey_start(Survey *survey, const World *world, unsigned reasons);
// Those of a cell that the planner has reached. Returns how many.
int survey_tasks(const Survey *survey, Cell cell, Task tasks[TASKS_A_CELL]);

// All the cells of a trigger are one.
bool task_equal(const Map *map, Task a, Task b);
