// Rounds played over the simulated network.
#include "unit/support/game_fixture.h"
#include "unit/support/random_heights.h"
#include "unit/support/simulation.h"

#include <stdlib.h>
#include <string.h>

#define HALL "1111111111\n1000000001\n1E00D00001\n1000000001\n1111111111\n"

static const Conditions LOOPBACK = {.round_trip_ms = 2};
static const Conditions STEADY = {.round_trip_ms = 150};
static const Conditions POOR = {
    .round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5, .repeat_percent = 2};
static const Match TOGETHER = {.mode = MODE_TOGETHER};

static Simulation *playing(void **state, Conditions conditions, int guests) {
    Simulation *sim = sim_new(game_build(*state, HALL)->map, conditions, 1);
    sim_add_guests(sim, guests);
    sim_begin_round(sim, TOGETHER);
    sim_run(sim, 3000);
    return sim;
}

static int lead_of(const Member *guest) {
    return guest->world->tick - guest->sim->members->world->tick;
}

// It plays on for a while, and checks that all are in the round and that no confirmed state is wrong.
static void assert_in_step(Simulation *sim) {
    Member before[MEMBER_LIMIT];
    memcpy(before, sim->members, sizeof before);
    sim_run(sim, 2000);
    for (int i = 0; i < sim->count; i++) {
        const Member *member = &sim->members[i];
        assert_int_equal(member_status(member)->close_reason, CLOSE_NONE);
        assert_true(member_status(member)->in_round);
        assert_int_equal(member->wrong_ticks, before[i].wrong_ticks);
        assert_true(member->confirmed_ticks - before[i].confirmed_ticks > TICKS_A_SECOND);
        assert_int_equal(member->last_input.present, (1 << sim->count) - 1);
    }
}

static void eight_play_on_a_poor_network_without_a_stall(void **state) {
    Simulation *sim = playing(state, POOR, PLAYER_LIMIT - 1);
    sim_run(sim, 15000);
    assert_in_step(sim);
    for (const Member *guest = sim->members + 1; guest < sim->members + sim->count; guest++) {
        assert_int_equal(guest->wrong_ticks, 0);
        assert_int_equal(guest->snapshots, 1);
        assert_in_range(guest->longest_pause_ms, 16, 51);
        assert_in_range(member_status(guest)->peers[member_status(guest)->slot].ping_ms, 110, 190);
        NetStats stats = net_stats(guest->net);
        assert_true(stats.late < stats.own / 25);
    }
    sim_free(sim);
}

static void a_guest_leads_by_just_enough(void **state) {
    Simulation *sim = playing(state, LOOPBACK, 1);
    const Member *guest = &sim->members[1];
    for (int round_trip = 0; round_trip <= 600; round_trip += 300) {
        sim->conditions.round_trip_ms = round_trip;
        sim_run(sim, 4000);
        int64_t late = net_stats(guest->net).late;
        sim_run(sim, 2000);
        int one_way = round_trip / 2 * TICKS_A_SECOND / 1000;
        assert_in_range(lead_of(guest), one_way + 2, one_way + 6);
        assert_int_equal(net_stats(guest->net).late, late);
    }
    sim->conditions = LOOPBACK;
    sim_run(sim, 9000);
    assert_in_range(lead_of(guest), 2, 6);
    sim_free(sim);
}

static void own_input_shows_at_once_and_is_never_taken_back(void **state) {
    Simulation *sim = playing(state, (Conditions){.round_trip_ms = 600}, 2);
    Member *guest = &sim->members[1];
    guest->is_scripted = true;
    guest->command = STAND;
    sim_run(sim, 3000);
    const Player *own = world_viewer(guest->world);
    Angle turned = (Angle)(own->angle + 5000);
    // The host never gets this command in time.
    guest->up.is_cut = true;
    net_tick(guest->net, (Command){.turn = 5000});
    int64_t late = net_stats(guest->net).late;
    for (int ms = 0; ms < 3000; ms += 10) {
        assert_int_equal(own->angle, turned);
        guest->up.is_cut = ms < 500;
        sim_run(sim, 10);
    }
    assert_int_equal(net_stats(guest->net).late, late + 1);
    assert_int_equal(sim->members->world->players[guest->world->viewer].angle, turned);
    sim_free(sim);
}

