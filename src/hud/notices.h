// What the HUD remembers of recent events: a line of news, and where blows and sounds came from.
#pragma once

#include "game/world.h"

enum { BEARING_LIMIT = 8, BEARING_TICKS = 50, NEWS_TICKS = 150 };

typedef struct {
    Vec2 source;
    Ticks left;
    const char *sound; // NULL for a blow
} Bearing;

typedef struct {
    char news[64];
    Color news_color;
    Ticks news_left;
    Bearing bearings[BEARING_LIMIT];
} Notices;

// Call after each tick.
void notices_observe(Notices *notices, const World *world);
