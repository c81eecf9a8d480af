// Limits the cells that path finding may search in a tick, and shares them fairly. When the budget runs out,
// the first enemy left waiting has the first claim on the next tick's, round robin. A search that was made
// for one enemy is free for the rest of that tick, so a crowd that cannot reach the player costs as much as
// one.
#pragma once

#include "game/world.h"

// Every search of a tick lies between these.
void path_budget_begin_tick(World *world);
void path_budget_end_tick(World *world);

// Readies the world's `paths` for route_plan. False if this enemy must wait for a later tick.
bool path_budget_search(World *world, int enemy, Cell from, Cell goal);
