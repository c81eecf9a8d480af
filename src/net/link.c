#include "net/link.h"

#include "game/snapshot.h"

#include <stdlib.h>

// Honest play takes about 100 tokens a second. The bucket holds all that piles up while a peer is frozen.
enum { TOKENS_A_SECOND = 250, BUCKET_SIZE = 4000, QUEUE_LIMIT = 2 * SNAPSHOT_LIMIT };

// A longer step means that this peer was frozen, and has yet to read what came meanwhile.
#define LONGEST_SILENT_STEP 1.25f

void link_open(Link *link, int number) {
    *link = (Link){.state = LINK_OPEN, .number = number, .slot = NO_PLAYER, .allowance = BUCKET_SIZE};
}

void link_free(Link *link) {
    while (link->first) free(link_take(link));
    *link = (Link){0};
}

void link_close(Link *link, CloseReason reason) {
    if (reason != CLOSE_NONE)
        link_send(link, PACKET_RELIABLE, &(Message){.kind = MESSAGE_GOODBYE, .reason = reason});
    link->state = LINK_CLOSING;
}

void link_send(Link *link, PacketKind kind, const Message *message) {
    if (link->state != LINK_OPEN || link->overflowed) return;
    Writer measure = {0};
    message_encode(&measure, message);
    QueuedPacket *packet = link->queued < QUEUE_LIMIT ? malloc(sizeof *packet + measure.size) : NULL;
    link->overflowed = !packet;
    if (!packet) return;
    *packet = (QueuedPacket){.kind = kind, .size = measure.size};
    message_encode(&(Writer){.bytes = packet->bytes}, message);
    *(link->first ? &link->last->next : &link->first) = packet;
    link->last = packet;
    link->queued += packet->size;
}

QueuedPacket *link_take(Link *link) {
    QueuedPacket *packet = link->first;
    if (!packet) return NULL;
    link->first = packet->next;
    link->queued -= packet->size;
    return packet;
}

bool link_spend(Link *link, int tokens) {
    link->allowance -= (float)tokens;
    return link->allowance >= 0;
}

CloseReason link_advance(Link *link, float seconds, float silence_limit) {
    link->allowance = float_min(link->allowance + seconds * TOKENS_A_SECOND, BUCKET_SIZE);
    link->silence += float_min(seconds, LONGEST_SILENT_STEP);
    return link->overflowed ? CLOSE_NO_MEMORY : link->silence > silence_limit ? CLOSE_SILENT : CLOSE_NONE;
}
