// Recording a run alone, playing it again, and following it as a ghost.
//
//     replay_begin(&recording, world, path, extras);
//     while (playing) replay_tick(&recording, world, command);    // in place of world_tick
//     replay_finish(&recording, world);
#pragma once

#include "game/world.h"
#include "replay/recording.h"

// Notes what is played: the rules, the map and the difficulty.
void replay_describe(Recording *recording, const World *world, const char *map_path, Extras extras);
// For a world that has not ticked, into a zeroed or used recording, whose `start` it leaves alone. False when
// memory runs out.
bool replay_begin(Recording *recording, const World *world, const char *map_path, Extras extras);
// Ticks the world and records it. The world goes on even when the recording cannot.
void replay_tick(Recording *recording, World *world, Command command);
// Notes how the run stands. False if the recording missed some of it, and so cannot be replayed.
bool replay_finish(Recording *recording, const World *world);

// Why this is no run through this map, or NULL if it is one.
const char *replay_obstacle(const Recording *recording, const Map *map);
// A new world as the run began. NULL, with the reason, if there can be none.
World *replay_world(const Recording *recording, const Map *map, const char **problem);
// Plays all of it in such a world, and says whether it ends as it did.
bool replay_run(const Recording *recording, World *world);

// If such a run does not end as it did, it is not damaged: its time, outcome and path stand
// (path_playback.h).
static inline bool replay_has_other_rules(const Recording *recording) {
    return recording->rules != RULES_VERSION;
}

// These two follow a run alone as a ghost.
static inline GhostPlace replay_ghost(const Recording *recording, float tick) {
    return waypoints_place(recording_path(recording), tick);
}

static inline float replay_ghost_level(const Recording *recording, const Terrain *terrain, float tick) {
    return waypoints_level(recording_path(recording), terrain, tick);
}
