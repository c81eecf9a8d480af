// Shows a run that today's rules do not reproduce. The player goes along the stored path, with the stored
// turns and buttons, and the run ends at its stored time with its stored outcome. The recording does not say
// where the enemies went, so there are none.
#pragma once

#include "game/world.h"
#include "replay/recording.h"

// For a world that has not ticked.
void path_playback_begin(World *world);
// In place of world_tick, while the recording has ticks left.
void path_playback_tick(const Recording *recording, World *world);

// One player's part of such a tick, in a game of several too: path_step, then `on_the_spot` is carried out,
// and then path_follow.
typedef struct {
    Command command;
    Command on_the_spot; // its turn, and its use unless that would bar the way
    unsigned pressed;
    float fall_speed; // from before the tick
} PathStep;

// `held` is the buttons of the tick before.
PathStep path_step(const World *world, const Player *player, Command command, unsigned held);
void path_follow(World *world, Player *player, PathStep step, Waypoints path, int tick);
