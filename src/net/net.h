// A game of several, as one of its peers sees it. It sends and receives bytes, and knows no socket and no
// clock. The host's ticks are the true ones: it never waits for a guest, and passes everybody's commands on.
// A guest runs ahead by enough for its commands to arrive in time, predicts the others, and rolls back to the
// last confirmed tick when they did something else. Every guest enters a round from a snapshot: at its start,
// late, after a drop, or when its state hash has differed.
#pragma once

#include "game/world.h"
#include "map/load.h"

enum { NET_SECRET_SIZE = 16, NET_PATH_SIZE = 512, NET_TITLE_SIZE = 128, NET_RELEASE_SIZE = 48 };

typedef struct Net Net;

typedef struct {
    bool is_host;
    uint8_t secret[NET_SECRET_SIZE]; // the invite's
    uint8_t token[NET_SECRET_SIZE];  // this player's own, by which the host knows them after a drop
    const char *release;             // peers must have the same
    Profile profile;
} NetSelf;

// What the host has picked. A guest opens the same map, and then enters.
typedef struct {
    char path[NET_PATH_SIZE], title[NET_TITLE_SIZE];
    int files; // 0 for the built-in game; else the host's number, below 2^28, for the files that it sends
    Extras extras;
    Difficulty difficulty;
    Match match;
} Offer;

typedef enum {
    PEER_NONE,
    PEER_WAITING, // in the lobby, or loading the round's map
    PEER_PLAYING,
    PEER_DROPPED, // the slot is kept for them until somebody else needs it
} PeerState;

typedef struct {
    PeerState state;
    Profile profile;
    int ping_ms;
    int link; // on the host; -1 for none
} Peer;

// Why a guest is out of the game, or why the host closed a link.
typedef enum {
    CLOSE_NONE,
    CLOSE_LEFT,
    CLOSE_SILENT,
    CLOSE_REMOVED,
    CLOSE_FULL,
    CLOSE_WRONG_SECRET,
    CLOSE_OTHER_RELEASE,
    CLOSE_OTHER_MAP,
    CLOSE_MALFORMED, // or oversized
    CLOSE_FLOOD,
    CLOSE_NO_MEMORY,
    CLOSE_REPLACED, // the same player has come in on another link
} CloseReason;

typedef struct {
    int slot; // this peer's own: 0 on the host, and -1 until the host has admitted it
    Peer peers[PLAYER_LIMIT];
    Offer offer;              // its path is empty until the host has made one
    int round;                // counts those that the host has begun; 0 in the lobby before the first
    bool in_round;            // this peer's world is running in that round
    CloseReason close_reason; // on a guest; a new link clears it
    char host_release[NET_RELEASE_SIZE];
    int resyncs; // how often this peer was brought back into step
    int changes; // goes up with any of the above but the pings
} NetStatus;

// How a guest's prediction has fared, in ticks since net_new.
typedef struct {
    int64_t own;
    int64_t late; // in which the host had to guess this player's command, and guessed wrong
    int64_t resimulated;
} NetStats;

typedef enum { PACKET_NONE, PACKET_RELIABLE, PACKET_UNRELIABLE, PACKET_CLOSE } PacketKind;

// PACKET_CLOSE has no bytes: the link is to be closed once what went before has been sent.
typedef struct {
    PacketKind kind;
    int link;
    const uint8_t *bytes; // until the next call
    size_t size;
} Packet;

// Called from net_enter, net_receive and net_tick. Neither may change the Net.
typedef struct {
    void *context;
    // The confirmed world is new: the round has begun, or it came from a snapshot.
    void (*began)(void *context, const World *confirmed);
    // It has ticked for good. Its events are true.
    void (*confirmed)(void *context, const World *confirmed, const TickInput *input);
} NetListener;

// NULL when memory runs out.
Net *net_new(const NetSelf *self, NetListener listener);
void net_free(Net *net);
const NetStatus *net_status(const Net *net);
NetStats net_stats(const Net *net);
void net_set_profile(Net *net, Profile profile);
// Says goodbye on every link.
void net_leave(Net *net);

// A link is a connection with a reliable, ordered channel and an unreliable one. A guest has one, to the
// host. Returns its number, which is never used again, or -1 if there is no room.
int net_connect(Net *net);
void net_disconnect(Net *net, int link);
void net_receive(Net *net, int link, bool reliable, const uint8_t *bytes, size_t size);
// The next one to send, or PACKET_NONE. Take them all after the ticks of a frame, and after net_receive.
Packet net_next_packet(Net *net);

// These three are the host's. A round that is running goes on with the offer that it began with.
void net_offer(Net *net, const Offer *offer);
void net_remove(Net *net, int slot);
// Changes the invite. Those who were admitted stay, and can still come back by their token.
void net_set_secret(Net *net, const uint8_t secret[NET_SECRET_SIZE]);

// Gives it the world to show, from world_new_match with the offer's map. On the host this begins a round. A
// guest asks for the round's snapshot, and must enter again for each new round, but not after a drop. The
// world stays the caller's; its viewer and profiles are kept up to date. False when memory runs out.
bool net_enter(Net *net, World *shown);
// Call before that world is freed. The player is absent until they enter again.
void net_exit(Net *net);

// Moves the clock on by real time, also outside a round. Returns how many ticks of the player's own are now
// due.
int net_advance(Net *net, float seconds);
// One of those. The shown world takes the command at once, after any rollback, and has this tick's events.
void net_tick(Net *net, Command command);
// The part of a tick that has passed since the last.
float net_tick_fraction(const Net *net);
