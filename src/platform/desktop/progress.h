// How far the player has come in one game, and the file that keeps it. A zeroed Progress is of no game.
#pragma once

#include "game/save.h"

typedef struct {
    char *file; // its real path
    Save entry;
} ReachedLevel;

typedef struct {
    char *path; // of its file; NULL if nothing is kept
    ReachedLevel *levels;
    int level_count;
    int current;     // the level to go on with, or `level_count` once the game is won
    Save checkpoint; // in that level, or an empty one
} Progress;

// That of the game in this folder. A file that cannot be read gets a warning, and a newer one is left alone.
// The hard mode has progress of its own.
void progress_read(Progress *progress, const char *folder, Difficulty difficulty);
void progress_free(Progress *progress);

// Whether going on differs from beginning anew.
static inline bool progress_is_worth_offering(const Progress *progress) {
    return progress->level_count > 1 || progress->checkpoint.size;
}

// These three also write the file. The saves are copied.
void progress_reach(Progress *progress, const char *level, Save entry, Save checkpoint);
void progress_finish(Progress *progress);
void progress_clear(Progress *progress);
