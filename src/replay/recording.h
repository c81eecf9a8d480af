// A run as a `.cubrec` file: what was played, the command of every tick, and how it ended. It also holds the
// player's path, so it makes a ghost even under other rules. docs/stored-formats.md gives the bytes.
// A zeroed Recording is empty and may be freed.
#pragma once

#include "game/command.h"
#include "game/save.h"
#include "map/load.h"
#include "replay/waypoints.h"

enum {
    RECORDING_VERSION = 3,
    RECORDING_TICK_LIMIT = 4 * 3600 * TICKS_A_SECOND,
    RECORDING_FILE_LIMIT = 8 << 20,
    RECORDING_NAME_LIMIT = 255,
};

extern const char NO_MEMORY_FOR_RECORDING[];

typedef struct MatchLog MatchLog;

typedef struct {
    int rules; // the RULES_VERSION that it was played under
    char map_name[RECORDING_NAME_LIMIT + 1];
    uint64_t map_hash;
    Difficulty difficulty;
    Extras extras; // load the map with these to replay it
    Save start;    // what the run began from

    int ticks, capacity;
    // A run alone has the first two, and a game of several the third (match_log.h).
    Command *commands; // commands[world->tick] is the next one to play
    Waypoint *path;    // at tick 0, every WAYPOINT_TICKS from then, and at the last tick
    MatchLog *log;

    Outcome outcome;
    uint64_t hash; // world_recording_hash after the last tick
} Recording;

// Starts the path, with room for ten minutes of play. False when memory runs out.
bool recording_start(Recording *recording, Vec2 position, Angle angle);
// Adds a tick, and where it left the player. It allocates only when its room doubles. False, and nothing is
// added, when memory runs out or at RECORDING_TICK_LIMIT.
bool recording_add(Recording *recording, Command command, Vec2 position);
void recording_free(Recording *recording);

static inline bool recording_is_empty(const Recording *recording) {
    return !recording->path && !recording->log;
}

static inline Waypoints recording_path(const Recording *recording) {
    return (Waypoints){recording->path, recording->ticks};
}

// The file's bytes, the caller's to free; NULL when memory runs out.
uint8_t *recording_encode(const Recording *recording, size_t *size);
// NULL on success. Else a sentence that says what is wrong, and the recording is left empty.
const char *recording_decode(Recording *recording, const uint8_t *bytes, size_t size);
