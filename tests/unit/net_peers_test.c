// Who is let into a game, and what becomes of a peer that misbehaves.
#include "net/messages.h"
#include "net/names.h"
#include "unit/support/game_fixture.h"
#include "unit/support/simulation.h"

#include <string.h>

#define ROOM "11111\n10001\n10N01\n10001\n11111\n"

static Simulation *playing(void **state, int guests) {
    Simulation *sim = sim_new(game_build(*state, ROOM)->map, (Conditions){.round_trip_ms = 10}, 1);
    // One by one, so that each has the slot of its own number.
    for (int i = 0; i < guests; i++) {
        sim_add_guests(sim, 1);
        sim_run(sim, 30);
    }
    sim_begin_round(sim, (Match){.mode = MODE_TOGETHER});
    sim_run(sim, 500);
    return sim;
}

static const NetStatus *after_joining(Simulation *sim, NetSelf self) {
    const Member *guest = sim_add(sim, self);
    sim_run(sim, 600);
    return member_status(guest);
}

static void a_wrong_secret_learns_nothing(void **state) {
    Simulation *sim = playing(state, 0);
    for (int byte = 0; byte < NET_SECRET_SIZE; byte += NET_SECRET_SIZE - 1) {
        NetSelf self = sim_guest(0); // the host's own token is no way in either
        self.secret[byte] ^= 1;
        const NetStatus *status = after_joining(sim, self);
        assert_int_equal(status->close_reason, CLOSE_WRONG_SECRET);
        assert_string_equal(status->offer.path, "");
        assert_int_equal(status->peers[0].state, PEER_NONE);
    }
    assert_int_equal(member_status(sim->members)->peers[1].state, PEER_NONE);
    sim_free(sim);
}

// No release may change these bytes.
static void releases_refuse_each_other_in_bytes_that_never_change(void **state) {
    Simulation *sim = playing(state, 1);
    Net *host = sim->members->net;
    static const uint8_t HELLO[] = "\x01\x04"
                                   "99.0 and whatever that release adds",
                         REFUSAL[] = "\x02\x03"
                                     "1.0";
    int link = net_connect(host);
    net_receive(host, link, true, HELLO, sizeof HELLO);
    Packet packet = net_next_packet(host);
    assert_int_equal(packet.size, sizeof REFUSAL - 1);
    assert_memory_equal(packet.bytes, REFUSAL, packet.size);
    assert_int_equal(net_next_packet(host).kind, PACKET_CLOSE);

    Member *guest = &sim->members[1];
    member_connect(guest);
    assert_memory_equal(net_next_packet(guest->net).bytes,
                        "\x01\x03"
                        "1.0",
                        5);
    static const uint8_t LATER_REFUSAL[] = "\x02\x04"
                                           "99.0 and more";
    net_receive(guest->net, guest->link, true, LATER_REFUSAL, sizeof LATER_REFUSAL);
    assert_int_equal(member_status(guest)->close_reason, CLOSE_OTHER_RELEASE);
    assert_string_equal(member_status(guest)->host_release, "99.0");
    sim_free(sim);
}

static void a_ninth_gets_only_the_slot_of_one_who_is_gone(void **state) {
    Simulation *sim = playing(state, PLAYER_LIMIT - 1);
    assert_int_equal(after_joining(sim, sim_guest(20))->close_reason, CLOSE_FULL);
    member_disconnect(&sim->members[2]);
    net_leave(sim->members[5].net);
    sim_run(sim, 100);
    sim->members->newcomers = 0;
    assert_int_equal(after_joining(sim, sim_guest(21))->slot, 5);
    assert_int_equal(after_joining(sim, sim_guest(22))->slot, 2);
    assert_int_equal(sim->members->newcomers, 1 << 5 | 1 << 2);
    sim_free(sim);
}

static void colours_differ_and_names_are_clean(void **state) {
    Simulation *sim = playing(state, PLAYER_LIMIT - 2);
    net_set_profile(sim->members[1].net, (Profile){.name = " A\nb\xff\t", .color = 0});
    net_set_profile(sim->members[2].net, (Profile){.name = "<b>", .color = 7});
    sim_run(sim, 300);
    const NetStatus *status = after_joining(sim, sim_guest(20));
    unsigned colors = 0;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) colors |= 1u << status->peers[slot].profile.color;
    assert_int_equal(colors, 0xff);
    assert_int_equal(status->peers[1].profile.color, 1);
    assert_int_equal(status->peers[2].profile.color, 7);
    assert_string_equal(status->peers[1].profile.name, "Ab");
    assert_string_equal(sim->members[3].world->profiles[2].name, "<b>");
    assert_string_equal(sim->members->world->profiles[7].name, "Player 8");
    sim_free(sim);
}

