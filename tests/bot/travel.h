// Walks a plan's path, and does its task at the end.
#pragma once

#include "bot/controller.h"

// The plan has a task. It is cleared once that is done, which takes free hands.
Command travel_command(Controller *controller, const World *world, bool has_free_hands);
