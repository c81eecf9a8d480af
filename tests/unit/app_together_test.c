// Two Apps in one game, with a delay between them.
#include "app/together.h"
#include "replay/replay.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum { HOST, GUEST, DELAY_TICKS = 5, QUEUE_LIMIT = 256 };

typedef struct {
    Packet packet;
    int due;
} Delayed;

typedef struct {
    App app;
    Together together;
    int link;
    Delayed inbox[QUEUE_LIMIT];
    int inbox_count;
} Side;

typedef struct {
    Sandbox *sandbox;
    Side sides[2];
    int now;
} Fixture;

static void post(Fixture *fixture, int from) {
    Side *to = &fixture->sides[!from];
    Net *net = fixture->sides[from].together.net;
    for (Packet packet; net && (packet = net_next_packet(net)).kind != PACKET_NONE;) {
        if (packet.kind == PACKET_CLOSE) continue;
        assert_true(to->inbox_count < QUEUE_LIMIT);
        packet.bytes = memcpy(malloc(packet.size), packet.bytes, packet.size);
        to->inbox[to->inbox_count++] = (Delayed){packet, fixture->now + DELAY_TICKS};
    }
}

static void deliver(Side *side, int now) {
    while (side->inbox_count && side->inbox[0].due <= now) {
        Packet packet = side->inbox[0].packet;
        memmove(side->inbox, side->inbox + 1, sizeof *side->inbox * (size_t)--side->inbox_count);
        if (side->together.net)
            net_receive(side->together.net, side->link, packet.kind == PACKET_RELIABLE, packet.bytes,
                        packet.size);
        free((void *)packet.bytes);
    }
}

static void pass(Fixture *fixture, int ticks) {
    for (int end = fixture->now + ticks; fixture->now < end; fixture->now++) {
        for (int i = HOST; i <= GUEST; i++) {
            Side *side = &fixture->sides[i];
            deliver(side, fixture->now);
            together_advance(&side->together, 1.0001f / TICKS_A_SECOND, NULL);
            app_advance(&side->app, 1.0001f / TICKS_A_SECOND, NULL);
            post(fixture, i);
        }
    }
}

static void begin_round(Fixture *fixture, const char *path, Save entry) {
    Offer offer = {.extras.mode = MODE_TOGETHER, .match.mode = MODE_TOGETHER};
    snprintf(offer.path, sizeof offer.path, "%s", path);
    net_offer(fixture->sides[HOST].together.net, &offer);
    LoadOptions load = fixture->sandbox->options;
    load.extras = offer.extras;
    for (int i = HOST; i <= GUEST; i++) {
        Side *side = &fixture->sides[i];
        OpenOptions options = {
            .screen = SCREEN_PLAYING, .extras = offer.extras, .entry = i == HOST ? entry : (Save){0}};
        assert_null(app_open(&side->app, map_load(path, &load), &options));
        assert_null(together_enter(&side->together));
        pass(fixture, TICKS_A_SECOND);
    }
}

static int set_up(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    if (sandbox_open((void **)&fixture->sandbox)) return -1;
    sandbox_write("game.cubcast", "LEVEL one.cub\nLEVEL two.cub\nCARRY weapons ammo\n"
                                  "DEF X exit\nDEF B item bellows\nDEF c trigger checkpoint\n");
    sandbox_write("one.cub", SIX_KEYS "MAP\n1111111111111\n1E000B0c000X1\n1111111111111\n");
    sandbox_write("two.cub", SIX_KEYS "MAP\n111111\n1E00X1\n111111\n");
    for (int i = HOST; i <= GUEST; i++) {
        Side *side = &fixture->sides[i];
        side->app.settings = settings_default();
        side->together.app = &side->app;
        if (!together_open(&side->together,
                           &(NetSelf){.is_host = i == HOST, .token = {(uint8_t)i}, .release = "1"}))
            return -1;
        side->link = net_connect(side->together.net);
    }
    pass(fixture, TICKS_A_SECOND);
    begin_round(fixture, "one.cub", (Save){0});
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    // One closes the map first, and the other the netcode.
    app_close(&fixture->sides[HOST].app);
    for (Side *side = fixture->sides; side < fixture->sides + 2; side++) {
        together_close(&side->together);
        app_close(&side->app);
        deliver(side, INT32_MAX);
    }
    int failed = sandbox_close((void **)&fixture->sandbox);
    free(fixture);
    return failed;
}

