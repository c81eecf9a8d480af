// Dijkstra's algorithm over the cells, in which a step may first wait for a lift or a door.
//
//     planner_start(planner, world, search);
//     for (Cell cell; planner_next(planner, &cell);) if (...) return planner_path(planner, cell);
#pragma once

#include "bot/tags.h"
#include "bot/threats.h"

enum { PLAN_LIMIT = 32, STEP_TICKS = 15 };

typedef struct {
    Threats threats;
    uint32_t noise_seed; // makes some parts of the map seem farther; 0 for none
    bool daring;         // it may take a drop with no way back, and step on a floor that hurts
    bool fleeing;        // it takes no step that meets a threat
} Search;

typedef struct {
    Cell cells[PLAN_LIMIT]; // its first steps; the start itself if it has none
    bool drops[PLAN_LIMIT]; // the step into that cell is meant to be a drop
    int count;
    bool deadly; // one of the very first meets an enemy
    bool daring;
    Cell end;
} BotPath;

typedef struct Planner Planner;

// It looks ahead in `spare`, a world of the same map. The arena says whether memory ran out.
Planner *planner_new(Arena *arena, World *spare, const TagUses *uses);
// From where the player stands.
void planner_start(Planner *planner, const World *world, Search search);
// The cells within reach, cheapest first. False after the last. No way leads over a teleport or an open exit.
bool planner_next(Planner *planner, Cell *cell);

// These are about a cell that it has reached.
bool planner_has_reached(const Planner *planner, Cell cell);
Ticks planner_ticks(const Planner *planner, Cell cell);
BotPath planner_path(const Planner *planner, Cell cell);
// When a step from it can be taken, or -1 for never.
Ticks planner_step_time(Planner *planner, Cell cell, Compass way);

bool floor_hurts(const World *world, Cell cell);
bool exit_is_ready(const World *world, Cell cell);
