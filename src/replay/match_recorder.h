// Records a game of several as one of its peers sees it confirmed. After each call the recording is whole,
// and ready for recording_encode. At the limit of a recording's ticks or size, or when memory runs out, it
// stops, and keeps the game up to there.
#pragma once

#include "replay/match_log.h"

// The world is new: the game begins, or goes on from a snapshot. The recording has had replay_describe, and
// stays empty if there is no room for its first world.
void match_record_start(Recording *recording, const World *world, int viewer);
// The world has taken this input. `profiles` are by slot.
void match_record_tick(Recording *recording, const World *world, const TickInput *input,
                       const Profile *profiles);
