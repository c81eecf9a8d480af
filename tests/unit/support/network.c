#include "unit/support/network.h"

#include <stdlib.h>
#include <string.h>

enum { RETRANSMIT_MS = 200 }; // beyond a round trip

static int delay_ms(const Conditions *conditions, Random *random) {
    int jitter = random_below(random, 2 * conditions->jitter_ms + 1) - conditions->jitter_ms;
    return int_max(conditions->round_trip_ms / 2 + jitter, 0);
}

static void insert(Pipe *pipe, Packet packet, int due_ms) {
    Datagram *datagram = malloc(sizeof *datagram + packet.size), **place = &pipe->first;
    if (!datagram) abort();
    while (*place && (*place)->due_ms <= due_ms) place = &(*place)->next;
    *datagram = (Datagram){.next = *place, .due_ms = due_ms, .kind = packet.kind, .size = packet.size};
    if (packet.size) memcpy(datagram->bytes, packet.bytes, packet.size);
    *place = datagram;
}

void pipe_send(Pipe *pipe, Packet packet, int now_ms, const Conditions *conditions, Random *random) {
    pipe->messages++;
    pipe->padded += (int64_t)(packet.size + 3) / 4 * 4;
    if (packet.size > pipe->largest) pipe->largest = packet.size;
    if (pipe->is_cut) return;
    int due_ms = now_ms + delay_ms(conditions, random);
    if (packet.kind == PACKET_UNRELIABLE) {
        if (random_below(random, 100) >= conditions->loss_percent) insert(pipe, packet, due_ms);
        if (random_below(random, 100) < conditions->repeat_percent)
            insert(pipe, packet, due_ms + delay_ms(conditions, random));
        return;
    }
    while (random_below(random, 100) < conditions->loss_percent)
        due_ms += conditions->round_trip_ms + RETRANSMIT_MS;
    pipe->reliable_due_ms = int_max(pipe->reliable_due_ms, due_ms);
    insert(pipe, packet, pipe->reliable_due_ms);
}

Datagram *pipe_take(Pipe *pipe, int now_ms) {
    Datagram *datagram = pipe->first;
    if (!datagram || datagram->due_ms > now_ms) return NULL;
    pipe->first = datagram->next;
    return datagram;
}

void pipe_empty(Pipe *pipe) {
    while (pipe->first) free(pipe_take(pipe, INT32_MAX));
    pipe->reliable_due_ms = 0;
}
