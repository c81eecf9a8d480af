// Best times, ghosts and links that people have stored hold these hashes. The first release computed every
// value here and made the recordings in tests/fixtures/release-1, so none of them may ever be updated.
#include "app/app.h"
#include "base/numbers.h"
#include "files/file.h"
#include "replay/path_playback.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define FIXTURES "tests/fixtures/release-1/"

static const struct {
    const char *path;
    uint64_t hash;
    bool weapon;
} MAPS[] = {
    {"maps/campus-1.cub", 0xa9c558630df68e07u, .weapon = false},
    {"maps/campus-2.cub", 0xe8ffd23bff00f0dbu, .weapon = false},
    {"maps/campus-3.cub", 0x551ebcd543623ecfu, .weapon = false},
    {"maps/campus-4.cub", 0x25dd196baba7b9ccu, .weapon = false},
    {"maps/campus-5.cub", 0x6700f093c2002df7u, .weapon = false},
    {"maps/courtyard.cub", 0x5715b1f2fbac65f1u, .weapon = false},
    {"maps/halls.cub", 0xf8da7f71b126dc39u, .weapon = false},
    {"maps/maze.cub", 0x2eef235432aa3f3bu, .weapon = false},
    {"maps/medina-1.cub", 0x45f44b074dee0021u, .weapon = false},
    {"maps/medina-2.cub", 0x4200337bfb1e4535u, .weapon = false},
    {"maps/medina-3.cub", 0x85b58955c1485f3fu, .weapon = false},
    {"maps/medina-4.cub", 0x08b7b516d8d1872du, .weapon = false},
    {"maps/medina-5.cub", 0xf20a92e29a509fc9u, .weapon = false},
    {FIXTURES "bellows.cub", 0x4623c5bfc9758b57u, .weapon = false},
    {FIXTURES "cage.cub", 0xdc5d270eeb4919fdu, .weapon = false},
    {FIXTURES "enemies.cub", 0xb140ef58c3677483u, .weapon = false},
    {FIXTURES "lantern.cub", 0x799d798c61308dd6u, .weapon = false},
    {FIXTURES "tiles.cub", 0xf66b6381cc0f0806u, .weapon = false},
    {FIXTURES "unarmed.cub", 0xc000a590d8a72a85u, .weapon = false},
    {FIXTURES "unarmed.cub", 0xb7f7361fee03a617u, .weapon = true},
};

static LoadedMap *load(const char *path, bool weapon) {
    LoadedMap *loaded = map_load(path, &(LoadOptions){.names_only = true, .extras.weapon = weapon});
    assert_true(loaded && loaded->playable);
    return loaded;
}

static Recording read_recording(const char *path) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Span bytes;
    Recording recording;
    assert_true(file_read(path, RECORDING_FILE_LIMIT, "a recording", &arena, &bytes, &diagnostics));
    assert_null(recording_decode(&recording, (const uint8_t *)bytes.at, (size_t)bytes.length));
    arena_free(&arena);
    return recording;
}

static void maps_keep_their_hashes(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        LoadedMap *loaded = load(MAPS[i].path, MAPS[i].weapon);
        if (loaded->map.hash != MAPS[i].hash)
            fail_msg("%s has the hash %" PRIx64, MAPS[i].path, loaded->map.hash);
        map_unload(loaded);
    }
}

// Between them they end with doors open, a secret wall moved, items taken, and missiles in the air.
static void recordings_end_with_the_hashes_that_they_store(void **state) {
    (void)state;
    static const struct {
        const char *recording, *map;
        uint64_t hash;
    } RUNS[] = {
        {FIXTURES "tiles.cubrec", FIXTURES "tiles.cub", 0x786e83885051c432u},
        {FIXTURES "enemies-easy.cubrec", FIXTURES "enemies.cub", 0xa4b5c290225650d0u},
        {FIXTURES "enemies-lost.cubrec", FIXTURES "enemies.cub", 0x580503f22a572f97u},
        {FIXTURES "unarmed-with-weapon.cubrec", FIXTURES "unarmed.cub", 0x34498b62ad7f990bu},
    };
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Recording recording = read_recording(RUNS[i].recording);
        LoadedMap *loaded = load(RUNS[i].map, recording.extras.weapon);
        World *world = world_new(&loaded->map, recording.difficulty);
        assert_int_equal(recording.hash, RUNS[i].hash);
        assert_null(replay_obstacle(&recording, &loaded->map));
        assert_true(replay_run(&recording, world));
        world_free(world);
        map_unload(loaded);
        recording_free(&recording);
    }
}

