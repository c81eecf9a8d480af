// Who is in the host's game: admitting guests, their names and colours, and closing their links.
#include "net/names.h"
#include "net/net_internal.h"

#include <stdio.h>
#include <string.h>

#define PING_INTERVAL 0.5
#define ROSTER_INTERVAL 0.1 // so that a guest who keeps changing their name cannot flood the others

// In constant time.
static bool keys_equal(const uint8_t *a, const uint8_t *b) {
    volatile uint8_t difference = 0;
    for (int i = 0; i < NET_SECRET_SIZE; i++) difference |= a[i] ^ b[i];
    return difference == 0;
}

static bool color_is_taken(const NetStatus *status, int color, int asking_slot) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        const Peer *peer = &status->peers[slot];
        if (slot != asking_slot && peer->state != PEER_NONE && peer->profile.color == color) return true;
    }
    return false;
}

_Static_assert((int)PLAYER_COLORS >= (int)PLAYER_LIMIT, "a colour must be free");

void host_set_profile(Net *net, int slot, Profile profile) {
    Profile *own = &net->status.peers[slot].profile;
    if (!profile.name[0]) snprintf(profile.name, sizeof profile.name, "Player %d", slot + 1);
    if (color_is_taken(&net->status, profile.color, slot)) profile.color = own->color;
    while (color_is_taken(&net->status, profile.color, slot))
        profile.color = (profile.color + 1) % PLAYER_COLORS;
    if (profile.color == own->color && strcmp(profile.name, own->name) == 0) return;
    *own = profile;
    net_changed(net);
}

void host_set_state(Net *net, int slot, PeerState state) {
    if (net->status.peers[slot].state == state) return;
    net->status.peers[slot].state = state;
    net_changed(net);
}

void host_send_roster(Net *net) {
    if (!net->host->roster_changed) return;
    net->host->roster_changed = false;
    const NetStatus *status = &net->status;
    Message message = {
        .kind = MESSAGE_ROSTER,
        .roster = {.round = status->round, .offer_number = net->offer_number, .offer = status->offer}};
    memcpy(message.roster.peers, status->peers, sizeof status->peers);
    for (int slot = 1; slot < PLAYER_LIMIT; slot++) {
        Link *link = net->host->clients[slot].link;
        message.roster.slot = slot;
        if (link) link_send(link, PACKET_RELIABLE, &message);
    }
}

void host_close_link(Net *net, Link *link, CloseReason reason, bool says_why) {
    link_close(link, says_why ? reason : CLOSE_NONE);
    if (link->slot == NO_PLAYER) return;
    Client *client = &net->host->clients[link->slot];
    client->link = NULL;
    client->wants_entry = client->wants_snapshot = false;
    if (reason == CLOSE_MALFORMED || reason == CLOSE_FLOOD) client->has_token = false;
    net->status.peers[link->slot].link = -1;
    net->status.peers[link->slot].ping_ms = 0;
    host_set_state(net, link->slot, reason == CLOSE_SILENT ? PEER_DROPPED : PEER_NONE);
}

static bool is_banned(const Host *host, const uint8_t *token) {
    for (int i = 0; i < int_min(host->ban_count, BAN_LIMIT); i++)
        if (keys_equal(host->banned[i], token)) return true;
    return false;
}

static int slot_of_token(const Host *host, const uint8_t *token) {
    for (int slot = 1; slot < PLAYER_LIMIT; slot++)
        if (host->clients[slot].has_token && keys_equal(host->clients[slot].token, token)) return slot;
    return NO_PLAYER;
}

// Nobody's if there is one, then that of one who left, and only then that of one who dropped.
static int free_slot(const Net *net) {
    for (int claim = 0; claim <= 2; claim++)
        for (int slot = 1; slot < PLAYER_LIMIT; slot++) {
            const Client *client = &net->host->clients[slot];
            if (!client->link && client->has_token + (net->status.peers[slot].state == PEER_DROPPED) == claim)
                return slot;
        }
    return NO_PLAYER;
}

static CloseReason admit(Net *net, Link *link, const Hello *hello) {
    Host *host = net->host;
    if (strcmp(hello->release, net->self.release) != 0) {
        link_send(link, PACKET_RELIABLE, &(Message){.kind = MESSAGE_OTHER_RELEASE, .hello = net->self});
        link_close(link, CLOSE_NONE);
        return CLOSE_OTHER_RELEASE;
    }
    if (is_banned(host, hello->token)) return CLOSE_REMOVED;
    int slot = slot_of_token(host, hello->token);
    if (slot == NO_PLAYER) {
        if (!keys_equal(hello->secret, net->self.secret)) return CLOSE_WRONG_SECRET;
        slot = free_slot(net);
        if (slot == NO_PLAYER) return CLOSE_FULL;
        host->clients[slot] = (Client){.has_token = true, .is_newcomer = true};
        memcpy(host->clients[slot].token, hello->token, NET_SECRET_SIZE);
    }
    Client *client = &host->clients[slot];
    if (client->link) host_close_link(net, client->link, CLOSE_REPLACED, true);
    client->link = link;
    link->slot = slot;
    net->status.peers[slot].link = link->number;
    host_set_profile(net, slot, hello->profile);
    host_set_state(net, slot, PEER_WAITING);
    host->next_ping = net->now; // the guest sets its clock by the first
    return CLOSE_NONE;
}

