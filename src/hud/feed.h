// The last few things that happened in a game of several, a line each.
#pragma once

#include "hud/layout.h"
#include "hud/player_name.h"

enum { FEED_LINES = 5, FEED_TICKS = 5 * TICKS_A_SECOND, FEED_WORDS_SIZE = 128 };

// "Ada got Bob". Either name may be empty.
typedef struct {
    PlayerName actor, object;
    char words[FEED_WORDS_SIZE];
    Color color; // of the words
    Ticks left;
} FeedLine;

typedef struct {
    FeedLine lines[FEED_LINES]; // the oldest first
    int count;
} Feed;

// Call after each tick, and then feed_add_event for each of its events. `names` is by slot.
void feed_tick(Feed *feed);
void feed_add_event(Feed *feed, const World *world, const Event *event, const PlayerName *names);
void feed_announce(Feed *feed, const char *words);
// The newest `limit` lines, from the top of `room` down. Returns where the next panel would begin.
float feed_draw(const Layout *layout, const Feed *feed, Box room, int limit, Alignment alignment);
