// Under rollback a tick runs several times, and may come out differently. This picks the events that are
// shown and heard: a predicted one at once, and a confirmed one only if no prediction stood in for it. So
// each true event comes once. A zeroed EventFilter is ready.
#pragma once

#include "game/world.h"

enum {
    EVENT_MATCH_TICKS = TICKS_A_SECOND / 4, // a correction may move an event by so much
    EVENT_FILTER_LIMIT = 256,
};

typedef struct {
    Event event;
    Ticks tick;
} TimedEvent;

typedef struct {
    TimedEvent predicted[EVENT_FILTER_LIMIT]; // shown, and not yet confirmed; the oldest first
    TimedEvent confirmed[EVENT_FILTER_LIMIT]; // since the last call to event_filter_apply
    int predicted_count, confirmed_count;
    Ticks confirmed_tick;
} EventFilter;

// Call after each tick of the confirmed world.
void event_filter_confirm(EventFilter *filter, const World *confirmed);
// Call after each new tick of the predicted world, whose events it replaces.
void event_filter_apply(EventFilter *filter, World *shown);