static void a_name_keeps_only_whole_printable_characters(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"  Zoë  ", "Zoë"},
        {"a\tb\x7f\x1b", "a b"},
        {"a\xc2\x85\xc0\xaf\xed\xa0\x80z", "az"},
        {"a\xe2\x80\xa8\xe2\x81\xa9z", "az"},
        {"日本語", "日本"},
        {"123456 8", "123456"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char name[8];
        name_clean(name, sizeof name, span_of(CASES[i][0]));
        assert_string_equal(name, CASES[i][1]);
    }
}

static void a_new_secret_keeps_out_only_strangers_and_the_removed(void **state) {
    Simulation *sim = playing(state, 2);
    Member *host = sim->members, *removed = host + 1, *kept = host + 2;
    net_remove(host->net, 1);
    sim_run(sim, 200);
    assert_int_equal(member_status(removed)->close_reason, CLOSE_REMOVED);
    assert_int_equal(member_status(kept)->peers[1].state, PEER_NONE);
    member_connect(removed);
    sim_run(sim, 200);
    assert_int_equal(member_status(removed)->close_reason, CLOSE_REMOVED);

    NetSelf invited = sim_guest(21);
    invited.secret[3] = 99;
    net_set_secret(host->net, invited.secret);
    assert_int_equal(after_joining(sim, sim_guest(20))->close_reason, CLOSE_WRONG_SECRET);
    assert_true(after_joining(sim, invited)->in_round);
    member_disconnect(kept);
    member_connect(kept);
    sim_run(sim, 500);
    assert_true(member_status(kept)->in_round);
    sim_free(sim);
}

static void a_second_tab_takes_the_place_of_the_first(void **state) {
    Simulation *sim = playing(state, 1);
    const NetStatus *second = after_joining(sim, sim_guest(1));
    assert_true(second->in_round);
    assert_int_equal(second->slot, 1);
    assert_int_equal(member_status(&sim->members[1])->close_reason, CLOSE_REPLACED);
    sim_free(sim);
}

static void guests_are_told_when_the_host_leaves(void **state) {
    Simulation *sim = playing(state, 2);
    net_leave(sim->members->net);
    sim_run(sim, 50);
    for (int i = 1; i < 3; i++) assert_int_equal(member_status(&sim->members[i])->close_reason, CLOSE_LEFT);
    sim_free(sim);
}

static void another_map_is_refused(void **state) {
    Simulation *sim = playing(state, 0);
    static const char OTHER[] = "11111\n10101\n10N01\n10001\n11111\n";
    LoadedMap *other = map_load_text("a.cub", OTHER, sizeof OTHER - 1, &(LoadOptions){0});
    sim->map = &other->map;
    assert_int_equal(after_joining(sim, sim_guest(1))->close_reason, CLOSE_OTHER_MAP);
    sim_free(sim);
    map_unload(other);
}

static void links_that_never_greet_are_closed(void **state) {
    Simulation *sim = playing(state, 1);
    Net *host = sim->members->net;
    int first = net_connect(host), last = first;
    for (int link; (link = net_connect(host)) >= 0;) last = link;
    assert_int_equal(last - first, 14);
    for (int second = 0; second < 11; second++) {
        assert_int_equal(net_connect(host), -1);
        net_receive(host, first, false, (const uint8_t[]){MESSAGE_PONG, 0, 0}, 3);
        sim_run(sim, 950);
    }
    for (int i = 0; i < 15; i++) assert_true(net_connect(host) > last);
    assert_true(member_status(&sim->members[1])->in_round);
    sim_free(sim);
}

typedef struct {
    uint8_t bytes[MESSAGE_SIZE_LIMIT + 1];
    size_t size;
    bool unreliable;
    int repeats;
    CloseReason reason;
} Offence;

