#include "net/names.h"
#include "net/net_internal.h"

#include <stdlib.h>
#include <string.h>

// Seconds of silence. A guest may be loading a map, but must soon know that its host is lost.
#define HOST_SILENCE_LIMIT 4.5f
#define GUEST_SILENCE_LIMIT 20.0f
#define HANDSHAKE_LIMIT 10.0f

static Profile profile_cleaned(const Profile *profile) {
    Profile clean = {.color = int_clamp(profile->color, 0, PLAYER_COLORS - 1)};
    name_clean(clean.name, PLAYER_NAME_SIZE,
               (Span){profile->name, (int)strnlen(profile->name, PLAYER_NAME_SIZE)});
    return clean;
}

Net *net_new(const NetSelf *self, NetListener listener) {
    Net *net = calloc(1, sizeof *net);
    if (!net) return NULL;
    if (self->is_host)
        net->host = calloc(1, sizeof *net->host);
    else
        net->guest = calloc(1, sizeof *net->guest);
    if (!net->host && !net->guest) {
        free(net);
        return NULL;
    }
    net->listener = listener;
    name_clean(net->self.release, NET_RELEASE_SIZE, span_of(self->release));
    memcpy(net->self.secret, self->secret, NET_SECRET_SIZE);
    memcpy(net->self.token, self->token, NET_SECRET_SIZE);
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) net->status.peers[slot].link = -1;
    net->status.slot = net->host ? 0 : NO_PLAYER;
    if (net->host) {
        memcpy(net->status.host_release, net->self.release, NET_RELEASE_SIZE);
        host_set_state(net, 0, PEER_WAITING);
    }
    net_set_profile(net, self->profile);
    return net;
}

void net_free(Net *net) {
    if (!net) return;
    if (net->guest) guest_exit(net);
    for (int i = 0; i < LINK_LIMIT; i++) link_free(&net->links[i]);
    free(net->handed_out);
    free(net->host);
    free(net->guest);
    free(net);
}

const NetStatus *net_status(const Net *net) {
    return &net->status;
}

NetStats net_stats(const Net *net) {
    return net->guest ? net->guest->prediction.stats : (NetStats){0};
}

static void label(World *world, const NetStatus *status) {
    if (!world || status->slot == NO_PLAYER) return;
    world->viewer = status->slot;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) world->profiles[slot] = status->peers[slot].profile;
}

void net_changed(Net *net) {
    net->status.changes++;
    label(net->shown, &net->status);
    if (net->host)
        net->host->roster_changed = true;
    else
        label(net->guest->prediction.confirmed, &net->status);
}

void net_set_profile(Net *net, Profile profile) {
    net->self.profile = profile_cleaned(&profile);
    if (net->host)
        host_set_profile(net, 0, net->self.profile);
    else
        link_send(net->links, PACKET_RELIABLE,
                  &(Message){.kind = MESSAGE_PROFILE, .profile = net->self.profile});
}

static void close_link(Net *net, Link *link, CloseReason reason, bool says_why) {
    if (link->state != LINK_OPEN || reason == CLOSE_NONE) return;
    if (net->host)
        host_close_link(net, link, reason, says_why);
    else
        guest_close_link(net, reason, says_why);
}

void net_leave(Net *net) {
    for (int i = 0; i < LINK_LIMIT; i++) close_link(net, &net->links[i], CLOSE_LEFT, true);
}

static Link *find_link(Net *net, int number) {
    for (Link *link = net->links; link < net->links + LINK_LIMIT; link++)
        if (link->state != LINK_UNUSED && link->number == number) return link;
    return NULL;
}

int net_connect(Net *net) {
    if (net->guest && net->links->state == LINK_CLOSING) link_free(net->links);
    for (Link *link = net->links; link < net->links + (net->host ? LINK_LIMIT : 1); link++) {
        if (link->state != LINK_UNUSED) continue;
        link_open(link, net->links_made++);
        if (net->guest) guest_greet(net);
        return link->number;
    }
    return -1;
}

