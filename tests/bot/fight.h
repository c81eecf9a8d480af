// How the bot fights the enemies that it knows of.
#pragma once

#include "bot/controller.h"

// False, and the command is left alone, if there is nothing to fight.
bool fight_command(Controller *controller, const World *world, Command *command);
