// When the bot fights, and how it weighs its plan against its foes. Only here does one that stands differ.
#pragma once

#include "bot/controller.h"

// Call it once a tick. NULL if there is nothing to fight.
const Foe *tactics_pick_target(Controller *controller, const World *world, const Foes *foes);
Command tactics_fight(Controller *controller, const World *world, const Foes *foes, const Foe *target);
// Outside a fight: changes the command's step if it would walk into an attack.
void tactics_evade(Controller *controller, const World *world, const Foes *foes, Command *command);
