// A guest's round: entering it from a snapshot, taking the host's ticks, and sending its own commands.
#include "game/snapshot.h"
#include "net/net_internal.h"

#include <stdlib.h>
#include <string.h>

enum { COMMANDS_INTERVAL = 3 }; // ticks
enum { USUAL_PING_MS = 100 };

bool guest_enter(Net *net, World *shown) {
    Guest *guest = net->guest;
    guest->prediction.confirmed = world_new_match(shown->map, shown->difficulty, shown->match);
    if (!guest->prediction.confirmed) return false;
    guest->prediction.shown = net->shown = shown;
    guest->entry.offer_number = net->offer_number;
    guest->entry.map_hash = map_hash_of(shown);
    guest->entered_round = net->status.round;
    net_changed(net);
    if (guest->is_admitted) guest_ask_to_play(net);
    return true;
}

void guest_ask_to_play(Net *net) {
    Guest *guest = net->guest;
    guest->entry.number++;
    guest->awaits_snapshot = true;
    link_send(net->links, PACKET_RELIABLE, &(Message){.kind = MESSAGE_ENTER, .entry = guest->entry});
}

static void end_download(Guest *guest) {
    free(guest->snapshot);
    guest->snapshot = NULL;
    guest->snapshot_size = 0;
    guest->awaits_snapshot = false;
}

void guest_stop_playing(Net *net) {
    end_download(net->guest);
    net->status.in_round = false;
    net_changed(net);
}

void guest_exit(Net *net) {
    Prediction *prediction = &net->guest->prediction;
    if (net->guest->is_admitted) link_send(net->links, PACKET_RELIABLE, &(Message){.kind = MESSAGE_EXIT});
    world_free(prediction->confirmed);
    prediction->confirmed = prediction->shown = net->shown = NULL;
    guest_stop_playing(net);
}

static CloseReason start_from_snapshot(Net *net, Ticks tick) {
    Guest *guest = net->guest;
    NetStatus *status = &net->status;
    Prediction *prediction = &guest->prediction;
    bool is_resync = status->in_round;
    if (is_resync && tick < prediction->confirmed_ticks) return CLOSE_MALFORMED;
    if (snapshot_decode(prediction->confirmed, guest->snapshot, (size_t)guest->snapshot_size) ||
        map_hash_of(prediction->confirmed) != guest->entry.map_hash)
        return CLOSE_MALFORMED;
    end_download(guest);
    prediction_restart(prediction, tick, status->slot, is_resync);
    if (!is_resync) {
        int ping_ms = status->peers[status->slot].ping_ms;
        double round_trip = (ping_ms ? ping_ms : USUAL_PING_MS) * TICKS_A_SECOND / 1000.0;
        clock_start(&guest->clock, net->now, tick, round_trip + COMMANDS_INTERVAL);
        guest->acked = guest->last_timed = 0;
    }
    guest->entered_round = status->round;
    status->resyncs += is_resync;
    status->in_round = true;
    net_changed(net);
    if (net->listener.began) net->listener.began(net->listener.context, prediction->confirmed);
    return CLOSE_NONE;
}

CloseReason guest_take_piece(Net *net, const Piece *piece) {
    Guest *guest = net->guest;
    if (!guest->awaits_snapshot || piece->entry != guest->entry.number) return CLOSE_NONE;
    if (!guest->snapshot) {
        guest->snapshot_total = piece->total;
        guest->snapshot = malloc((size_t)piece->total);
        if (!guest->snapshot) return CLOSE_NO_MEMORY;
    }
    if (piece->total != guest->snapshot_total || piece->offset != guest->snapshot_size)
        return CLOSE_MALFORMED;
    memcpy(guest->snapshot + piece->offset, piece->bytes, piece->size);
    guest->snapshot_size += (int)piece->size;
    return guest->snapshot_size < piece->total ? CLOSE_NONE : start_from_snapshot(net, piece->tick);
}

static void take_timing(Guest *guest, const InputRun *run) {
    const MadeAt *made = &guest->made[run->timed % PREDICTION_LIMIT];
    if (run->timed <= guest->last_timed || made->tick != run->timed) return;
    guest->last_timed = run->timed;
    clock_sample(&guest->clock, made->time, run->arrival);
}

CloseReason guest_take_ticks(Net *net, const InputRun *run) {
    Guest *guest = net->guest;
    Prediction *prediction = &guest->prediction;
    if (!net->status.in_round || run->entry != guest->entry.number) return CLOSE_NONE;
    guest->acked = int_max(guest->acked, int_min(run->ack, prediction->shown_ticks));
    take_timing(guest, run);
    // A run that begins after a gap has overtaken the reliable channel, and will be repeated.
    for (int i = prediction->confirmed_ticks - run->first;
         i >= 0 && i < run->count && !guest->awaits_snapshot; i++) {
        if (!link_spend(net->links, 1)) return CLOSE_FLOOD;
        prediction_confirm(prediction, &run->inputs[i], net->status.slot);
        if (net->listener.confirmed)
            net->listener.confirmed(net->listener.context, prediction->confirmed, &run->inputs[i]);
        if (tick_is_hashed(run->first + i) && (uint32_t)world_hash(prediction->confirmed) != run->hashes[i]) {
            guest->awaits_snapshot = true;
            link_send(net->links, PACKET_RELIABLE, &(Message){.kind = MESSAGE_RESYNC});
        }
    }
    return CLOSE_NONE;
}

int guest_advance(Net *net, float seconds) {
    Guest *guest = net->guest;
    const Prediction *prediction = &guest->prediction;
    // A clock that the host's ticks have overtaken still makes a command, by which the host can time it.
    Ticks earliest = int_max(prediction->shown_ticks, prediction->confirmed_ticks + 1);
    clock_advance(&guest->clock, net->now, seconds, earliest, prediction->confirmed_ticks + PREDICTION_LIMIT);
    return (Ticks)guest->clock.ticks - prediction->shown_ticks;
}

void guest_tick(Net *net, Command command) {
    Prediction *prediction = &net->guest->prediction;
    Ticks tick = prediction->shown_ticks;
    if (tick - prediction->confirmed_ticks == PREDICTION_LIMIT) return;
    net->guest->made[tick % PREDICTION_LIMIT] = (MadeAt){tick, net->now};
    prediction_tick(prediction, command, net->status.slot);
}

void guest_send_commands(Net *net) {
    Guest *guest = net->guest;
    const Prediction *prediction = &guest->prediction;
    if (!net->status.in_round ||
        !interval_is_due(&guest->next_commands, net->now, (double)COMMANDS_INTERVAL / TICKS_A_SECOND))
        return;
    Ticks end = prediction->shown_ticks;
    Ticks first = int_max(int_max(guest->acked, prediction->confirmed_ticks), end - RUN_LIMIT);
    Message message = {.kind = MESSAGE_COMMANDS,
                       .run = {.entry = guest->entry.number,
                               .ack = prediction->confirmed_ticks,
                               .first = first,
                               .count = end - first}};
    for (Ticks tick = first; tick < end; tick++)
        message.run.inputs[tick - first].commands[0] = prediction_command(prediction, tick, net->status.slot);
    link_send(net->links, PACKET_UNRELIABLE, &message);
}