static void watch(App *app, const char *recording, const char *map) {
    OpenOptions open_options = {.screen = SCREEN_PLAYING, .watch = read_recording(recording)};
    open_options_match_recording(&open_options);
    assert_null(app_open(app, map_load(map, &(LoadOptions){0}), &open_options));
}

static void watch_to_the_end(App *app) {
    while (app->screen == SCREEN_PLAYING) app_advance(app, 0.25f, NULL);
}

static int open_app(void **state) {
    static App app;
    app = (App){.settings = settings_default()};
    *state = &app;
    return 0;
}

static int close_app(void **state) {
    app_close(*state);
    return 0;
}

static void a_run_that_todays_rules_reproduce_is_watched_in_full(void **state) {
    App *app = *state;
    watch(app, FIXTURES "enemies-lost.cubrec", FIXTURES "enemies.cub");
    watch_to_the_end(app);
    assert_int_equal(app->screen, SCREEN_LOST);
    assert_int_equal(world_recording_hash(app->run.world), 0x580503f22a572f97u);
    assert_non_null(app_killer(app));
}

// The player stood for seven seconds before a hunter that the first rules left frozen, then ran through a
// door.
static void a_run_that_they_do_not_is_watched_and_raced_along_its_path(void **state) {
    App *app = *state;
    watch(app, FIXTURES "cage.cubrec", FIXTURES "cage.cub");
    World *trial = world_new(&app->loaded->map, DIFFICULTY_NORMAL);
    assert_false(replay_run(&app->open_options.watch, trial));
    assert_true(trial->players[0].health < PLAYER_HEALTH);
    world_free(trial);

    for (int attempt = 0; attempt < 2; attempt++) {
        watch_to_the_end(app);
        const World *world = app->run.world;
        assert_int_equal(app->screen, SCREEN_WON);
        assert_int_equal(world->tick, 660);
        assert_true(cell_equal(cell_of(world->players[0].position), (Cell){47, 35}));
        assert_true(world->medals_taken == 1 && world->doors[0].opening);
        assert_false(run_finish_recording(&app->run));
        assert_true(app_retry(app));
    }

    assert_null(app_open(app, map_load(FIXTURES "cage.cub", &(LoadOptions){0}),
                         &(OpenOptions){.screen = SCREEN_PLAYING}));
    assert_null(app_race(app, read_recording(FIXTURES "cage.cubrec")));
    assert_true(app_race_result(app).rival_won && app_race_result(app).rival_ticks == 660);
    assert_float_equal(replay_ghost(&app->ghost, 540).position.x, 33.5f + 2 * PLAYER_SPEED, 0.07f);
}

// A later change of the rules may leave any stored run with its path alone.
static void the_path_of_every_campaign_run_leads_through_open_ways(void **state) {
    (void)state;
    for (int i = 0; i < 10; i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/replays/%s-%d.cubrec", i < 5 ? "campus" : "medina", i % 5 + 1);
        Recording recording = read_recording(path);
        snprintf(path, sizeof path, "maps/%.20s", recording.map_name);
        LoadedMap *loaded = load(path, false);
        World *world = world_new(&loaded->map, DIFFICULTY_NORMAL);
        path_playback_begin(world);
        while (world->outcome == OUTCOME_PLAYING) {
            path_playback_tick(&recording, world);
            if (terrain_at(&world->terrain, cell_of(world->players[0].position)) & STOPS_BODIES &
                ~(unsigned)TERRAIN_PILLAR)
                fail_msg("%s: inside something at tick %d", path, world->tick);
        }
        assert_true(world->outcome == OUTCOME_WON && world->tick == recording.ticks);
        assert_int_equal(world->medals_taken, world->medal_count);
        world_free(world);
        map_unload(loaded);
        recording_free(&recording);
    }
}

#define APP_TEST(test) cmocka_unit_test_setup_teardown(test, open_app, close_app)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_keep_their_hashes),
        cmocka_unit_test(recordings_end_with_the_hashes_that_they_store),
        APP_TEST(a_run_that_todays_rules_reproduce_is_watched_in_full),
        APP_TEST(a_run_that_they_do_not_is_watched_and_raced_along_its_path),
        cmocka_unit_test(the_path_of_every_campaign_run_leads_through_open_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
