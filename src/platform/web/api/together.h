// Playing together; net/net.h says what each step means. After any of these calls there may be packets to
// send. All but the first do nothing while no game together is open.
#pragma once

#include "net/net.h"
#include "platform/web/api/reply.h"

enum { LIMIT_SECRET_BYTES = NET_SECRET_SIZE, SECOND_TICKS = TICKS_A_SECOND };

typedef struct {
    bool is_host;
    ByteList secret, token; // each of LIMIT_SECRET_BYTES
    Profile profile;
} TogetherSelf;

typedef struct {
    PacketKind kind;
    int link;
    ByteList bytes;
} OutgoingPacket;
typedef LIST(OutgoingPacket) PacketList;

typedef struct {
    int slot;
    Profile profile;
    float x, y, angle;
    int health, score, falls;
    bool present, down, is_viewer, is_winner;
} PlayerState;
typedef LIST(PlayerState) PlayerList;

typedef struct {
    const char *name;
    Color color;
} ColorChoice;
typedef LIST(ColorChoice) ColorChoices;

void web_together_open(TogetherSelf self);
// Says goodbye in the packets that it returns. A run goes on, with this player alone in it.
PacketList web_together_close(void);
const NetStatus *web_together_status(void);
void web_together_set_profile(Profile profile);
void web_together_set_secret(ByteList secret);
int web_together_connect(void);
void web_together_disconnect(int link);
void web_together_receive(int link, bool reliable, ByteList bytes);
PacketList web_together_packets(void);
// Runs the ticks that are due. Frames do so too, but there are none in a hidden tab or outside a round.
void web_together_step(void);
void web_together_offer(Offer offer);
void web_together_remove(int slot);
// Call right after web_open has opened the offer's map with its extras. The run becomes this player's part in
// the round, until another map is opened or this one is closed. It goes on while it is paused, and cannot be
// retried, reloaded or raced. The host's `entry` is what everybody begins with. Returns why not, or null.
OptionalString web_together_enter(void);

// All who have been in the run, by slot. One, in a run alone.
PlayerList web_players(void);
ColorChoices web_player_colors(void);
