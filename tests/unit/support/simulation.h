// A host and its guests on the simulated network, each driven as the game drives its Net: frames, ticks, and
// entering each round. Every confirmed state of a guest is compared with the host's.
#pragma once

#include "unit/support/network.h"

enum { MEMBER_LIMIT = 12, STATE_RING = 2048 };

#define SIM_RELEASE "1.0"

typedef struct Simulation Simulation;

typedef struct {
    Simulation *sim;
    Net *net;
    World *world;
    const Map *map; // that it opens for any offer
    int round;      // that it has entered

    double frame_ms, next_frame_ms;
    int last_frame_ms, frozen_until_ms;
    Random random;
    Command command;
    bool is_scripted; // it holds `command`; else it is a busy player with a mouse

    bool is_linked;
    int link, link_on_host;
    Pipe up, down;

    bool corrupts; // its next confirmed state
    int corruptions, snapshots, confirmed_ticks;
    int wrong_ticks;                    // of those
    int last_tick_ms, longest_pause_ms; // between ticks of its own, within a round
    TickInput last_input;
    uint8_t newcomers; // all that it has seen
} Member;

typedef struct {
    int round;
    Ticks tick;
    uint64_t hash;
} TrueState;

struct Simulation {
    Conditions conditions;
    Random random;
    int now_ms;
    const Map *map;
    Member members[MEMBER_LIMIT]; // the host is the first
    int count;
    int compare_interval; // ticks
    TrueState states[STATE_RING];
};

// It has its host.
Simulation *sim_new(const Map *map, Conditions conditions, uint64_t seed);
void sim_free(Simulation *sim);
// A guest with the right secret and release, and a token of that number.
NetSelf sim_guest(int token);
// These connect it too.
Member *sim_add(Simulation *sim, NetSelf self);
void sim_add_guests(Simulation *sim, int count);

// Each end of the old link, if there is one, is left to find out for itself.
void member_connect(Member *guest);
// Both ends are told.
void member_disconnect(Member *guest);
// Neither is.
void member_cut(Member *guest, bool is_cut);

void sim_begin_round(Simulation *sim, Match match);
void sim_run(Simulation *sim, int ms);

// Turns in every tick, and changes keys several times a second.
Command busy_command(Random *random, Command last);

static inline const NetStatus *member_status(const Member *member) {
    return net_status(member->net);
}
