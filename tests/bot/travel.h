// Walks a plan's path, and does its task at the end.
#pragma once

#include "bot/controller.h"

// The plan has a task. It is cleared once that is done.
Command travel_command(Controller *controller, const World *world);