void net_disconnect(Net *net, int link) {
    Link *lost = find_link(net, link);
    if (!lost) return;
    close_link(net, lost, CLOSE_SILENT, false);
    link_free(lost);
}

static bool may_be_unreliable(MessageKind kind) {
    return kind == MESSAGE_COMMANDS || kind == MESSAGE_TICKS || kind == MESSAGE_PING || kind == MESSAGE_PONG;
}

static CloseReason receive(Net *net, Link *link, bool reliable, const uint8_t *bytes, size_t size) {
    if (!link_spend(link, 1)) return CLOSE_FLOOD;
    bool is_admitted = net->host ? link->slot != NO_PLAYER : net->guest->is_admitted;
    // These can overtake the handshake.
    if (!reliable && !is_admitted) return CLOSE_NONE;
    if (net->host && is_admitted && size > GUEST_MESSAGE_SIZE_LIMIT) return CLOSE_MALFORMED;
    Message message;
    if (!message_decode(&message, bytes, size, net->self.release)) return CLOSE_MALFORMED;
    if (!reliable && !may_be_unreliable(message.kind)) return CLOSE_MALFORMED;
    link->silence = 0;
    return net->host ? host_receive(net, link, &message) : guest_receive(net, &message);
}

void net_receive(Net *net, int link, bool reliable, const uint8_t *bytes, size_t size) {
    Link *from = find_link(net, link);
    if (from && from->state == LINK_OPEN)
        close_link(net, from, receive(net, from, reliable, bytes, size), true);
}

Packet net_next_packet(Net *net) {
    free(net->handed_out);
    net->handed_out = NULL;
    if (net->host)
        host_send_due(net);
    else
        guest_send_commands(net);
    for (Link *link = net->links; link < net->links + LINK_LIMIT; link++) {
        int number = link->number;
        QueuedPacket *packet = net->handed_out = link_take(link);
        if (packet) return (Packet){packet->kind, number, packet->bytes, packet->size};
        if (link->state != LINK_CLOSING) continue;
        link_free(link);
        return (Packet){.kind = PACKET_CLOSE, .link = number};
    }
    return (Packet){.kind = PACKET_NONE};
}

bool net_enter(Net *net, World *shown) {
    net_exit(net);
    if (net->guest) return guest_enter(net, shown);
    net->shown = shown;
    host_begin_round(net);
    return true;
}

void net_exit(Net *net) {
    if (!net->shown) return;
    if (net->host)
        host_end_round(net);
    else
        guest_exit(net);
    net->shown = NULL;
}

int net_advance(Net *net, float seconds) {
    seconds = float_clamp(seconds, 0, 3600);
    net->now += seconds;
    for (Link *link = net->links; link < net->links + LINK_LIMIT; link++) {
        if (link->state != LINK_OPEN) continue;
        float limit = net->guest                ? HOST_SILENCE_LIMIT
                      : link->slot == NO_PLAYER ? HANDSHAKE_LIMIT
                                                : GUEST_SILENCE_LIMIT;
        close_link(net, link, link_advance(link, seconds, limit), true);
    }
    if (!net->status.in_round) return 0;
    return net->host ? host_advance(net, seconds) : guest_advance(net, seconds);
}

void net_tick(Net *net, Command command) {
    if (!net->status.in_round) return;
    if (command.pick > PICK_PREVIOUS) command.pick = PICK_NONE;
    if (net->host)
        host_tick(net, command);
    else
        guest_tick(net, command);
}

float net_tick_fraction(const Net *net) {
    if (!net->status.in_round) return 1;
    double passed = net->host ? net->host->clock - net->host->ticks
                              : net->guest->clock.ticks - net->guest->prediction.shown_ticks;
    return float_clamp((float)passed, 0, 1);
}