static const Offence OFFENCES[] = {
    {.size = 0, .reason = CLOSE_MALFORMED},
    {.bytes = {200}, .size = 1, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_PONG, 0}, .size = 2, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_PING}, .size = 12, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_HELLO, 1, 'x'}, .size = 3, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_GOODBYE, CLOSE_LEFT}, .size = 2, .unreliable = true, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_OTHER_RELEASE}, .size = MESSAGE_SIZE_LIMIT + 1, .reason = CLOSE_MALFORMED},
    {.bytes = {MESSAGE_PONG}, .size = 3, .repeats = 5000, .reason = CLOSE_FLOOD},
};

static void offend(Net *net, int link, const Offence *offence) {
    for (int i = 0; i <= offence->repeats; i++)
        net_receive(net, link, !offence->unreliable, offence->bytes, offence->size);
}

static void a_bad_guest_is_dropped_and_nobody_else(void **state) {
    for (const Offence *offence = OFFENCES; offence < OFFENCES + COUNT_OF(OFFENCES); offence++) {
        Simulation *sim = playing(state, 2);
        offend(sim->members->net, sim->members[1].link_on_host, offence);
        sim_run(sim, 300);
        assert_int_equal(member_status(&sim->members[1])->close_reason, offence->reason);
        assert_true(member_status(&sim->members[2])->in_round);
        assert_int_equal(sim->members[2].last_input.present, 1 | 1 << 2);
        sim_free(sim);
    }
}

static void a_bad_host_is_left(void **state) {
    for (int i = 0; i < COUNT_OF(OFFENCES); i++) {
        Offence offence = OFFENCES[i];
        if (offence.reason == CLOSE_FLOOD) {
            offence.bytes[0] = MESSAGE_PING;
            offence.size = 3 + PLAYER_LIMIT;
        }
        Simulation *sim = playing(state, 1);
        offend(sim->members[1].net, sim->members[1].link, &offence);
        assert_int_equal(member_status(&sim->members[1])->close_reason, offence.reason);
        sim_free(sim);
    }
}

static void an_offer_cannot_climb_out_of_its_folder(void **state) {
    static const struct {
        const char *path;
        bool is_taken;
    } CASES[] = {{"a..b/..c.cub", true}, {"../a.cub", false}, {"a/../../b.cub", false}, {"\xff.cub", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Simulation *sim = playing(state, 1);
        Offer offer = {0};
        memcpy(offer.path, CASES[i].path, strlen(CASES[i].path) + 1);
        net_offer(sim->members->net, &offer);
        sim_run(sim, 50);
        assert_string_equal(member_status(&sim->members[1])->offer.path,
                            CASES[i].is_taken ? offer.path : "a.cub");
        sim_free(sim);
    }
}

static void one_guest_cannot_make_the_host_flood(void **state) {
    Simulation *sim = playing(state, 2);
    Member *host = sim->members, *pest = host + 1, *other = host + 2;
    int64_t to_pest = pest->down.messages, to_other = other->down.messages;
    for (int i = 0; i < 200; i++) {
        net_set_profile(pest->net, (Profile){.name = {(char)('a' + i % 26)}});
        net_receive(host->net, pest->link_on_host, true, (const uint8_t[]){MESSAGE_RESYNC}, 1);
        sim_run(sim, 10);
    }
    assert_in_range(other->down.messages - to_other, 60, 100);
    assert_in_range(pest->down.messages - to_pest, 60, 110);
    sim_free(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_wrong_secret_learns_nothing),
        GAME_TEST(releases_refuse_each_other_in_bytes_that_never_change),
        GAME_TEST(a_ninth_gets_only_the_slot_of_one_who_is_gone),
        GAME_TEST(colours_differ_and_names_are_clean),
        cmocka_unit_test(a_name_keeps_only_whole_printable_characters),
        GAME_TEST(a_new_secret_keeps_out_only_strangers_and_the_removed),
        GAME_TEST(a_second_tab_takes_the_place_of_the_first),
        GAME_TEST(guests_are_told_when_the_host_leaves),
        GAME_TEST(another_map_is_refused),
        GAME_TEST(links_that_never_greet_are_closed),
        GAME_TEST(a_bad_guest_is_dropped_and_nobody_else),
        GAME_TEST(a_bad_host_is_left),
        GAME_TEST(an_offer_cannot_climb_out_of_its_folder),
        GAME_TEST(one_guest_cannot_make_the_host_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
