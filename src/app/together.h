// Joins the App to the netcode. The App's run becomes this player's part in a round, whose ticks follow the
// netcode's clock on every screen. Once the netcode is closed, the run goes on with this player alone.
// A zeroed Together, given its App, is closed.
#pragma once

#include "app/app.h"
#include "app/event_filter.h"
#include "net/net.h"

typedef struct {
    Round round; // first, so that the App's pointer to it leads here
    App *app;
    Net *net;               // NULL while it is closed
    const World *confirmed; // NULL until the round has begun for this player
    EventFilter events;
    int resyncs_told;
} Together;

// Closes any that is open. False when memory runs out.
bool together_open(Together *together, const NetSelf *self);
// Take the last packets of net_leave before this.
void together_close(Together *together);

// While it is open: takes the open map, which must be the offer's, into the round. Returns why not, or NULL.
const char *together_enter(Together *together);
// By real time, also outside a round. `audio` may be NULL.
void together_advance(Together *together, float seconds, Audio *audio);