static void a_wrong_guess_is_rolled_back_and_a_right_one_is_not(void **state) {
    Simulation *sim = playing(state, STEADY, 1);
    Member *host = sim->members, *guest = host + 1;
    host->is_scripted = guest->is_scripted = true;
    host->command = guest->command = STAND;
    sim_run(sim, 2000);
    const Player *truth = &host->world->players[0], *seen = &guest->world->players[0];
    assert_memory_equal(&seen->position, &truth->position, sizeof(Vec2));
    assert_int_equal(seen->angle, truth->angle);
    int64_t resimulated = net_stats(guest->net).resimulated;
    assert_true(resimulated > 0);
    sim_run(sim, 1000);
    assert_int_equal(net_stats(guest->net).resimulated, resimulated);
    sim_free(sim);
}

static void a_guest_that_differs_is_brought_back_into_step(void **state) {
    Simulation *sim = playing(state, STEADY, 2);
    sim->members[1].corrupts = true;
    sim_run(sim, 1500);
    assert_in_range(sim->members[1].wrong_ticks, 1, 30);
    assert_in_range(sim->members[1].longest_pause_ms, 16, 51);
    assert_in_step(sim);
    assert_int_equal(member_status(&sim->members[1])->resyncs, 1);
    assert_int_equal(member_status(&sim->members[2])->resyncs, 0);
    sim_free(sim);
}

static void a_hidden_tab_stops_nobody(void **state) {
    for (int hidden = 0; hidden < 2; hidden++) {
        Simulation *sim = playing(state, POOR, 2);
        sim->members[hidden].frame_ms = 1000;
        sim->members[2].longest_pause_ms = 0;
        sim_run(sim, 25000);
        assert_in_range(sim->members[2].longest_pause_ms, 16, 51);
        assert_in_range(sim->members[2].world->tick, SECONDS(27.5), SECONDS(28.5));
        sim->members[hidden].frame_ms = 16;
        sim_run(sim, 2000);
        assert_in_step(sim);
        for (int i = 1; i < 3; i++) {
            assert_int_equal(sim->members[i].snapshots, 1);
            assert_in_range(lead_of(&sim->members[i]), 5, 20);
        }
        sim_free(sim);
    }
}

static void a_freeze_drops_nobody(void **state) {
    for (int turn = 0; turn < 4; turn++) {
        Simulation *sim = playing(state, STEADY, 2);
        bool of_host = turn < 2;
        int ms = (of_host ? 3800 : 15000) + turn % 2;
        sim->members[of_host ? 0 : 1].frozen_until_ms = sim->now_ms + ms;
        sim_run(sim, ms + 1000);
        assert_in_step(sim);
        for (int i = 1; i < 3; i++) {
            assert_int_equal(sim->members[i].snapshots, 1);
            assert_in_range(lead_of(&sim->members[i]), 5, 12);
        }
        sim_free(sim);
    }
}

static void one_who_falls_silent_stops_walking(void **state) {
    Simulation *sim = playing(state, LOOPBACK, 1);
    sim->members[1].is_scripted = true;
    sim->members[1].command = RUN;
    sim_run(sim, 500);
    member_cut(&sim->members[1], true);
    sim_run(sim, 300);
    assert_int_equal(sim->members->last_input.commands[1].forward, COMMAND_FULL_SPEED);
    sim_run(sim, 500);
    assert_int_equal(sim->members->last_input.commands[1].forward, 0);
    sim_free(sim);
}

