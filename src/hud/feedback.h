// What the HUD remembers of recent events: a message, what is being said, what the last shot did, and
// indicators of where damage and sounds came from.
#pragma once

#include "game/world.h"

enum { INDICATOR_LIMIT = 8, INDICATOR_TICKS = 50, MESSAGE_TICKS = 150, MARK_TICKS = 20 };

typedef struct {
    Vec2 source;
    Ticks left;
    const char *sound; // NULL for damage
} Indicator;

// What a shot did. Within a tick, a later one of these wins.
typedef enum { MARK_NONE, MARK_BLOCKED, MARK_HIT, MARK_DEFEAT } HitMark;

// What a sign, a character or a trigger says, a page at a time.
typedef struct {
    const Tile *speaker;
    int page, page_count;
    Ticks left; // of this page; 0 when nothing shows
    char text[4 * SAY_LIMIT + 1];
} Speech;

typedef struct {
    char message[16 + 2 * 4 * THING_NAME_LIMIT];
    Color message_color;
    Ticks message_left;
    Indicator indicators[INDICATOR_LIMIT];
    Speech speech;
    HitMark mark;
    Ticks mark_left;
} Feedback;

// Call after each tick.
void feedback_observe(Feedback *feedback, const World *world);
