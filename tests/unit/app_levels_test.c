// A game of several levels, played through the App: what is carried, checkpoints, and the ending.
#include "app/app.h"
#include "hud/story.h"
#include "replay/replay.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define LEVEL(row) SIX_KEYS "MAP\n111111111\n" row "\n111111111\n"

static const char GAME[] = "LEVEL one.cub\nLEVEL attic.cub secret\nLEVEL two.cub story=\"Below\"\n"
                           "ENDING The end | Home\nCREDITS By us\nCARRY health weapons ammo\n"
                           "DEF X exit\nDEF Y exit next=attic.cub\nDEF B item bellows\n"
                           "DEF c trigger checkpoint\nDEF v floor hurts=30\nDEF V floor hurts=100\n";

typedef struct {
    Sandbox *sandbox;
    App app;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->app.settings = settings_default();
    if (sandbox_open((void **)&fixture->sandbox)) return -1;
    sandbox_write("game.cubcast", GAME);
    sandbox_write("one.cub", LEVEL("1Y0EBv0X1"));
    sandbox_write("attic.cub", LEVEL("1E0X00001"));
    sandbox_write("two.cub", LEVEL("1X0EGc0V1"));
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    app_close(&fixture->app);
    int failed = sandbox_close((void **)&fixture->sandbox);
    free(fixture);
    return failed;
}

static App *open_level(void **state, const char *path, OpenOptions options) {
    Fixture *fixture = *state;
    if (!options.screen) options.screen = SCREEN_PLAYING;
    assert_null(app_open(&fixture->app, map_load(path, &fixture->sandbox->options), &options));
    return &fixture->app;
}

static void walk_until(App *app, const char *key, Screen screen) {
    app_key(app, key, true);
    for (int i = 0; i < 20 && app->screen == SCREEN_PLAYING; i++) app_advance(app, 0.25f, NULL);
    assert_int_equal(app->screen, screen);
}

static App *reach_second_level(void **state) {
    App *app = open_level(state, "one.cub", (OpenOptions){0});
    walk_until(app, "KeyW", SCREEN_WON);
    assert_string_equal(app_next_file(app), "two.cub");
    assert_false(app_ending_is_due(app));
    Save loadout = app_loadout(app);
    open_level(state, "two.cub", (OpenOptions){.screen = SCREEN_INTRO, .entry = loadout});
    save_free(&loadout);
    assert_int_equal(app->screen, SCREEN_INTRO);
    app_skip_intro(app);
    return app;
}

static void expect_carried(const App *app) {
    assert_int_equal(app->run.world->players[0].health, 70);
    assert_int_equal(app->run.world->players[0].weapon, WEAPON_BELLOWS);
}

static void a_retry_gives_what_the_level_was_entered_with(void **state) {
    App *app = reach_second_level(state);
    expect_carried(app);
    assert_non_null(app->loaded->map.weapon_defs[WEAPON_BELLOWS].pictures[WEAPON_HELD].image);
    walk_until(app, "KeyW", SCREEN_LOST);
    assert_true(app_retry(app));
    expect_carried(app);
    assert_true(app->run.world->medals_taken == 0 && app->checkpoint.size == 0 && !app->run.from_checkpoint);
}

static void an_exit_may_name_a_secret_level(void **state) {
    App *app = open_level(state, "one.cub", (OpenOptions){0});
    walk_until(app, "KeyS", SCREEN_WON);
    assert_string_equal(app_next_file(app), "attic.cub");
}

static void a_run_from_a_checkpoint_is_recorded_and_can_be_watched(void **state) {
    App *app = reach_second_level(state);
    walk_until(app, "KeyW", SCREEN_LOST);
    assert_true(app_return_to_checkpoint(app));
    expect_carried(app);
    assert_true(app->run.from_checkpoint && app->run.world->medals_taken == 1);
    assert_true(world_time(app->run.world) > 0);
    walk_until(app, "KeyS", SCREEN_WON);
    assert_true(run_finish_recording(&app->run));
    uint64_t hash = world_hash(app->run.world);
    size_t size;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    assert_int_equal(bytes[6], 2);

    OpenOptions options = {0};
    assert_null(recording_decode(&options.watch, bytes, size));
    free(bytes);
    open_options_match_recording(&options);
    open_level(state, "two.cub", options);
    for (int viewing = 0; viewing < 2; viewing++) {
        walk_until(app, "KeyW", SCREEN_WON);
        assert_true(world_hash(app->run.world) == hash && !app_ending_is_due(app));
        assert_true(app_retry(app));
    }
}

static void the_checkpoint_of_a_changed_level_gives_way_to_its_start(void **state) {
    App *app = reach_second_level(state);
    walk_until(app, "KeyW", SCREEN_LOST);
    sandbox_write("two.cub", "NAME Repainted\n" LEVEL("1X0EGc0V1"));
    open_level(state, "two.cub",
               (OpenOptions){
                   .screen = SCREEN_INTRO, .entry = app->open_options.entry, .checkpoint = app->checkpoint});
    assert_true(app->run.from_checkpoint && app->screen == SCREEN_PLAYING);
    sandbox_write("two.cub", LEVEL("1X0EGcV01"));
    open_level(state, "two.cub",
               (OpenOptions){.entry = app->open_options.entry, .checkpoint = app->checkpoint});
    assert_true(!app->run.from_checkpoint && app->checkpoint.size == 0);
    expect_carried(app);
}

static void the_ending_and_the_credits_follow_the_last_level(void **state) {
    App *app = open_level(state, "two.cub", (OpenOptions){0});
    assert_true(app_place(app, (Vec2){4.5f, 1.5f}, angle_from_compass(WEST)));
    walk_until(app, "KeyW", SCREEN_WON);
    app_show_ending(app);
    static const char *const CARDS[] = {"The end", "Home", "By us"};
    for (int i = 0; i < COUNT_OF(CARDS); i++) {
        assert_int_equal(app->screen, SCREEN_INTRO);
        Card card = story_card_at(app_intro(app).story, app->intro_seconds);
        assert_true(span_is(card.text, CARDS[i]) && card.is_title == (i == 0));
        app_act(app, DEVICE_MOUSE, ACTION_USE, true);
    }
    assert_true(app->screen == SCREEN_WON && app->has_ended && !app_ending_is_due(app));
    assert_true(app_retry(app) && app->screen == SCREEN_PLAYING && !app->has_ended);
}

static void a_level_may_have_an_ending_of_its_own(void **state) {
    sandbox_write("two.cub", "ENDING Elsewhere\n" LEVEL("1E0X00001"));
    App *app = open_level(state, "two.cub", (OpenOptions){0});
    walk_until(app, "KeyW", SCREEN_WON);
    app_show_ending(app);
    assert_string_equal(app_intro(app).story, "Elsewhere\n|By us");
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_retry_gives_what_the_level_was_entered_with),
        TEST(an_exit_may_name_a_secret_level),
        TEST(a_level_may_have_an_ending_of_its_own),
        TEST(a_run_from_a_checkpoint_is_recorded_and_can_be_watched),
        TEST(the_checkpoint_of_a_changed_level_gives_way_to_its_start),
        TEST(the_ending_and_the_credits_follow_the_last_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
