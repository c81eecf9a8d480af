// What peers say to each other, to and from bytes. A message that decodes has every field in range and its
// names cleaned. docs/netcode.md lists the fields.
#pragma once

#include "base/bytes.h"
#include "net/net.h"

enum {
    MESSAGE_SIZE_LIMIT = 16000,
    GUEST_MESSAGE_SIZE_LIMIT = 1024,
    PIECE_SIZE = MESSAGE_SIZE_LIMIT - 32,
    RUN_LIMIT = 48,     // ticks in one message
    HASH_INTERVAL = 30, // ticks between two state hashes
    PING_LIMIT = 9999,  // ms
};

// Every release must keep the first two numbers, and the release's name as the first field of both.
typedef enum {
    MESSAGE_HELLO = 1,
    MESSAGE_OTHER_RELEASE = 2,
    MESSAGE_GOODBYE,
    MESSAGE_PROFILE,
    MESSAGE_ROSTER,
    MESSAGE_ENTER,
    MESSAGE_EXIT,
    MESSAGE_RESYNC,
    MESSAGE_SNAPSHOT,
    MESSAGE_COMMANDS,
    MESSAGE_TICKS,
    MESSAGE_PING,
    MESSAGE_PONG,
} MessageKind;

typedef struct {
    char release[NET_RELEASE_SIZE];
    uint8_t secret[NET_SECRET_SIZE], token[NET_SECRET_SIZE];
    Profile profile;
} Hello;

// The first one admits a guest.
typedef struct {
    int slot, round;
    int offer_number; // goes up with each change of the offer
    Offer offer;
    Peer peers[PLAYER_LIMIT]; // their states and profiles
} Roster;

// A guest's request to play. Later messages repeat its number, so that those of an earlier one are known.
typedef struct {
    uint8_t number;
    int offer_number;
    uint64_t map_hash;
} Entry;

typedef struct {
    uint8_t entry;
    Ticks tick; // how many the snapshot has had
    int total, offset;
    const uint8_t *bytes;
    size_t size;
} Piece;

// The inputs of consecutive ticks, which count from 0 in each round. A guest's command is that of slot 0.
typedef struct {
    uint8_t entry;
    Ticks ack; // the sender has no use for the other side's ticks before this one
    Ticks first;
    int count;
    TickInput inputs[RUN_LIMIT];
    // Only the host sends these.
    uint32_t hashes[RUN_LIMIT]; // of the state after each tick that tick_is_hashed
    Ticks timed, arrival; // the guest's command for the first came when the host's clock showed the second
} InputRun;

typedef struct {
    int stamp;                  // the host's time in ms, modulo 65,536
    int pings_ms[PLAYER_LIMIT]; // not in a pong
} Ping;

typedef struct {
    MessageKind kind;
    union {
        Hello hello; // MESSAGE_OTHER_RELEASE has only its release
        CloseReason reason;
        Profile profile;
        Roster roster;
        Entry entry;
        Piece piece;
        InputRun run;
        Ping ping;
    };
} Message;

static inline bool tick_is_hashed(Ticks tick) {
    return tick % HASH_INTERVAL == 0;
}

void message_encode(Writer *out, const Message *message);
// False if it is malformed. Of a hello from another release than this one, only the release is read.
bool message_decode(Message *message, const uint8_t *bytes, size_t size, const char *release);
