// What the middle of the view says of the viewer in a game of several: the countdown, being down, being
// protected, helping a friend up, and a point won.
#pragma once

#include "hud/layout.h"
#include "hud/player_name.h"

typedef struct {
    Ticks point_left; // for how long the last point that the viewer won still shows
} MatchStatus;

// Call after each tick.
void match_status_observe(MatchStatus *status, const World *world);
// Darkens the view of one who is down.
void match_status_tint(const Layout *layout, const View *view);
// `names` is by slot.
void match_status_draw(const Layout *layout, const View *view, const MatchStatus *status,
                       const PlayerName *names);
