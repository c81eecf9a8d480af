// Whose an event is, for the screen and the speakers of the player whose view is shown. No rule reads this.
#pragma once

#include "game/world.h"

// Another player did it or suffered it.
static inline bool event_is_anothers(const World *world, const Event *event) {
    return event->player != NO_PLAYER && event->player != world->viewer;
}

// The viewer has hurt a rival, or brought one down.
static inline bool event_is_hit_on_rival(const World *world, const Event *event) {
    return (event->kind == EVENT_PLAYER_HURT || event->kind == EVENT_PLAYER_DOWN) &&
           event_is_anothers(world, event) && event->subject == world->viewer;
}

// Another player enters, who was not there from the start.
static inline bool event_is_arrival(const World *world, const Event *event) {
    return event->kind == EVENT_PLAYER_ENTERS && event_is_anothers(world, event) &&
           world->tick > TICKS_A_SECOND;
}

// Friends share the checkpoints and what triggers say. A sign or a character speaks to one of them alone.
static inline bool event_is_for_viewer(const World *world, const Event *event) {
    if (!event_is_anothers(world, event)) return true;
    return world->match.mode == MODE_TOGETHER &&
           (event->kind == EVENT_CHECKPOINT ||
            (event->kind == EVENT_MESSAGE && !wiring_converses(&world->map->tiles[event->subject].wiring)));
}
