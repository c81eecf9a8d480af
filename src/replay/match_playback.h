// Plays the recording of a game of several again: by the rules, or along everybody's stored paths, as
// path_playback.h does for one.
#pragma once

#include "replay/match_log.h"

// It points into its recording, which must last as long.
typedef struct {
    Cursor entries; // those that are still to come
    Segment segment;
    int played, ticks_left; // of the segment, and of the recording
    TickInput input;        // of the last tick
    Outcome outcome;        // how it ends
    int winner;
    bool follows_paths;
    const char *problem; // why the rules cannot go on, or NULL
} MatchPlayback;

// A new world for it, seen by whoever recorded it. NULL when memory runs out.
World *match_playback_world(const Recording *recording, const Map *map);
// Makes such a world as it was when the recording began.
void match_playback_begin(MatchPlayback *playback, const Recording *recording, World *world,
                          bool follows_paths);
// False if there was no tick left, or if it has a problem.
bool match_playback_tick(MatchPlayback *playback, World *world);
// Plays all of it by the rules in such a world, and says whether it ends as it did.
bool match_playback_run(const Recording *recording, World *world);
