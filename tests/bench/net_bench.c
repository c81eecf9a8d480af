// The netcode's figures. `play MINUTES MAP...` plays eight busy players over the simulated network, for an
// equal share of that time on each map. `rollback MAP...` times a rollback on each.
#include "bench/timer.h"
#include "game/player.h"
#include "unit/support/simulation.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STALL_MS = 55, // without a tick: more than three frames
    ROLLBACK_TICKS = 12,
    FIGHT_TICKS = 5 * TICKS_A_SECOND,
    TRIES = 3,
};

// IPv4, UDP, a DTLS 1.2 record with AES-GCM's nonce and tag, and SCTP's common header; then one chunk's own.
enum { PACKET_HEADERS = 20 + 8 + 13 + 8 + 16 + 12, DATA_HEADER = 16, SACK_CHUNK = 16 };

static const Conditions POOR = {.round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5};

static void require(bool condition, const char *what) {
    if (condition) return;
    fprintf(stderr, "net_bench: %s\n", what);
    exit(1);
}

static LoadedMap *load(const char *path, Mode mode) {
    LoadedMap *loaded = map_load(path, &(LoadOptions){.extras.mode = mode});
    require(loaded && loaded->playable, "a map did not load");
    return loaded;
}

// SCTP acknowledges every second packet. Each acknowledgement is counted as a packet of its own.
static double wire_bytes(const Pipe *pipe, const Pipe *opposite) {
    return (double)(pipe->padded + pipe->messages * (PACKET_HEADERS + DATA_HEADER)) +
           (double)opposite->messages / 2 * (PACKET_HEADERS + SACK_CHUNK);
}

typedef struct {
    int stalls, longest_pause_ms, desyncs, drops;
    NetStats stats;
    double seconds, up, down, host_up; // the most bytes a second on any map
} Totals;

static void count_stalls(Totals *totals, Simulation *sim) {
    for (Member *member = sim->members; member < sim->members + sim->count; member++) {
        totals->stalls += member->longest_pause_ms > STALL_MS;
        totals->longest_pause_ms = int_max(totals->longest_pause_ms, member->longest_pause_ms);
        member->longest_pause_ms = 0;
    }
}

static void add_guests(Totals *totals, const Simulation *sim) {
    double seconds = sim->now_ms / 1000.0, host_up = 0;
    for (const Member *guest = sim->members + 1; guest < sim->members + sim->count; guest++) {
        NetStats stats = net_stats(guest->net);
        totals->stats.own += stats.own;
        totals->stats.late += stats.late;
        totals->stats.resimulated += stats.resimulated;
        totals->desyncs += member_status(guest)->resyncs + guest->wrong_ticks;
        totals->drops += member_status(guest)->close_reason != CLOSE_NONE;
        totals->up = fmax(totals->up, wire_bytes(&guest->up, &guest->down) / seconds);
        totals->down = fmax(totals->down, wire_bytes(&guest->down, &guest->up) / seconds);
        host_up += wire_bytes(&guest->down, &guest->up) / seconds;
    }
    totals->host_up = fmax(totals->host_up, host_up);
    totals->seconds += seconds;
}

static void play_map(Totals *totals, const char *path, int seconds, uint64_t seed) {
    Match match = {.mode = strstr(path, "arena") ? MODE_VERSUS : MODE_TOGETHER};
    LoadedMap *loaded = load(path, match.mode);
    Simulation *sim = sim_new(&loaded->map, POOR, seed);
    sim->compare_interval = 7;
    sim_add_guests(sim, PLAYER_LIMIT - 1);
    const Member *host = sim->members;
    for (int second = 0; second < seconds; second++) {
        if (!host->world || host->world->outcome != OUTCOME_PLAYING) sim_begin_round(sim, match);
        sim_run(sim, 1000);
        count_stalls(totals, sim);
    }
    add_guests(totals, sim);
    sim_free(sim);
    map_unload(loaded);
}

