// Finds the enemies in a part of the map, at a cost that follows that part and not the whole.
//
//     EnemyQuery query = enemies_in_box(world, low, high);
//     for (const Enemy *enemy; (enemy = enemy_query_next(&query));) ...
#pragma once

#include "game/world.h"

typedef struct {
    const World *world;
    Cell low, high;
    int next;
} EnemyQuery;

// Those whose middle is in a cell from `low` to `high` inclusive, alive or not, in no particular order. The
// box may reach beyond the map.
EnemyQuery enemies_in_box(const World *world, Cell low, Cell high);
// NULL after the last.
Enemy *enemy_query_next(EnemyQuery *query);