static void a_lost_host_is_known_within_five_seconds(void **state) {
    Simulation *sim = playing(state, STEADY, 2);
    sim->members[2].frame_ms = 1000;
    sim->members->frozen_until_ms = INT32_MAX;
    sim_run(sim, 3400);
    for (int i = 1; i < 3; i++) assert_int_equal(member_status(&sim->members[i])->close_reason, CLOSE_NONE);
    sim_run(sim, 1600);
    assert_int_equal(member_status(&sim->members[1])->close_reason, CLOSE_SILENT);
    assert_false(member_status(&sim->members[1])->in_round);
    sim_run(sim, 100); // the last packet was on its way
    assert_int_equal(member_status(&sim->members[2])->close_reason, CLOSE_SILENT);
    sim_free(sim);
}

static void one_joins_late_and_comes_back_to_their_place(void **state) {
    Simulation *sim = playing(state, POOR, 1);
    Member *host = sim->members, *late = sim_add(sim, sim_guest(9));
    host->newcomers = 0;
    sim_run(sim, 2500);
    assert_in_step(sim);
    assert_int_equal(host->newcomers, 1 << 2);
    host->newcomers = 0;
    member_cut(late, true);
    sim_run(sim, 21000);
    assert_int_equal(member_status(host)->peers[2].state, PEER_DROPPED);
    assert_int_equal(host->last_input.present, 3);
    member_connect(late);
    sim_run(sim, 2500);
    assert_in_step(sim);
    assert_int_equal(member_status(late)->slot, 2);
    assert_int_equal(member_status(late)->resyncs, 0);
    assert_int_equal(host->newcomers, 0);
    sim_free(sim);
}

static void everybody_sees_the_last_tick_of_a_round_and_plays_the_next(void **state) {
    Simulation *sim = playing(state, POOR, 2);
    Member *host = sim->members, *guest = host + 1;
    net_exit(host->net);
    sim_run(sim, 1500);
    assert_false(member_status(guest)->in_round);
    assert_memory_equal(&guest->last_input, &host->last_input, sizeof(TickInput));
    sim_begin_round(sim, (Match){.mode = MODE_TOGETHER, .score_limit = 3});
    sim_run(sim, 2500);
    assert_in_step(sim);
    assert_int_equal(member_status(guest)->round, 2);
    assert_int_equal(guest->world->match.score_limit, 3);
    sim_free(sim);
}

static void a_guest_that_is_ready_first_waits_for_the_round(void **state) {
    Simulation *sim = playing(state, LOOPBACK, 1);
    Member *host = sim->members, *guest = host + 1;
    net_offer(host->net, &(Offer){.path = "next.cub", .match = TOGETHER});
    assert_in_step(sim);
    assert_string_equal(member_status(guest)->offer.path, "next.cub");
    assert_true(net_enter(guest->net, guest->world));
    sim_run(sim, 1000);
    assert_false(member_status(guest)->in_round);
    assert_int_equal(host->last_input.present, 1);
    guest->round = host->round = 2;
    assert_true(net_enter(host->net, host->world));
    sim_run(sim, 100);
    assert_in_step(sim);
    sim_free(sim);
}

static void a_large_snapshot_goes_in_pieces(void **state) {
    enum { SIDE = 96 };
    char rows[SIDE * (SIDE + 1) + 1] = "", *at = rows;
    for (int y = 0; y < SIDE; y++, *at++ = '\n')
        for (int x = 0; x < SIDE; x++)
            *at++ = (char)(x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? '1'
                           : x + y == 2                               ? 'E'
                           : y > 40 && x % 2                          ? 'P'
                                                                      : '0');
    Simulation *sim = sim_new(game_build(*state, rows)->map, LOOPBACK, 1);
    sim->compare_interval = 10;
    sim_add_guests(sim, 1);
    sim_begin_round(sim, TOGETHER);
    sim_run(sim, 500);
    const Member *guest = &sim->members[1];
    assert_true(guest->confirmed_ticks > 10);
    assert_int_equal(guest->wrong_ticks, 0);
    assert_true(guest->down.padded > 20000);
    assert_in_range(guest->down.largest, 15000, 16000);
    sim_free(sim);
}