static void play(int minutes, char **paths, int count) {
    Totals totals = {0};
    for (int i = 0; i < count; i++) play_map(&totals, paths[i], minutes * 60 / count, (uint64_t)i);
    double own = (double)totals.stats.own;
    printf("Eight players for %.0f minutes on %d maps: %d ms round trip, %d ms jitter, %d %% loss\n",
           totals.seconds / 60, count, POOR.round_trip_ms, POOR.jitter_ms, POOR.loss_percent);
    printf("  stalls %d (longest time between ticks %d ms), desyncs %d, drops %d\n", totals.stalls,
           totals.longest_pause_ms, totals.desyncs, totals.drops);
    printf("  late commands %.2f %%, ticks simulated again for each one shown %.1f\n",
           100 * (double)totals.stats.late / own, (double)totals.stats.resimulated / own);
    printf("  a guest's traffic with headers %.1f KB/s up, %.1f KB/s down; the host's %.0f KB/s up\n",
           totals.up / 1000, totals.down / 1000, totals.host_up / 1000);
}

// Each stands by another enemy, so that as much of the level as can be is awake and fighting.
static void spread_players(World *world) {
    for (int slot = 0; slot < PLAYER_LIMIT && world->enemy_count > 0; slot++)
        player_place(world, &world->players[slot],
                     world->enemies[slot * world->enemy_count / PLAYER_LIMIT].position, 0);
}

// The least of a few tries, since anything more is the machine's doing.
static double time_rollback(World *shown, const World *confirmed, const TickInput *inputs) {
    double least = INFINITY;
    for (int try = 0; try < TRIES; try++) {
        double start = clock_of_thread();
        world_copy(shown, confirmed);
        for (int i = 0; i < ROLLBACK_TICKS; i++) world_tick_all(shown, &inputs[i]);
        least = fmin(least, clock_of_thread() - start);
    }
    return least;
}

typedef struct {
    const char *path;
    double mean, worst; // ms
} Cost;

static Cost rollback_cost(const char *path) {
    LoadedMap *loaded = load(path, MODE_TOGETHER);
    World *confirmed = world_new_match(&loaded->map, DIFFICULTY_HARD, (Match){.mode = MODE_TOGETHER});
    World *shown = world_new_match(&loaded->map, DIFFICULTY_HARD, (Match){.mode = MODE_TOGETHER});
    require(confirmed && shown, "out of memory");
    static TickInput inputs[FIGHT_TICKS + ROLLBACK_TICKS];
    Random random = {1};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        inputs[i] = i > 0 ? inputs[i - 1] : (TickInput){.present = UINT8_MAX};
        for (Command *command = inputs[i].commands; command < inputs[i].commands + PLAYER_LIMIT; command++)
            *command = busy_command(&random, *command);
    }
    world_tick_all(confirmed, inputs);
    spread_players(confirmed);
    Cost cost = {.path = path};
    for (int tick = 0; tick < FIGHT_TICKS; tick++) {
        for (int slot = 0; slot < PLAYER_LIMIT; slot++) confirmed->players[slot].health = PLAYER_HEALTH;
        double ms = time_rollback(shown, confirmed, &inputs[tick]);
        cost.mean += ms / FIGHT_TICKS;
        cost.worst = fmax(cost.worst, ms);
        world_tick_all(confirmed, &inputs[tick]);
    }
    world_free(confirmed);
    world_free(shown);
    map_unload(loaded);
    return cost;
}

static void rollback(char **paths, int count) {
    Cost heaviest = {0}, spikiest = {0};
    for (int i = 0; i < count; i++) {
        Cost cost = rollback_cost(paths[i]);
        if (cost.mean >= heaviest.mean) heaviest = cost;
        if (cost.worst >= spikiest.worst) spikiest = cost;
    }
    printf("Rolling back %d ticks of eight players who fight all over a level\n", ROLLBACK_TICKS);
    printf("  mean %.2f ms on the heaviest of %d, %s; the longest %.2f ms, on %s\n", heaviest.mean, count,
           heaviest.path, spikiest.worst, spikiest.path);
}

int main(int argc, char **argv) {
    if (argc > 3 && strcmp(argv[1], "play") == 0)
        play((int)strtol(argv[2], NULL, 10), argv + 3, argc - 3);
    else if (argc > 2 && strcmp(argv[1], "rollback") == 0)
        rollback(argv + 2, argc - 2);
    else
        require(false, "give `play MINUTES MAP...` or `rollback MAP...`");
    return 0;
}
