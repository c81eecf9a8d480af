// A guest's dealings with its host: the handshake, the roster, and closing the link.
#include "net/net_internal.h"

#include <string.h>

void guest_greet(Net *net) {
    link_send(net->links, PACKET_RELIABLE, &(Message){.kind = MESSAGE_HELLO, .hello = net->self});
    net->status.close_reason = CLOSE_NONE;
    net->status.slot = NO_PLAYER;
    net_changed(net);
}

void guest_close_link(Net *net, CloseReason reason, bool says_why) {
    link_close(net->links, says_why ? reason : CLOSE_NONE);
    net->guest->is_admitted = false;
    net->status.close_reason = reason;
    guest_stop_playing(net);
}

static CloseReason take_roster(Net *net, const Roster *roster) {
    NetStatus *status = &net->status;
    Guest *guest = net->guest;
    bool is_first = !guest->is_admitted;
    if (!is_first && roster->slot != status->slot) return CLOSE_MALFORMED;
    if (status->in_round &&
        (roster->round != status->round || roster->peers[roster->slot].state != PEER_PLAYING))
        guest_stop_playing(net);
    guest->is_admitted = true;
    memcpy(status->host_release, net->self.release, NET_RELEASE_SIZE);
    status->slot = roster->slot;
    status->round = roster->round;
    status->offer = roster->offer;
    net->offer_number = roster->offer_number;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        status->peers[slot].state = roster->peers[slot].state;
        status->peers[slot].profile = roster->peers[slot].profile;
    }
    net_changed(net);
    if (is_first && net->shown && guest->entered_round == roster->round) guest_ask_to_play(net);
    return CLOSE_NONE;
}

static CloseReason take_ping(Net *net, const Ping *ping) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) net->status.peers[slot].ping_ms = ping->pings_ms[slot];
    link_send(net->links, PACKET_UNRELIABLE, &(Message){.kind = MESSAGE_PONG, .ping = *ping});
    return CLOSE_NONE;
}

CloseReason guest_receive(Net *net, const Message *message) {
    switch (message->kind) {
    case MESSAGE_OTHER_RELEASE:
        memcpy(net->status.host_release, message->hello.release, NET_RELEASE_SIZE);
        guest_close_link(net, CLOSE_OTHER_RELEASE, false);
        return CLOSE_NONE;
    case MESSAGE_GOODBYE: guest_close_link(net, message->reason, false); return CLOSE_NONE;
    case MESSAGE_ROSTER: return take_roster(net, &message->roster);
    case MESSAGE_SNAPSHOT: return guest_take_piece(net, &message->piece);
    case MESSAGE_TICKS: return guest_take_ticks(net, &message->run);
    case MESSAGE_PING: return take_ping(net, &message->ping);
    default: return CLOSE_MALFORMED;
    }
}
