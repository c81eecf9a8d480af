// Shows a run that today's rules do not reproduce. The player goes along the stored path, with the stored
// turns and buttons, and the run ends at its stored time with its stored outcome. The recording does not say
// where the enemies went, so there are none.
#pragma once

#include "game/world.h"
#include "replay/recording.h"

// For a world that has not ticked.
void path_playback_begin(World *world);
// In place of world_tick, while the recording has ticks left.
void path_playback_tick(const Recording *recording, World *world);
