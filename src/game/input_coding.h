// A run of TickInputs as bytes, for packets and for recordings. Each field is run-length coded down the
// ticks, so one that does not change costs a few bits for the whole run. A run needs nothing from the one
// before it. docs/stored-formats.md gives the bits, which are a stored format.
#pragma once

#include "base/bytes.h"
#include "game/match.h"

// The most that so many ticks can take, whatever they hold.
#define INPUTS_SIZE_LIMIT(count) (32 + 56 * (count))

// The count is not written.
void put_inputs(Writer *out, const TickInput *inputs, int count);
// A value that no Command can hold is a fault. It reads no byte past those that put_inputs wrote.
void get_inputs(Cursor *in, TickInput *inputs, int count);
