// What the files of src/net share. net.c passes each call to the host's side or to the guest's. On each side
// one file keeps who is in the game, and another plays the round.
#pragma once

#include "base/hash.h"
#include "net/clock.h"
#include "net/link.h"
#include "net/prediction.h"

enum { LINK_LIMIT = 2 * PLAYER_LIMIT, BAN_LIMIT = 32, COMMAND_RING = 256 };

typedef struct {
    Ticks end; // its tick plus one, so that a zeroed one is for no tick
    Command command;
} HeldCommand;

// The host's side of one guest's part in a round.
typedef struct {
    HeldCommand commands[COMMAND_RING];
    HeldCommand last; // that was played
    Ticks received;   // the tick after the guest's latest command
    Ticks delivered;  // it has the host's ticks before this, or the reliable channel will bring them
    Ticks newly_come; // the first new command of the latest packet, until the clock is next read; or 0
    Ticks timed, arrival;
} Stream;

// What the host keeps of a slot.
typedef struct {
    Link *link;
    bool has_token;
    uint8_t token[NET_SECRET_SIZE];
    bool is_newcomer; // until their first tick
    bool wants_entry, wants_snapshot;
    Entry entry;
    double next_snapshot;
    Stream stream;
} Client;

typedef struct {
    Client clients[PLAYER_LIMIT];
    uint8_t banned[BAN_LIMIT][NET_SECRET_SIZE]; // a ring of the tokens of those who were removed
    int ban_count;
    bool roster_changed;
    double next_roster, next_ping, next_ticks;

    int round_offer_number;
    double clock; // in ticks
    Ticks ticks;
    TickInput inputs[RUN_LIMIT]; // two rings
    uint32_t hashes[RUN_LIMIT];
} Host;

// When a guest made its command for a tick.
typedef struct {
    Ticks tick;
    double time;
} MadeAt;

typedef struct {
    bool is_admitted; // on the present link
    Entry entry;
    int entered_round;
    bool awaits_snapshot;
    uint8_t *snapshot;
    int snapshot_total, snapshot_size;

    Prediction prediction;
    GuestClock clock;
    MadeAt made[PREDICTION_LIMIT]; // a ring
    Ticks acked, last_timed;
    double next_commands;
} Guest;

struct Net {
    Hello self;
    NetListener listener;
    NetStatus status;
    int offer_number;
    double now; // seconds
    World *shown;
    Link links[LINK_LIMIT]; // a guest uses the first
    int links_made;
    QueuedPacket *handed_out;
    Host *host; // one of these two
    Guest *guest;
};

// To call after a change of the status.
void net_changed(Net *net);

// Peers whose values differ cannot play together. The mode decides which things a world has.
static inline uint64_t map_hash_of(const World *world) {
    return hash_mix(world->map->hash, world->match.mode);
}

// host.c
void host_set_profile(Net *net, int slot, Profile profile);
void host_set_state(Net *net, int slot, PeerState state);
void host_send_roster(Net *net);
// With `says_why` the other end is told.
void host_close_link(Net *net, Link *link, CloseReason reason, bool says_why);
// This and guest_receive return the reason to close the link, if the message gives one.
CloseReason host_receive(Net *net, Link *link, const Message *message);
void host_send_due(Net *net);

// host_round.c
void host_begin_round(Net *net);
void host_end_round(Net *net);
void host_take_commands(Net *net, Client *client, const InputRun *run);
int host_advance(Net *net, float seconds);
void host_tick(Net *net, Command command);
void host_send_ticks(Net *net);

// guest.c
void guest_greet(Net *net);
void guest_close_link(Net *net, CloseReason reason, bool says_why);
CloseReason guest_receive(Net *net, const Message *message);

// guest_round.c
bool guest_enter(Net *net, World *shown);
void guest_ask_to_play(Net *net);
void guest_stop_playing(Net *net);
void guest_exit(Net *net);
CloseReason guest_take_piece(Net *net, const Piece *piece);
CloseReason guest_take_ticks(Net *net, const InputRun *run);
int guest_advance(Net *net, float seconds);
void guest_tick(Net *net, Command command);
void guest_send_commands(Net *net);
