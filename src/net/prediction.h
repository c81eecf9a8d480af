// A guest's two worlds. The confirmed one has had only the host's ticks. The shown one is ahead of it by
// ticks of the player's own commands and of guesses for everybody else, and is rolled back when one was
// wrong.
#pragma once

#include "net/net.h"

enum { PREDICTION_LIMIT = 128 }; // ticks; it covers a host that steps once a second

typedef struct {
    World *confirmed, *shown;
    Ticks confirmed_ticks, shown_ticks; // how many each has had; the second is never the smaller
    TickInput last;                     // the last confirmed one
    TickInput inputs[PREDICTION_LIMIT]; // a ring of those that only the shown world has had
    bool is_wrong;
    Command missed; // the turn and the pick of own commands that came late, to go with the next
    NetStats stats;
} Prediction;

// What a player probably does, so many ticks after their last known command.
Command command_guess(Command last, Ticks age);

// The confirmed world has come from a snapshot. With `keeps_commands`, those for later ticks still hold.
void prediction_restart(Prediction *prediction, Ticks tick, int slot, bool keeps_commands);
void prediction_confirm(Prediction *prediction, const TickInput *input, int slot);
// There must be fewer than PREDICTION_LIMIT unconfirmed ticks.
void prediction_tick(Prediction *prediction, Command command, int slot);

static inline Command prediction_command(const Prediction *prediction, Ticks tick, int slot) {
    return prediction->inputs[tick % PREDICTION_LIMIT].commands[slot];
}
