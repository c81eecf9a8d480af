#include "unit/support/simulation.h"

#include <stdlib.h>

Command busy_command(Random *random, Command last) {
    Command command = {.forward = last.forward, .right = last.right, .buttons = last.buttons};
    command.turn = (int16_t)(last.turn * 7 / 8 + random_below(random, 801) - 400);
    if (random_below(random, 20) == 0)
        command.forward = (int8_t)(int_min(random_below(random, 4) - 1, 1) * COMMAND_FULL_SPEED);
    if (random_below(random, 20) == 0)
        command.right = (int8_t)((random_below(random, 3) - 1) * COMMAND_FULL_SPEED);
    if (random_below(random, 15) == 0) command.buttons ^= BUTTON_FIRE;
    if (random_below(random, 60) == 0) command.buttons ^= BUTTON_USE;
    if (random_below(random, 300) == 0) command.pick = (uint8_t)(1 + random_below(random, 5));
    return command;
}

static void began(void *context, const World *confirmed) {
    (void)confirmed;
    Member *member = context;
    member->snapshots++;
}

static void compare_with_host(Member *member, const World *world) {
    Simulation *sim = member->sim;
    TrueState own = {member_status(member)->round, world->tick, world_hash(world)};
    TrueState *truth = &sim->states[world->tick % STATE_RING];
    if (member == sim->members)
        *truth = own;
    else if (truth->round == own.round && truth->tick == own.tick)
        member->wrong_ticks += truth->hash != own.hash;
    else
        member->wrong_ticks += own.round == member_status(sim->members)->round;
}

static void confirmed(void *context, const World *world, const TickInput *input) {
    Member *member = context;
    member->confirmed_ticks++;
    member->last_input = *input;
    member->newcomers |= input->newcomer;
    if (member->corrupts) ((World *)world)->random.state++;
    member->corruptions += member->corrupts;
    member->corrupts = false;
    if (world->outcome == OUTCOME_PLAYING && world->tick % member->sim->compare_interval == 0)
        compare_with_host(member, world);
}

NetSelf sim_guest(int token) {
    return (NetSelf){
        .secret = {4, 2, [NET_SECRET_SIZE - 1] = 7}, .token = {(uint8_t)token}, .release = SIM_RELEASE};
}

Member *sim_add(Simulation *sim, NetSelf self) {
    Member *member = &sim->members[sim->count++];
    // No two screens have quite the same rate, or the same phase.
    *member = (Member){.sim = sim,
                       .map = sim->map,
                       .frame_ms = 1000 / (59.9 + 0.2 * random_unit(&sim->random)),
                       .next_frame_ms = sim->now_ms + random_below(&sim->random, 16),
                       .last_frame_ms = sim->now_ms,
                       .random = {random_next(&sim->random)}};
    member->net = net_new(&self, (NetListener){member, began, confirmed});
    if (!member->net) abort();
    if (!self.is_host) member_connect(member);
    return member;
}

void sim_add_guests(Simulation *sim, int count) {
    while (count-- > 0) sim_add(sim, sim_guest(sim->count));
}

Simulation *sim_new(const Map *map, Conditions conditions, uint64_t seed) {
    Simulation *sim = calloc(1, sizeof *sim);
    if (!sim) abort();
    sim->map = map;
    sim->conditions = conditions;
    sim->random = (Random){seed};
    sim->compare_interval = 1;
    NetSelf host = sim_guest(0);
    host.is_host = true;
    sim_add(sim, host);
    return sim;
}

void sim_free(Simulation *sim) {
    for (Member *member = sim->members; member < sim->members + sim->count; member++) {
        net_free(member->net);
        world_free(member->world);
        pipe_empty(&member->up);
        pipe_empty(&member->down);
    }
    free(sim);
}

void member_cut(Member *guest, bool is_cut) {
    guest->up.is_cut = guest->down.is_cut = is_cut;
}

void member_connect(Member *guest) {
    if (guest->is_linked) net_disconnect(guest->net, guest->link);
    pipe_empty(&guest->up);
    pipe_empty(&guest->down);
    member_cut(guest, false);
    guest->link = net_connect(guest->net);
    guest->link_on_host = net_connect(guest->sim->members->net);
    guest->is_linked = true;
}

void member_disconnect(Member *guest) {
    net_disconnect(guest->net, guest->link);
    net_disconnect(guest->sim->members->net, guest->link_on_host);
    member_cut(guest, true);
}

static void enter(Member *member) {
    const Offer *offer = &member_status(member)->offer;
    net_exit(member->net);
    world_free(member->world);
    member->world = world_new_match(member->map, offer->difficulty, offer->match);
    if (!member->world || !net_enter(member->net, member->world)) abort();
    member->round = member_status(member)->round;
    member->last_tick_ms = 0;
}

void sim_begin_round(Simulation *sim, Match match) {
    net_offer(sim->members->net, &(Offer){.path = "a.cub", .title = "A", .match = match});
    enter(sim->members);
}

static void send_packets(Member *member) {
    Simulation *sim = member->sim;
    for (Packet packet; (packet = net_next_packet(member->net)).kind != PACKET_NONE;) {
        Pipe *pipe = member == sim->members ? NULL : &member->up;
        for (int i = 1; i < sim->count && !pipe; i++)
            if (sim->members[i].link_on_host == packet.link) pipe = &sim->members[i].down;
        if (pipe) pipe_send(pipe, packet, sim->now_ms, &sim->conditions, &sim->random);
    }
}

static void receive_packets(Member *member, Pipe *pipe, int link) {
    for (Datagram *datagram; (datagram = pipe_take(pipe, member->sim->now_ms)); free(datagram)) {
        if (datagram->kind == PACKET_CLOSE)
            net_disconnect(member->net, link);
        else
            net_receive(member->net, link, datagram->kind == PACKET_RELIABLE, datagram->bytes,
                        datagram->size);
        send_packets(member);
    }
}

static void run_frame(Member *member) {
    int now_ms = member->sim->now_ms;
    if (member_status(member)->round != member->round) enter(member);
    int ticks = net_advance(member->net, (float)(now_ms - member->last_frame_ms) / 1000);
    for (int i = 0; i < ticks; i++) {
        if (!member->is_scripted) member->command = busy_command(&member->random, member->command);
        net_tick(member->net, member->command);
    }
    if (member->last_tick_ms)
        member->longest_pause_ms = int_max(member->longest_pause_ms, now_ms - member->last_tick_ms);
    if (ticks > 0) member->last_tick_ms = now_ms;
    if (!member_status(member)->in_round) member->last_tick_ms = 0;
    send_packets(member);
    member->last_frame_ms = now_ms;
    while (member->next_frame_ms <= now_ms) member->next_frame_ms += member->frame_ms;
}

static void take_packets(Member *member) {
    Simulation *sim = member->sim;
    if (member != sim->members)
        receive_packets(member, &member->down, member->link);
    else
        for (Member *guest = member + 1; guest < member + sim->count; guest++)
            receive_packets(member, &guest->up, guest->link_on_host);
}

void sim_run(Simulation *sim, int ms) {
    for (int end = sim->now_ms + ms; sim->now_ms < end; sim->now_ms++)
        for (Member *member = sim->members; member < sim->members + sim->count; member++) {
            if (sim->now_ms < member->frozen_until_ms) continue;
            // After a freeze, a browser may run the frame or the waiting messages first.
            bool packets_first = sim->now_ms % 2;
            if (packets_first) take_packets(member);
            if (sim->now_ms >= member->next_frame_ms) run_frame(member);
            if (!packets_first) take_packets(member);
        }
}