static App *app_of(void **state, int side) {
    return &((Fixture *)*state)->sides[side].app;
}

static float x_of(const App *app, int slot) {
    return app->run.world->players[slot].position.x;
}

static void assert_recording_replays(App *app) {
    size_t size = 0;
    assert_true(run_finish_recording(&app->run));
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    Recording read = {0};
    assert_null(recording_decode(&read, bytes, size));
    World *world = match_playback_world(&read, &app->loaded->map);
    assert_true(match_playback_run(&read, world));
    assert_int_equal(world->outcome, app->run.world->outcome);
    world_free(world);
    recording_free(&read);
    free(bytes);
}

static void a_guest_moves_at_once_and_the_host_sees_it_later(void **state) {
    App *host = app_of(state, HOST), *guest = app_of(state, GUEST);
    float start = x_of(guest, GUEST);
    app_key(guest, "KeyW", true);
    pass(*state, 2);
    assert_true(x_of(guest, GUEST) > start);
    assert_true(x_of(host, GUEST) == start);
    app_key(guest, "KeyW", false);
    pass(*state, TICKS_A_SECOND);
    assert_true(x_of(host, GUEST) == x_of(guest, GUEST));
}

static void a_pause_stops_nobody_and_all_see_the_win(void **state) {
    App *host = app_of(state, HOST), *guest = app_of(state, GUEST);
    app_pause(host);
    assert_true(app_is_moving(host));
    app_key(guest, "KeyW", true);
    pass(*state, 5 * TICKS_A_SECOND);
    for (int i = HOST; i <= GUEST; i++) {
        assert_int_equal(app_of(state, i)->screen, SCREEN_WON);
        assert_true(app_of(state, i)->checkpoint.size > 0);
        assert_recording_replays(app_of(state, i));
    }
    assert_int_equal(world_hash(host->run.world), world_hash(guest->run.world));
}

static void what_a_guest_found_goes_on_to_the_next_level(void **state) {
    App *host = app_of(state, HOST), *guest = app_of(state, GUEST);
    assert_int_equal(app_weapons(host) & ~(1u << WEAPON_NONE), 0);
    app_key(guest, "KeyW", true);
    pass(*state, 5 * TICKS_A_SECOND);
    unsigned found = app_weapons(guest);
    assert_int_not_equal(found & ~(1u << WEAPON_NONE), 0);
    Save loadout = app_loadout(host);
    begin_round(*state, "two.cub", loadout);
    save_free(&loadout);
    assert_int_equal(guest->screen, SCREEN_PLAYING);
    assert_int_equal(app_weapons(guest), found);
}

static void a_round_cannot_be_restarted_by_one_player(void **state) {
    App *guest = app_of(state, GUEST);
    const World *world = guest->run.world;
    assert_true(app_retry(guest) && app_return_to_checkpoint(guest));
    assert_false(app_place(guest, (Vec2){9.5f, 1.5f}, 0));
    assert_ptr_equal(guest->run.world, world);
}

static void a_guest_goes_on_alone_and_can_then_pause(void **state) {
    App *guest = app_of(state, GUEST);
    together_close(&((Fixture *)*state)->sides[GUEST].together);
    pass(*state, 2);
    assert_int_equal(players_present(guest->run.world), 1 << GUEST);
    Ticks tick = guest->run.world->tick;
    app_pause(guest);
    pass(*state, 10);
    assert_int_equal(guest->run.world->tick, tick);
    app_resume(guest);
    app_key(guest, "KeyW", true);
    pass(*state, 4 * TICKS_A_SECOND);
    assert_int_equal(guest->screen, SCREEN_WON);
    assert_recording_replays(guest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_guest_moves_at_once_and_the_host_sees_it_later, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_pause_stops_nobody_and_all_see_the_win, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_a_guest_found_goes_on_to_the_next_level, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_round_cannot_be_restarted_by_one_player, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_guest_goes_on_alone_and_can_then_pause, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
