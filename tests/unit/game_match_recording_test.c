// Recordings of games of several: made as a peer makes them, read back, replayed and watched.
#include "app/app.h"
#include "base/numbers.h"
#include "files/file.h"
#include "replay/replay.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_input.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "tests/fixtures/together/"

static const Match FRIENDS = {.mode = MODE_TOGETHER},
                   RIVALS = {MODE_VERSUS, .time_limit = 20 * TICKS_A_SECOND};

// One peer, whose shown world is also the confirmed one.
typedef struct {
    LoadedMap *loaded;
    Run run;
    RandomParty party;
    App app;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->app.settings = settings_default();
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    app_close(&fixture->app);
    run_end(&fixture->run);
    map_unload(fixture->loaded);
    free(fixture);
    return 0;
}

static LoadedMap *load_yard(Extras extras) {
    LoadedMap *loaded = map_load(FOLDER "yard.cub", &(LoadOptions){.extras = extras});
    assert_true(loaded->playable);
    return loaded;
}

// Nothing is recorded yet. The viewer has the second slot, and never leaves.
static World *begin(Fixture *fixture, Match match, uint32_t seed) {
    run_end(&fixture->run);
    map_unload(fixture->loaded);
    RunSetup setup = {"maps/yard.cub", DIFFICULTY_HARD, .extras.mode = match.mode};
    fixture->loaded = load_yard(setup.extras);
    assert_null(run_begin_match(&fixture->run, &fixture->loaded->map, setup, match));
    fixture->party = random_party(seed);
    World *world = fixture->run.world;
    world->viewer = 1;
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
        snprintf(world->profiles[slot].name, PLAYER_NAME_SIZE, "Player %d", slot + 1);
        world->profiles[slot].color = slot;
    }
    return world;
}

static void play(Fixture *fixture, Ticks ticks) {
    for (; ticks > 0; ticks--) {
        TickInput input = *random_party_next(&fixture->party);
        input.present |= 2;
        world_tick_all(fixture->run.world, &input);
        run_record_tick(&fixture->run, fixture->run.world, &input);
    }
}

static Recording read_back(Run *run) {
    assert_true(run_finish_recording(run));
    size_t size = 0;
    uint8_t *bytes = recording_encode(&run->recording, &size);
    Recording copy;
    assert_null(recording_decode(&copy, bytes, size));
    free(bytes);
    return copy;
}

static void expect_replay_to_end_as(Run *run, const World *end) {
    Recording copy = read_back(run);
    World *world = match_playback_world(&copy, end->map);
    assert_true(match_playback_run(&copy, world));
    assert_int_equal(world_hash(world), world_hash(end));
    assert_int_equal(copy.log->time, end->tick);
    assert_int_equal(copy.outcome, end->outcome);
    if (copy.ticks > 0) assert_string_equal(world->profiles[1].name, end->profiles[1].name);
    world_free(world);
    recording_free(&copy);
}

static void it_replays_from_any_start_to_any_moment(void **state) {
    Fixture *fixture = *state;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Random random = {seed};
        World *world = begin(fixture, seed % 2 ? RIVALS : FRIENDS, seed);
        assert_false(run_finish_recording(&fixture->run));
        play(fixture, seed % 3 ? random_below(&random, 300) : 0);
        run_record_start(&fixture->run, world);
        for (int part = 0; part < 6; part++) {
            expect_replay_to_end_as(&fixture->run, world);
            if (world->outcome == OUTCOME_PLAYING) world->profiles[1].name[0]++;
            play(fixture, part == 0 ? SEGMENT_TICK_LIMIT : 1 + random_below(&random, 500));
        }
    }
}

static void it_goes_on_through_a_resync(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, RIVALS, 1);
    run_record_start(&fixture->run, world);
    play(fixture, 100);
    world->players[0].score = 7;
    world->tick += 30;
    run_record_start(&fixture->run, world);
    expect_replay_to_end_as(&fixture->run, world);
    play(fixture, 100);
    expect_replay_to_end_as(&fixture->run, world);
    assert_int_equal(fixture->run.recording.ticks, 200);
}

static void only_a_game_that_is_under_way_needs_a_snapshot(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, FRIENDS, 1);
    run_record_start(&fixture->run, world);
    assert_int_equal(fixture->run.recording.log->size, 0);
    world = begin(fixture, FRIENDS, 1);
    world->entrant.health = 40;
    run_record_start(&fixture->run, world);
    play(fixture, 10);
    expect_replay_to_end_as(&fixture->run, world);
}

