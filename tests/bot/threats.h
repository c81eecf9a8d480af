// The enemies that the bot cannot fight, and so must walk round.
#pragma once

#include "bot/perception.h"

enum { THREAT_LIMIT = 16, STEP_COST = 10, DEADLY_COST = 400 };

typedef struct {
    Memory *memories[THREAT_LIMIT];
    int count;
    int exposure_cost; // of a step in an enemy's view
} Threats;

Threats threats_gather(const World *world, Memory *memories, int exposure_cost);
// Of being at this place so many ticks from now.
int threats_cost(const Threats *threats, const World *world, Vec2 place, Ticks ticks);

bool player_is_armed(const World *world);
