#include "app/event_filter.h"

#include <stdlib.h>
#include <string.h>

// These would mislead if they turned out to be false.
static bool needs_confirming(const Event *event) {
    switch (event->kind) {
    case EVENT_WON:
    case EVENT_LOST:
    case EVENT_CHECKPOINT:
    case EVENT_PLAYER_ENTERS:
    case EVENT_PLAYER_LEAVES:
    case EVENT_PLAYER_DOWN: return true;
    case EVENT_PLAYER_HURT: return event->subject != NO_PLAYER;
    default: return false;
    }
}

static void keep(TimedEvent *list, int *count, const Event *event, Ticks tick) {
    if (*count < EVENT_FILTER_LIMIT) list[(*count)++] = (TimedEvent){*event, tick};
}

void event_filter_confirm(EventFilter *filter, const World *confirmed) {
    filter->confirmed_tick = confirmed->tick;
    for (int i = 0; i < confirmed->event_count; i++)
        keep(filter->confirmed, &filter->confirmed_count, &confirmed->events[i], confirmed->tick);
}

static void forget(EventFilter *filter, int index) {
    TimedEvent *entry = &filter->predicted[index];
    memmove(entry, entry + 1, sizeof *entry * (size_t)(--filter->predicted_count - index));
}

static bool is_same(const TimedEvent *a, const TimedEvent *b) {
    return a->event.kind == b->event.kind && a->event.player == b->event.player &&
           a->event.subject == b->event.subject && a->event.detail == b->event.detail &&
           abs(a->tick - b->tick) <= EVENT_MATCH_TICKS;
}

// Each prediction stands in for one true event.
static bool take_prediction(EventFilter *filter, const TimedEvent *confirmed) {
    for (int i = 0; i < filter->predicted_count; i++) {
        if (!is_same(&filter->predicted[i], confirmed)) continue;
        forget(filter, i);
        return true;
    }
    return false;
}

void event_filter_apply(EventFilter *filter, World *shown) {
    int count = 0;
    for (int i = 0; i < shown->event_count; i++) {
        if (needs_confirming(&shown->events[i]) || filter->predicted_count == EVENT_FILTER_LIMIT) continue;
        keep(filter->predicted, &filter->predicted_count, &shown->events[i], shown->tick);
        shown->events[count++] = shown->events[i];
    }
    int waiting = 0; // for room in a later tick
    for (int i = 0; i < filter->confirmed_count; i++) {
        if (take_prediction(filter, &filter->confirmed[i])) continue;
        if (count < EVENT_LIMIT)
            shown->events[count++] = filter->confirmed[i].event;
        else
            filter->confirmed[waiting++] = filter->confirmed[i];
    }
    shown->event_count = count;
    filter->confirmed_count = waiting;
    while (filter->predicted_count && filter->predicted[0].tick < filter->confirmed_tick - EVENT_MATCH_TICKS)
        forget(filter, 0);
}
