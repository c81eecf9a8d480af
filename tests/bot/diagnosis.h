// Says in words what stopped a run.
#pragma once

#include "bot/bot.h"
#include "bot/controller.h"

// Writes indented lines, or nothing for a win. Places are columns and rows of the grid, from 0.
void diagnose_run(const Controller *controller, const World *world, BotEnd end, char text[BOT_WHY_LIMIT]);