static void do_mischief(Simulation *sim, Random *random, Match match) {
    Member *guest = &sim->members[1 + random_below(random, sim->count - 1)];
    switch (random_below(random, 8)) {
    case 0: sim_add_guests(sim, sim->count < 5); break;
    case 1: member_disconnect(guest); break;
    case 2: member_cut(guest, true); break;
    case 3: member_connect(guest); break;
    case 4: guest->corrupts = true; break;
    case 5: sim->members[random_below(random, sim->count)].frozen_until_ms = sim->now_ms + 1500; break;
    case 6: sim_begin_round(sim, match); break;
    default: guest->round = 0; // it loads the map again
    }
}

// CUBCAST_SEEDS in the environment makes it a longer search.
static void all_come_back_into_step_whatever_happens(void **state) {
    (void)state;
    const char *wanted = getenv("CUBCAST_SEEDS");
    for (uint32_t seed = 1, seeds = wanted ? (uint32_t)strtoul(wanted, NULL, 10) : 8; seed <= seeds; seed++) {
        Random random = {seed};
        Arena arena = {0};
        const char *text = random_battle_map(&arena, seed);
        Match match = {.mode = seed % 2 ? MODE_TOGETHER : MODE_VERSUS};
        LoadedMap *loaded =
            map_load_text("a.cub", text, strlen(text), &(LoadOptions){.extras.mode = match.mode});
        Conditions conditions = {.round_trip_ms = random_below(&random, 400)};
        conditions.jitter_ms = random_below(&random, 80);
        conditions.loss_percent = random_below(&random, 25);
        conditions.repeat_percent = random_below(&random, 20);
        Simulation *sim = sim_new(&loaded->map, conditions, seed);
        sim->compare_interval = 5;
        sim_add_guests(sim, 2);
        sim_begin_round(sim, match);
        for (int step = 0; step < 12; step++) {
            sim_run(sim, random_below(&random, 1200));
            do_mischief(sim, &random, match);
        }
        sim->conditions.loss_percent = 0;
        sim_run(sim, 2000);
        for (Member *guest = sim->members + 1; guest < sim->members + sim->count; guest++) {
            CloseReason reason = member_status(guest)->close_reason;
            if (reason != CLOSE_NONE) assert_int_equal(reason, CLOSE_SILENT);
            if (reason != CLOSE_NONE || guest->up.is_cut) member_connect(guest);
        }
        sim_run(sim, 4000);
        assert_in_step(sim);
        for (const Member *guest = sim->members + 1; guest < sim->members + sim->count; guest++) {
            assert_in_range(member_status(guest)->resyncs, 0, guest->corruptions);
            assert_in_range(guest->wrong_ticks, 0, guest->corruptions * 30 / sim->compare_interval);
        }
        sim_free(sim);
        map_unload(loaded);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(eight_play_on_a_poor_network_without_a_stall),
        GAME_TEST(a_guest_leads_by_just_enough),
        GAME_TEST(own_input_shows_at_once_and_is_never_taken_back),
        GAME_TEST(a_wrong_guess_is_rolled_back_and_a_right_one_is_not),
        GAME_TEST(a_guest_that_differs_is_brought_back_into_step),
        GAME_TEST(a_hidden_tab_stops_nobody),
        GAME_TEST(a_freeze_drops_nobody),
        GAME_TEST(one_who_falls_silent_stops_walking),
        GAME_TEST(a_lost_host_is_known_within_five_seconds),
        GAME_TEST(one_joins_late_and_comes_back_to_their_place),
        GAME_TEST(everybody_sees_the_last_tick_of_a_round_and_plays_the_next),
        GAME_TEST(a_guest_that_is_ready_first_waits_for_the_round),
        GAME_TEST(a_large_snapshot_goes_in_pieces),
        cmocka_unit_test(all_come_back_into_step_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