// Hands on mice: every turn differs from the last, and keys change about twice a second.
static TickInput restless_input(Random *random, TickInput input) {
    input.present = UINT8_MAX;
    for (Command *command = input.commands; command < input.commands + PLAYER_LIMIT; command++) {
        command->turn = (int16_t)(random_below(random, 1000) - 500);
        if (random_below(random, 30) > 0) continue;
        command->forward = (int8_t)((random_below(random, 3) - 1) * COMMAND_FULL_SPEED);
        command->right = (int8_t)((random_below(random, 3) - 1) * COMMAND_FULL_SPEED);
        command->buttons = (uint8_t)random_below(random, 4);
    }
    return input;
}

static void eight_restless_players_take_under_3_mb_an_hour(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, (Match){.mode = MODE_VERSUS}, 1);
    run_record_start(&fixture->run, world);
    Random random = {1};
    TickInput input = {0};
    for (int tick = 0; tick < SECONDS(60); tick++) {
        input = restless_input(&random, input);
        world_tick_all(world, &input);
        run_record_tick(&fixture->run, world, &input);
    }
    size_t size = 0;
    free(recording_encode(&fixture->run.recording, &size));
    print_message("%zu bytes a minute\n", size);
    assert_in_range(60 * size, 2000000, 3000000);
}

static void at_its_size_limit_it_keeps_the_game_up_to_there(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, (Match){.mode = MODE_VERSUS}, 1),
          *last = world_new_match(world->map, 0, world->match);
    run_record_start(&fixture->run, world);
    // A profile that is replaced at once is the quickest way to fill it.
    MatchLog *log = fixture->run.recording.log;
    log->bytes = realloc(log->bytes, log->capacity = RECORDING_FILE_LIMIT);
    Writer filler = {log->bytes, 0};
    while (filler.size < RECORDING_FILE_LIMIT - SEGMENT_SIZE_LIMIT - 2000)
        put_entry(&filler, &(LogEntry){ENTRY_PROFILE,
                                       .profile.name = "A name that takes up much of the room for one"});
    log->size = filler.size;
    while (!log->has_stopped) {
        assert_true(world->tick < SECONDS(120));
        world_copy(last, world);
        play(fixture, 1);
    }
    play(fixture, 10);
    run_record_start(&fixture->run, world);
    assert_true(last->tick > SEGMENT_TICK_LIMIT);
    last->profiles[1] = world->profiles[1];
    expect_replay_to_end_as(&fixture->run, last);
    world_free(last);
}

static App *watch(Fixture *fixture, Recording recording) {
    OpenOptions options = {.screen = SCREEN_PLAYING, .watch = recording};
    open_options_match_recording(&options);
    assert_null(app_open(&fixture->app, load_yard(options.extras), &options));
    return &fixture->app;
}

static void watch_to_the_end(App *app) {
    while (app->screen == SCREEN_PLAYING) app_advance(app, 0.25f, NULL);
}

static void it_is_watched_from_the_recorders_view(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, RIVALS, 2);
    play(fixture, 200);
    run_record_start(&fixture->run, world);
    play(fixture, SECONDS(30));
    App *app = watch(fixture, read_back(&fixture->run));
    assert_true(app_is_watching(app));
    assert_int_equal(app->run.world->viewer, 1);
    assert_string_equal(app->run.world->profiles[1].name, "Player 2");

    app_advance(app, 0.25f, NULL);
    Extras extras = app->open_options.extras;
    assert_non_null(app_open(app, load_yard((Extras){0}), &(OpenOptions){.keep_run = true}));
    extras.music = true;
    assert_null(app_open(app, load_yard(extras), &(OpenOptions){.extras = extras, .keep_run = true}));
    for (int time = 0; time < 2; time++) {
        watch_to_the_end(app);
        assert_int_equal(app->screen, SCREEN_WON);
        assert_int_equal(world_hash(app->run.world), world_hash(world));
        assert_string_equal(app->run.world->profiles[1].name, "Player 2");
        assert_false(run_finish_recording(&app->run));
        assert_true(app_retry(app));
    }
}

static void it_is_never_a_ghost(void **state) {
    Fixture *fixture = *state;
    run_record_start(&fixture->run, begin(fixture, FRIENDS, 1));
    play(fixture, 10);
    App *app = &fixture->app;
    assert_null(app_open(app, load_yard((Extras){0}), &(OpenOptions){.screen = SCREEN_PLAYING}));
    assert_string_equal(app_race(app, read_back(&fixture->run)),
                        "A game together can be watched, but not raced.");
}

