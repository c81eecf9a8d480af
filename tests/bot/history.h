// The commands of a run, with a snapshot every few seconds, so that going back to any tick is quick.
#pragma once

#include "bot/controller.h"
#include "replay/recording.h"

enum { SNAPSHOT_TICKS = 8 * TICKS_A_SECOND, HISTORY_TICKS = 2 * 3600 * TICKS_A_SECOND };

// How far a run has come.
typedef struct {
    int gains;       // things taken, causes fired, secrets found and enemies defeated
    Ticks gained_at; // or a boss wounded
} Progress;

typedef struct {
    World *world;
    Memory *memories;
    Incoming incoming;
    Progress progress;
} Snapshot;

// Zeroed at first, but for the world and the memories of `now`, which stay the caller's.
typedef struct {
    Snapshot now;
    Snapshot *snapshots[HISTORY_TICKS / SNAPSHOT_TICKS + 1];
    Command *commands; // room for HISTORY_TICKS
    Arena arena;
} History;

void history_free(History *history);
// Plays a command, and lets the bot perceive what follows. False when memory or HISTORY_TICKS runs out.
bool history_tick(History *history, Command command);
void history_rewind(History *history, Ticks tick);
