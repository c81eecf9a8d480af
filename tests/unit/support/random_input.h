// Seeded random commands: any bits at all, each held for a while so that the player gets somewhere.
#pragma once

#include "base/random.h"
#include "game/command.h"

typedef struct {
    Random random;
    Command command;
} RandomInput;

Command random_input_next(RandomInput *input);