// The snapshot that it begins from is of other fields, and the rules end elsewhere.
static Recording outgrown(Run *run) {
    Recording recording = read_back(run);
    recording.rules--;
    recording.hash++;
    if (recording.log->bytes[0] == ENTRY_SNAPSHOT) memset(recording.log->bytes + 20, 0, 20);
    return recording;
}

static void one_that_the_rules_have_outgrown_follows_everybodys_path(void **state) {
    Fixture *fixture = *state;
    enum { TICKS = 1500 };
    static Player truth[TICKS + 1][PLAYER_LIMIT];
    for (uint32_t seed = 0; seed < 4; seed++) {
        World *world = begin(fixture, seed % 2 ? RIVALS : FRIENDS, seed);
        play(fixture, seed < 2 ? 0 : 100);
        run_record_start(&fixture->run, world);
        while (world->tick < TICKS && world->outcome == OUTCOME_PLAYING) {
            play(fixture, 1);
            memcpy(truth[world->tick], world->players, sizeof world->players);
        }
        App *app = watch(fixture, outgrown(&fixture->run));
        assert_true(app->run.follows_path);
        const World *shown = app->run.world;
        int seen = 0, near = 0;
        for (Command own; run_watch_tick(&app->run, &app->open_options.watch, &own);)
            for (int slot = 0; slot < PLAYER_LIMIT; slot++) {
                const Player *player = &shown->players[slot], *real = &truth[shown->tick][slot];
                assert_int_equal(player->present, real->present);
                seen += real->present;
                near += real->present && vec_length(vec_sub(player->position, real->position)) < 0.4f &&
                        player->angle == real->angle;
            }
        assert_in_range(near, seen * 95 / 100, seen);
        assert_int_equal(shown->tick, world->tick);
        assert_int_equal(shown->clock, world->clock);
        assert_int_equal(shown->outcome, world->outcome);
        if (world_is_versus(world)) assert_int_equal(shown->winner, world->winner);
        assert_int_equal(shown->players[1].score, world->players[1].score);
        assert_int_equal(shown->players[1].health, world->players[1].health);
    }
}

static void a_damaged_snapshot_is_refused_under_todays_rules(void **state) {
    Fixture *fixture = *state;
    World *world = begin(fixture, FRIENDS, 1);
    play(fixture, 10);
    run_record_start(&fixture->run, world);
    OpenOptions options = {.watch = outgrown(&fixture->run)};
    options.watch.rules = RULES_VERSION;
    open_options_match_recording(&options);
    assert_string_equal(app_open(&fixture->app, load_yard(options.extras), &options),
                        "this snapshot is damaged: its contents do not add up");
}

static void expect_stored(Fixture *fixture, const char *path, Mode mode, Ticks time, int winner) {
    Arena arena = {0};
    Span bytes;
    assert_true(file_read(path, RECORDING_FILE_LIMIT, "a recording", &arena, &bytes, &(Diagnostics){0}));
    Recording recording;
    assert_null(recording_decode(&recording, (const uint8_t *)bytes.at, (size_t)bytes.length));
    arena_free(&arena);
    App *app = watch(fixture, recording);
    watch_to_the_end(app);
    const World *world = app->run.world;
    assert_int_equal(app->screen, SCREEN_WON);
    assert_int_equal(world->match.mode, mode);
    assert_int_equal(world->tick, time);
    assert_string_equal(world->profiles[world->viewer].name, "Player 2");
    if (mode == MODE_VERSUS) assert_int_equal(world->winner, winner);
}

// This holds whatever becomes of the rules.
static void the_first_stored_ones_are_watched_to_their_ends(void **state) {
    expect_stored(*state, FOLDER "friends.cubrec", MODE_TOGETHER, 1191, NO_PLAYER);
    expect_stored(*state, FOLDER "rivals.cubrec", MODE_VERSUS, 1380, 1);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(it_replays_from_any_start_to_any_moment),
        TEST(it_goes_on_through_a_resync),
        TEST(only_a_game_that_is_under_way_needs_a_snapshot),
        TEST(eight_restless_players_take_under_3_mb_an_hour),
        TEST(at_its_size_limit_it_keeps_the_game_up_to_there),
        TEST(it_is_watched_from_the_recorders_view),
        TEST(it_is_never_a_ghost),
        TEST(one_that_the_rules_have_outgrown_follows_everybodys_path),
        TEST(a_damaged_snapshot_is_refused_under_todays_rules),
        TEST(the_first_stored_ones_are_watched_to_their_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
