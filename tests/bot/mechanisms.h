// Finds which lifts, teleports and switches that repeat lead to something worth doing. It is a uniform-cost
// search whose states are copies of the world, so the wiring behaves exactly as in play.
#pragma once

#include "bot/tasks.h"

enum { MECHANISM_STATE_LIMIT = 192 };

// Zeroed at first. It makes its worlds as it needs them.
typedef struct {
    World *worlds[MECHANISM_STATE_LIMIT];
} Mechanisms;

void mechanisms_free(Mechanisms *mechanisms);
// The first to work on the quickest way to a task with one of these reasons, or TASK_NONE.
Task mechanisms_solve(Mechanisms *mechanisms, Survey *survey, const World *world, unsigned reasons,
                      bool daring);
