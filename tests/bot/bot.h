// A bot that plays a map as a person who knows its plan could: through ordinary commands, with the eight
// directions and the turning speed of a keyboard, and aware of an enemy only 250 ms after seeing or hearing
// it. When it loses it starts again, repeats what went well, and tries something else before the bad moment.
#pragma once

#include "replay/replay.h"

enum { BOT_USUAL_ATTEMPTS = 400 };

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
    int attempts; // at most
} BotOptions;

// Of the last attempt.
typedef struct {
    BotEnd end;
    int attempts;
    Ticks ticks;
    Player player;
    int alarms, defeated, secrets;
} BotResult;

// Leaves the last attempt in the recording, which is zeroed or used and is the caller's to free.
BotResult bot_play(const Map *map, const char *map_path, BotOptions options, Recording *recording);
