// The figures of a recorded run that a level's designer wants.
#pragma once

#include "bot/bot.h"

#include <stdio.h>

void report_result(const BotResult *result, Ticks ticks, FILE *out);
// Plays the recording in `world`, which is as it began, and prints indented lines. With `lists_secrets`, it
// is false if one was missed.
bool report_run(const Recording *recording, World *world, bool lists_secrets, FILE *out);
// Minutes and seconds, such as 2:05.
typedef struct {
    char text[16];
} Clock;
Clock clock_of(Ticks ticks);
