// The host's round. Its shown world is the confirmed one: a tick takes the commands that have come, guesses
// those that have not, and is passed on.
#include "game/snapshot.h"
#include "net/net_internal.h"

#include <math.h>
#include <stdlib.h>

// The host makes up for a freeze as long as its guests wait for it, so their clocks stay right.
enum { CATCH_UP_LIMIT = 5 * TICKS_A_SECOND, SNAPSHOT_BYTES_A_SECOND = 256 << 10 };

#define TICKS_INTERVAL (2.0 / TICKS_A_SECOND)
#define SNAPSHOT_INTERVAL 0.25

static bool is_playing(const Net *net, int slot) {
    return net->status.peers[slot].state == PEER_PLAYING;
}

void host_begin_round(Net *net) {
    Host *host = net->host;
    host->round_offer_number = net->offer_number;
    host->clock = host->ticks = 0;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) host->seats[slot].is_newcomer = false;
    net->status.round++;
    net->status.in_round = true;
    host_set_state(net, 0, PEER_PLAYING);
    if (net->listener.began) net->listener.began(net->listener.context, net->shown);
}

static void send_ticks(const Host *host, Seat *seat, PacketKind kind) {
    Stream *stream = &seat->stream;
    Message message = {.kind = MESSAGE_TICKS,
                       .run = {.entry = seat->entry.number,
                               .ack = stream->received,
                               .first = stream->delivered,
                               .count = host->ticks - stream->delivered,
                               .timed = stream->timed,
                               .arrival = stream->arrival}};
    for (int i = 0; i < message.run.count; i++) {
        message.run.inputs[i] = host->inputs[(stream->delivered + i) % RUN_LIMIT];
        message.run.hashes[i] = host->hashes[(stream->delivered + i) % RUN_LIMIT];
    }
    link_send(seat->link, kind, &message);
    if (kind == PACKET_RELIABLE) stream->delivered = host->ticks;
}

void host_send_ticks(Net *net) {
    if (!interval_is_due(&net->host->next_ticks, net->now, TICKS_INTERVAL)) return;
    for (int slot = 1; slot < PLAYER_LIMIT; slot++)
        if (is_playing(net, slot)) send_ticks(net->host, &net->host->seats[slot], PACKET_UNRELIABLE);
}

void host_end_round(Net *net) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        if (!is_playing(net, slot)) continue;
        // Everybody must see how it ended.
        if (slot > 0) send_ticks(net->host, &net->host->seats[slot], PACKET_RELIABLE);
        host_set_state(net, slot, PEER_WAITING);
    }
    net->status.in_round = false;
    host_send_roster(net);
}

void host_take_commands(Net *net, Seat *seat, const InputRun *run) {
    Stream *stream = &seat->stream;
    Ticks now = net->host->ticks, end = int_min(run->first + run->count, now + COMMAND_RING);
    if (run->entry != seat->entry.number) return;
    stream->delivered = int_clamp(run->ack, stream->delivered, now);
    Ticks first_new = int_max(run->first, stream->received);
    if (first_new >= end) return;
    for (Ticks tick = int_max(first_new, now); tick < end; tick++)
        stream->commands[tick % COMMAND_RING] =
            (HeldCommand){tick + 1, run->inputs[tick - run->first].commands[0]};
    stream->received = end;
    stream->newly_come = first_new;
}

int host_advance(Net *net, float seconds) {
    Host *host = net->host;
    host->clock = fmin(host->clock + (double)seconds * TICKS_A_SECOND, host->ticks + CATCH_UP_LIMIT);
    // Packets are timed here, not as they come: between two steps of a hidden tab the clock is far behind.
    for (Seat *seat = host->seats; seat < host->seats + PLAYER_LIMIT; seat++) {
        if (!seat->stream.newly_come) continue;
        seat->stream.timed = seat->stream.newly_come;
        seat->stream.arrival = (Ticks)host->clock;
        seat->stream.newly_come = 0;
    }
    return int_max((Ticks)host->clock - host->ticks, 0);
}

static void let_in(Net *net, int slot) {
    Seat *seat = &net->host->seats[slot];
    if (!seat->wants_entry || seat->entry.offer_number != net->host->round_offer_number) return;
    if (seat->entry.map_hash != map_hash_of(net->shown)) {
        host_part(net, seat->link, PARTING_OTHER_MAP, true);
    } else if (net->now >= seat->next_snapshot) {
        seat->wants_entry = false;
        seat->wants_snapshot = true;
        seat->stream = (Stream){0};
        host_set_state(net, slot, PEER_PLAYING);
    }
}

static Command take_command(Stream *stream, Ticks tick) {
    const HeldCommand *held = &stream->commands[tick % COMMAND_RING];
    if (held->end != tick + 1) return command_guess(stream->last.command, tick + 1 - stream->last.end);
    stream->last = *held;
    return held->command;
}

static void send_snapshot(Net *net, Seat *seat) {
    size_t size;
    uint8_t *bytes = snapshot_encode(net->shown, &size);
    if (!bytes) {
        host_part(net, seat->link, PARTING_NO_MEMORY, true);
        return;
    }
    host_send_roster(net);
    Message message = {.kind = MESSAGE_SNAPSHOT,
                       .piece = {.entry = seat->entry.number, .tick = net->host->ticks, .total = (int)size}};
    for (Piece *piece = &message.piece; piece->offset < piece->total; piece->offset += PIECE_SIZE) {
        piece->bytes = bytes + piece->offset;
        piece->size = (size_t)int_min(piece->total - piece->offset, PIECE_SIZE);
        link_send(seat->link, PACKET_RELIABLE, &message);
    }
    free(bytes);
    seat->stream.delivered = net->host->ticks;
    seat->wants_snapshot = false;
    seat->next_snapshot = net->now + SNAPSHOT_INTERVAL + (double)size / SNAPSHOT_BYTES_A_SECOND;
}

// Ticks that a guest has left unacknowledged for too long go on the reliable channel, so that the host keeps
// no more of them, however far behind the guest is.
static void keep_up(Net *net, Seat *seat) {
    if (seat->wants_snapshot && net->now >= seat->next_snapshot)
        send_snapshot(net, seat);
    else if (net->host->ticks - seat->stream.delivered == RUN_LIMIT)
        send_ticks(net->host, seat, PACKET_RELIABLE);
}

void host_tick(Net *net, Command command) {
    Host *host = net->host;
    TickInput *input = &host->inputs[host->ticks % RUN_LIMIT];
    *input = (TickInput){.present = 1, .commands[0] = command};
    for (int slot = 1; slot < PLAYER_LIMIT; slot++) {
        Seat *seat = &host->seats[slot];
        let_in(net, slot);
        if (!is_playing(net, slot)) continue;
        input->present |= (uint8_t)(1 << slot);
        input->newcomer |= (uint8_t)(seat->is_newcomer << slot);
        input->commands[slot] = take_command(&seat->stream, host->ticks);
        seat->is_newcomer = false;
    }
    world_tick_all(net->shown, input);
    if (tick_is_hashed(host->ticks)) host->hashes[host->ticks % RUN_LIMIT] = (uint32_t)world_hash(net->shown);
    host->ticks++;
    if (net->listener.confirmed) net->listener.confirmed(net->listener.context, net->shown, input);
    for (int slot = 1; slot < PLAYER_LIMIT; slot++)
        if (is_playing(net, slot)) keep_up(net, &host->seats[slot]);
}