static int ping_stamp(const Net *net) {
    return (int)((int64_t)(net->now * 1000) & UINT16_MAX);
}

static void take_pong(const Net *net, Peer *peer, int stamp) {
    int ms = int_clamp((ping_stamp(net) - stamp) & UINT16_MAX, 1, PING_LIMIT);
    // A long one is mostly a peer that was busy, so the figure falls at once and rises slowly.
    peer->ping_ms = peer->ping_ms == 0 || ms < peer->ping_ms / 2
                        ? ms
                        : (3 * peer->ping_ms + int_min(ms, 2 * peer->ping_ms + 50)) / 4;
}

CloseReason host_receive(Net *net, Link *link, const Message *message) {
    if (message->kind == MESSAGE_GOODBYE) {
        // One who has lost sight of the host may come back.
        host_close_link(net, link, message->reason == CLOSE_SILENT ? CLOSE_SILENT : CLOSE_LEFT, false);
        return CLOSE_NONE;
    }
    if (link->slot == NO_PLAYER)
        return message->kind == MESSAGE_HELLO ? admit(net, link, &message->hello) : CLOSE_MALFORMED;
    Client *client = &net->host->clients[link->slot];
    Peer *peer = &net->status.peers[link->slot];
    switch (message->kind) {
    case MESSAGE_PROFILE: host_set_profile(net, link->slot, message->profile); break;
    case MESSAGE_ENTER:
    case MESSAGE_EXIT:
        client->wants_entry = message->kind == MESSAGE_ENTER;
        client->entry = message->entry;
        host_set_state(net, link->slot, PEER_WAITING);
        break;
    case MESSAGE_RESYNC: client->wants_snapshot = true; break;
    case MESSAGE_COMMANDS:
        if (peer->state == PEER_PLAYING) host_take_commands(net, client, &message->run);
        break;
    case MESSAGE_PONG: take_pong(net, peer, message->ping.stamp); break;
    default: return CLOSE_MALFORMED;
    }
    return CLOSE_NONE;
}

static void send_pings(Net *net) {
    Message message = {.kind = MESSAGE_PING, .ping.stamp = ping_stamp(net)};
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        message.ping.pings_ms[slot] = net->status.peers[slot].ping_ms;
    for (const Client *client = net->host->clients; client < net->host->clients + PLAYER_LIMIT; client++)
        if (client->link) link_send(client->link, PACKET_UNRELIABLE, &message);
}

void host_send_due(Net *net) {
    Host *host = net->host;
    if (host->roster_changed && interval_is_due(&host->next_roster, net->now, ROSTER_INTERVAL))
        host_send_roster(net);
    if (interval_is_due(&host->next_ping, net->now, PING_INTERVAL)) send_pings(net);
    if (net->status.in_round) host_send_ticks(net);
}

static bool offers_equal(const Offer *a, const Offer *b) {
    return strcmp(a->path, b->path) == 0 && strcmp(a->title, b->title) == 0 && a->files == b->files &&
           a->extras.weapon == b->extras.weapon && a->extras.sky == b->extras.sky &&
           a->extras.music == b->extras.music && a->extras.literal == b->extras.literal &&
           a->extras.mode == b->extras.mode && a->difficulty == b->difficulty &&
           a->match.mode == b->match.mode && a->match.time_limit == b->match.time_limit &&
           a->match.score_limit == b->match.score_limit;
}

void net_offer(Net *net, const Offer *offer) {
    Offer clean = *offer;
    clean.path[NET_PATH_SIZE - 1] = '\0';
    name_clean(clean.title, NET_TITLE_SIZE, (Span){offer->title, (int)strnlen(offer->title, NET_TITLE_SIZE)});
    if (!net->host || offers_equal(&clean, &net->status.offer)) return;
    net->status.offer = clean;
    net->offer_number++;
    net_changed(net);
    // At once, since the host may next be busy with loading it.
    host_send_roster(net);
}

void net_remove(Net *net, int slot) {
    if (!net->host || slot < 1 || slot >= PLAYER_LIMIT || !net->host->clients[slot].has_token) return;
    Client *client = &net->host->clients[slot];
    if (client->link) host_close_link(net, client->link, CLOSE_REMOVED, true);
    memcpy(net->host->banned[net->host->ban_count++ % BAN_LIMIT], client->token, NET_SECRET_SIZE);
    client->has_token = false;
    host_set_state(net, slot, PEER_NONE);
}

void net_set_secret(Net *net, const uint8_t secret[NET_SECRET_SIZE]) {
    memcpy(net->self.secret, secret, NET_SECRET_SIZE);
}
