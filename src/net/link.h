// One connection: the packets that wait to go out, and the limits on what comes in. A zeroed Link is unused.
#pragma once

#include "net/messages.h"

typedef struct QueuedPacket QueuedPacket;

struct QueuedPacket {
    QueuedPacket *next;
    PacketKind kind;
    size_t size;
    uint8_t bytes[];
};

typedef enum { LINK_UNUSED, LINK_OPEN, LINK_CLOSING } LinkState;

typedef struct {
    LinkState state;
    int number;
    int slot;        // on the host, of the guest that it has admitted; else NO_PLAYER
    float silence;   // seconds
    float allowance; // a token bucket, of messages and of the ticks that they bring
    bool overflowed; // something could not be queued
    QueuedPacket *first, *last;
    size_t queued; // bytes
} Link;

void link_open(Link *link, int number);
// Drops what has not been sent.
void link_free(Link *link);
// Tells the other end why, unless that is CLOSE_NONE.
void link_close(Link *link, CloseReason reason);

void link_send(Link *link, PacketKind kind, const Message *message);
// The caller frees it. NULL if none waits.
QueuedPacket *link_take(Link *link);

// False if the other end is flooding.
bool link_spend(Link *link, int tokens);
// Returns the reason to close it, if there now is one.
CloseReason link_advance(Link *link, float seconds, float silence_limit);
