// What makes a run a game of several: its mode, its limits, and what everybody does in a tick.
#pragma once

#include "game/command.h"
#include "map/map.h"

enum { PLAYER_LIMIT = 8, NO_PLAYER = -1 };

enum {
    REVIVE_TICKS = 3 * TICKS_A_SECOND / 2, // that a friend must stand near one who is down
    RISE_TICKS = 15 * TICKS_A_SECOND,      // after which they get up unaided
    RESPAWN_TICKS = 2 * TICKS_A_SECOND,    // the same against each other
    PROTECTION_TICKS = 2 * TICKS_A_SECOND,
    COUNTDOWN_TICKS = 3 * TICKS_A_SECOND,
    IDLE_TICKS = 4 * TICKS_A_SECOND, // after which one who may be stuck is offered a way out
};

// A zeroed Match is a run alone.
typedef struct {
    Mode mode;
    Ticks time_limit; // these two end a game of MODE_VERSUS; 0 for none
    int score_limit;
} Match;

// A player enters the map in the first tick that has them present, and leaves it in the first that does not.
// One who comes back to their slot finds their things and their score.
typedef struct {
    uint8_t present;  // a bit for each slot
    uint8_t newcomer; // the slots that now hold somebody else, who begins afresh
    Command commands[PLAYER_LIMIT];
} TickInput;

// Takes the lowest slot out of a set that is not empty.
static inline int slots_take(unsigned *slots) {
    int slot = __builtin_ctz(*slots);
    *slots &= *slots - 1;
    return slot;
}

// How the others see a player. No rule reads it.
enum { PLAYER_NAME_SIZE = 48, PLAYER_COLORS = 8 };
typedef struct {
    char name[PLAYER_NAME_SIZE]; // UTF-8
    int color;                   // below PLAYER_COLORS
} Profile;
