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
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) host->clients[slot].is_newcomer = false;
    net->status.round++;
    net->status.in_round = true;
    host_set_state(net, 0, PEER_PLAYING);
    if (net->listener.began) net->listener.began(net->listener.context, net->shown);
}

static void send_ticks(const Host *host, Client *client, PacketKind kind) {
    Stream *stream = &client->stream;
    Message message = {.kind = MESSAGE_TICKS,
                       .run = {.entry = client->entry.number,
                               .ack = stream->received,
                               .first = stream->delivered,
                               .count = host->ticks - stream->delivered,
                               .timed = stream->timed,
                               .arrival = stream->arrival}};
    for (int i = 0; i < message.run.count; i++) {
        message.run.inputs[i] = host->inputs[(stream->delivered + i) % RUN_LIMIT];
        message.run.hashes[i] = host->hashes[(stream->delivered + i) % RUN_LIMIT];
    }
    link_send(client->link, kind, &message);
    if (kind == PACKET_RELIABLE) stream->delivered = host->ticks;
}

void host_send_ticks(Net *net) {
    if (!interval_is_due(&net->host->next_ticks, net->now, TICKS_INTERVAL)) return;
    for (int slot = 1; slot < PLAYER_LIMIT; slot++)
        if (is_playing(net, slot)) send_ticks(net->host, &net->host->clients[slot], PACKET_UNRELIABLE);
}

void host_end_round(Net *net) {
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        if (!is_playing(net, slot)) continue;
        // Everybody must see how it ended.
        if (slot > 0) send_ticks(net->host, &net->host->clients[slot], PACKET_RELIABLE);
        host_set_state(net, slot, PEER_WAITING);
    }
    net->status.in_round = false;
    host_send_roster(net);
}

void host_take_commands(Net *net, Client *client, const InputRun *run) {
    Stream *stream = &client->stream;
    Ticks now = net->host->ticks, end = int_min(run->first + run->count, now + COMMAND_RING);
    if (run->entry != client->entry.number) return;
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
    for (Client *client = host->clients; client < host->clients + PLAYER_LIMIT; client++) {
        if (!client->stream.newly_come) continue;
        client->stream.timed = client->stream.newly_come;
        client->stream.arrival = (Ticks)host->clock;
        client->stream.newly_come = 0;
    }
    return int_max((Ticks)host->clock - host->ticks, 0);
}

static void let_in(Net *net, int slot) {
    Client *client = &net->host->clients[slot];
    if (!client->wants_entry || client->entry.offer_number != net->host->round_offer_number) return;
    if (client->entry.map_hash != map_hash_of(net->shown)) {
        host_close_link(net, client->link, CLOSE_OTHER_MAP, true);
    } else if (net->now >= client->next_snapshot) {
        client->wants_entry = false;
        client->wants_snapshot = true;
        client->stream = (Stream){0};
        host_set_state(net, slot, PEER_PLAYING);
    }
}

static Command take_command(Stream *stream, Ticks tick) {
    const HeldCommand *held = &stream->commands[tick % COMMAND_RING];
    if (held->end != tick + 1) return command_guess(stream->last.command, tick + 1 - stream->last.end);
    stream->last = *held;
    return held->command;
}

static void send_snapshot(Net *net, Client *client) {
    size_t size;
    uint8_t *bytes = snapshot_encode(net->shown, &size);
    if (!bytes) {
        host_close_link(net, client->link, CLOSE_NO_MEMORY, true);
        return;
    }
    host_send_roster(net);
    Message message = {
        .kind = MESSAGE_SNAPSHOT,
        .piece = {.entry = client->entry.number, .tick = net->host->ticks, .total = (int)size}};
    for (Piece *piece = &message.piece; piece->offset < piece->total; piece->offset += PIECE_SIZE) {
        piece->bytes = bytes + piece->offset;
        piece->size = (size_t)int_min(piece->total - piece->offset, PIECE_SIZE);
        link_send(client->link, PACKET_RELIABLE, &message);
    }
    free(bytes);
    client->stream.delivered = net->host->ticks;
    client->wants_snapshot = false;
    client->next_snapshot = net->now + SNAPSHOT_INTERVAL + (double)size / SNAPSHOT_BYTES_A_SECOND;
}

// Ticks that a guest has left unacknowledged for too long go on the reliable channel, so that the host keeps
// no more of them, however far behind the guest is.
static void keep_up(Net *net, Client *client) {
    if (client->wants_snapshot && net->now >= client->next_snapshot)
        send_snapshot(net, client);
    else if (net->host->ticks - client->stream.delivered == RUN_LIMIT)
        send_ticks(net->host, client, PACKET_RELIABLE);
}

void host_tick(Net *net, Command command) {
    Host *host = net->host;
    TickInput *input = &host->inputs[host->ticks % RUN_LIMIT];
    *input = (TickInput){.present = 1, .commands[0] = command};
    for (int slot = 1; slot < PLAYER_LIMIT; slot++) {
        Client *client = &host->clients[slot];
        let_in(net, slot);
        if (!is_playing(net, slot)) continue;
        input->present |= (uint8_t)(1 << slot);
        input->newcomer |= (uint8_t)(client->is_newcomer << slot);
        input->commands[slot] = take_command(&client->stream, host->ticks);
        client->is_newcomer = false;
    }
    world_tick_all(net->shown, input);
    if (tick_is_hashed(host->ticks)) host->hashes[host->ticks % RUN_LIMIT] = (uint32_t)world_hash(net->shown);
    host->ticks++;
    if (net->listener.confirmed) net->listener.confirmed(net->listener.context, net->shown, input);
    for (int slot = 1; slot < PLAYER_LIMIT; slot++)
        if (is_playing(net, slot)) keep_up(net, &host->clients[slot]);
}
