// A seeded network for tests, between one host and its guests. Its unreliable channel delays, drops, repeats
// and reorders. Its reliable one keeps the order, and takes a retransmission's time over each loss.
#pragma once

#include "base/random.h"
#include "net/net.h"

typedef struct {
    int round_trip_ms;
    int jitter_ms; // each way takes half the round trip, give or take up to this
    int loss_percent, repeat_percent;
} Conditions;

typedef struct Datagram Datagram;
struct Datagram {
    Datagram *next;
    int due_ms;
    PacketKind kind;
    size_t size;
    uint8_t bytes[];
};

// One way of one link.
typedef struct {
    Datagram *first; // the soonest due
    int reliable_due_ms;
    bool is_cut;              // all that is sent is lost
    int64_t messages, padded; // sent so far: how many, and their bytes, each rounded up to four
    size_t largest;
} Pipe;

void pipe_send(Pipe *pipe, Packet packet, int now_ms, const Conditions *conditions, Random *random);
// The next that has arrived, which the caller frees; or NULL.
Datagram *pipe_take(Pipe *pipe, int now_ms);
void pipe_empty(Pipe *pipe);
