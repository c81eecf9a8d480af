// A bot that plays a map as a person who knows its plan could: through ordinary commands, with the eight
// directions and the turning speed of a keyboard, and aware of an enemy only 250 ms after seeing or hearing
// it. When it loses it goes back to before the bad moment, and tries something else. See docs/bot.md.
#pragma once

#include "replay/replay.h"

enum { BOT_USUAL_ATTEMPTS = 400, BOT_WHY_LIMIT = 2048 };

typedef enum {
    BOT_WON,
    BOT_LOST,
    BOT_NO_WAY,      // nothing that it needs can be reached
    BOT_NO_PROGRESS, // it went on for minutes without gaining anything
    BOT_NO_MEMORY,
} BotEnd;

typedef struct {
    Difficulty difficulty;
    uint32_t seed;
    int attempts;     // at most
    bool all_secrets; // it visits every secret wall and treasure that it can before it leaves
    bool stands;      // it stands still and fires whenever an enemy is after it
    Save start;       // the loadout that it enters with
} BotOptions;

// Of the attempt that won, or else of the one that got furthest.
typedef struct {
    BotEnd end;
    int attempts, losses; // in all
    Player player;
    char why[BOT_WHY_LIMIT]; // lines on what stopped it
} BotResult;

static inline bool secrets_are_all_found(const World *world) {
    return world->secrets_found == world->secret_count && world->treasure_taken == world->treasure_total;
}

// Leaves that attempt in the recording, which is zeroed or used and is the caller's to free.
BotResult bot_play(const Map *map, const char *map_path, BotOptions options, Recording *recording);
