// What the HUD remembers of recent events: a message, and indicators of where damage and sounds came from.
#pragma once

#include "game/world.h"

enum { INDICATOR_LIMIT = 8, INDICATOR_TICKS = 50, MESSAGE_TICKS = 150 };

typedef struct {
    Vec2 source;
    Ticks left;
    const char *sound; // NULL for damage
} Indicator;

typedef struct {
    char message[16 + 2 * 4 * THING_NAME_LIMIT];
    Color message_color;
    Ticks message_left;
    Indicator indicators[INDICATOR_LIMIT];
} Feedback;

// Call after each tick.
void feedback_observe(Feedback *feedback, const World *world);
