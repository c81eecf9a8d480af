// All that the bot knows of enemies and missiles: what it saw on screen or heard, a reaction time late.
// A sound tells only what made it and from which cell.
#pragma once

#include "game/world.h"

#define VIEW_DISTANCE 24.0f

enum { REACTION_TICKS = TICKS_A_SECOND / 4, FORECAST_STEP = 10, FORECAST_LENGTH = 96, VOLLEY_LIMIT = 16 };

typedef struct {
    Ticks tick; // 0 for none
    const EnemyDef *def;
    Vec2 position, velocity;
    float level;
    Angle angle;
    Compass heading;
    Cell waypoint;
    bool alive, alert, stunned, patrolling;
    bool on_guard; // seen standing guard
    bool attacking, dazed;
    Special special; // that it is winding up or making
    Ticks attack_began;
} Observation;

typedef struct {
    Vec2 position, direction;
} Stance;

typedef struct {
    Observation pending[REACTION_TICKS], known;
    Stance forecast[FORECAST_LENGTH]; // from the observation's tick
    Ticks forecast_of;
    Cell home;      // where the map's plan has it
    int vain_looks; // for it, since it was last noticed
} Memory;

// The missiles on screen at one tick, each moved on to where it will be a reaction time later.
typedef struct {
    Missile missiles[VOLLEY_LIMIT];
    int count;
} Volley;

typedef struct {
    Volley pending[REACTION_TICKS], known;
} Incoming;

// Whether the player has this enemy on screen now. One that is hidden is not, and a prop is no enemy.
bool perception_sees(const World *world, const Enemy *enemy);
// Call these after each tick, with a zeroed memory for each enemy and a zeroed Incoming at first.
void perception_observe(Memory *memories, const World *world);
void perception_watch_missiles(Incoming *incoming, const World *world);
// Whether the memory is recent enough to say where a living enemy is.
bool memory_is_fresh(const Memory *memory, Ticks now);
// Where it should be at that tick, if it keeps its course.
Stance memory_forecast(Memory *memory, const World *world, Ticks tick);
