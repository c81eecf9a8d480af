// A run as a `.cubrec` file: what was played, the command of every tick, and how it ended. It also holds the
// player's path, so it makes a ghost even under other rules. docs/rules.md gives the bytes.
// A zeroed Recording is empty and may be freed.
#pragma once

#include "base/angle.h"
#include "game/command.h"
#include "game/save.h"
#include "map/load.h"

enum {
    RECORDING_VERSION = 2,
    RECORDING_TICK_LIMIT = 4 * 3600 * TICKS_A_SECOND,
    RECORDING_FILE_LIMIT = 8 << 20,
    RECORDING_NAME_LIMIT = 255,
    WAYPOINT_TICKS = 12,
    WAYPOINT_UNITS = 16, // to a cell
};

typedef struct {
    int32_t x, y;
    Angle angle;
} Waypoint;

typedef struct {
    int rules; // the RULES_VERSION that it was played under
    char map_name[RECORDING_NAME_LIMIT + 1];
    uint64_t map_hash;
    Difficulty difficulty;
    Extras extras; // load the map with these to replay it
    Save start;    // what the run began from

    int ticks, capacity;
    Command *commands; // commands[world->tick] is the next one to play
    Waypoint *path;    // at tick 0, every WAYPOINT_TICKS from then, and at the last tick

    Outcome outcome;
    uint64_t hash; // world_recording_hash after the last tick
} Recording;

// Starts the path, with room for ten minutes of play. False when memory runs out.
bool recording_start(Recording *recording, Vec2 position, Angle angle);
// Adds a tick, and where it left the player. It allocates only when its room doubles. False, and nothing is
// added, when memory runs out or at RECORDING_TICK_LIMIT.
bool recording_add(Recording *recording, Command command, Vec2 position);
void recording_free(Recording *recording);

// The index in `path` of the first waypoint at or after this tick.
static inline int waypoint_index(int tick) {
    return (tick + WAYPOINT_TICKS - 1) / WAYPOINT_TICKS;
}

// The file's bytes, the caller's to free; NULL when memory runs out.
uint8_t *recording_encode(const Recording *recording, size_t *size);
// NULL on success. Else a sentence that says what is wrong, and the recording is left empty.
const char *recording_decode(Recording *recording, const uint8_t *bytes, size_t size);
