// Proves that a run can be won from each checkpoint that it passed.
#pragma once

#include "bot/bot.h"

// Lets the bot play on from each, and prints how it went. False unless it won from all.
bool checkpoints_replay(const Recording *recording, const Map *map, BotOptions options);
