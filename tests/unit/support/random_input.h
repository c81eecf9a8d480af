// Seeded random commands: any bits at all, each held for a while so that the player gets somewhere.
#pragma once

#include "base/random.h"
#include "game/match.h"

typedef struct {
    Random random;
    Command command;
} RandomInput;

Command random_input_next(RandomInput *input);

// The same for a game of several, whose players come and go.
typedef struct {
    Random random;
    RandomInput players[PLAYER_LIMIT];
    TickInput input;
} RandomParty;

RandomParty random_party(uint32_t seed);
// It lasts until the next call.
const TickInput *random_party_next(RandomParty *party);
