// Who is in the game. Together it has each friend's health; against each other, the clock and every score,
// the highest first.
#pragma once

#include "hud/layout.h"
#include "hud/player_name.h"

#define SCOREBOARD_WIDTH 196.0f // of a list, in points

// These draw from the top of `room`, and return where the next panel would begin. `names` is by slot.
float scoreboard_draw_list(const Layout *layout, const PlayerName *names, Box room);
// In one row, for a small screen.
float scoreboard_draw_row(const Layout *layout, const PlayerName *names, Box room);
