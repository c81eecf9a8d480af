// The App, played as a host plays it: by keys, a mouse and the passing of time.
#include "app/app.h"
#include "base/numbers.h"
#include "hud/story.h"
#include "replay/replay.h"
#include "unit/support/allocations.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define CORRIDOR SIX_KEYS "1111111111111111\n1E000000000000G1\n1111111111111111\n"
#define LEAKY SIX_KEYS "1111111111111\n1111111110000\n1111111111111\n"

typedef struct {
    Sandbox *sandbox;
    App app;
    Frame frame;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = calloc(1, sizeof *fixture);
    assert_non_null(fixture);
    fixture->app.settings = settings_default();
    *state = fixture;
    return sandbox_open((void **)&fixture->sandbox) || !frame_resize(&fixture->frame, 160, 90);
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    app_close(&fixture->app);
    frame_free(&fixture->frame);
    int failed = sandbox_close((void **)&fixture->sandbox);
    free(fixture);
    return failed;
}

static const char *try_to_open(Fixture *fixture, const char *text, OpenOptions open_options) {
    LoadOptions options = fixture->sandbox->options;
    options.extras = open_options.extras;
    return app_open(&fixture->app, map_load_text("test.cub", text, strlen(text), &options), &open_options);
}

static App *open_on(void **state, const char *text, Screen screen) {
    assert_null(try_to_open(*state, text, (OpenOptions){.screen = screen}));
    return &((Fixture *)*state)->app;
}

static void pass(App *app, float seconds, int frames_a_second) {
    for (long frames = lrintf(seconds * (float)frames_a_second); frames > 0; frames--)
        app_advance(app, 1.0f / (float)frames_a_second, NULL);
}

static void tap(App *app, const char *key) {
    app_key(app, key, true);
    app_key(app, key, false);
}

static Camera camera_of(void **state) {
    const Fixture *fixture = *state;
    return app_view(&fixture->app, &fixture->frame).camera;
}

static Recording copy_of_run(App *app) {
    assert_true(run_finish_recording(&app->run));
    size_t size = 0;
    uint8_t *bytes = recording_encode(&app->run.recording, &size);
    Recording copy = {0};
    assert_null(recording_decode(&copy, bytes, size));
    free(bytes);
    return copy;
}

static void speed_is_the_same_at_any_frame_rate(void **state) {
    Camera cameras[3];
    for (int i = 0; i < 3; i++) {
        int rate = (int[]){30, 60, 240}[i];
        App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
        app_key(app, "KeyW", true);
        pass(app, 2, rate);
        app_key(app, "KeyW", false);
        app_key(app, "ArrowRight", true);
        app_key(app, "PageUp", true);
        pass(app, 0.3f, rate);
        cameras[i] = camera_of(state);
        assert_float_equal(cameras[i].position.x, cameras[0].position.x, 0.07f);
        assert_true(abs(angle_between(cameras[i].angle, cameras[0].angle)) <= KEYBOARD_TURN);
        assert_float_equal(cameras[i].pitch, cameras[0].pitch, 0.001f);
    }
    assert_true(cameras[0].position.x > 7 && cameras[0].angle > ANGLE_QUARTER + 7000 &&
                cameras[0].pitch > 0.2f);
}

static void every_frame_between_two_ticks_moves_on(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    app_key(app, "ArrowRight", true);
    pass(app, 0.05f, 240);
    for (int frame = 0; frame < 12; frame++) {
        Camera before = camera_of(state);
        app_advance(app, 1.0f / 240, NULL);
        Camera after = camera_of(state);
        assert_true(after.position.x > before.position.x);
        assert_in_range(angle_between(before.angle, after.angle), KEYBOARD_TURN / 4 - 2,
                        KEYBOARD_TURN / 4 + 2);
    }
}

static void the_mouse_shows_before_the_next_tick_and_loses_nothing(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_look(app, 170, 0);
    assert_float_equal(angle_degrees(camera_of(state).angle), 260, 0.01f);
    for (int frame = 0; frame < 1000; frame++) {
        app_look(app, 0.004f, 0);
        app_advance(app, 1.0f / 60, NULL);
    }
    assert_float_equal(angle_degrees(app->run.world->players[0].angle), 264, 0.02f);

    app_look(app, 0, -1000);
    assert_float_equal(app->pitch, PITCH_LIMIT, 0);
    app->settings.invert = true;
    app_look(app, 0, -1000);
    assert_float_equal(app->pitch, -PITCH_LIMIT, 0);
}

static void a_tap_between_ticks_counts_and_two_keys_hold_apart(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    tap(app, "KeyF");
    assert_int_equal(input_take_command(&app->input).buttons, BUTTON_FIRE);
    assert_int_equal(input_take_command(&app->input).buttons, 0);
    app_key(app, "KeyW", true);
    tap(app, "ArrowUp");
    input_take_command(&app->input);
    assert_int_equal(input_take_command(&app->input).forward, COMMAND_FULL_SPEED);
}

static void a_pause_stops_time_and_lets_go_of_the_keys(void **state) {
    Fixture *fixture = *state;
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    pass(app, 0.5f, 60);
    tap(app, "KeyP");
    uint64_t hash = world_hash(app->run.world);
    app_draw(app, (HudOptions){.scale = 1, .use_key = "E"}, &fixture->frame, &fixture->frame);
    pass(app, 1, 60);
    assert_false(app_needs_drawing(app));
    assert_int_equal(world_hash(app->run.world), hash);
    tap(app, "KeyP");
    assert_int_equal(app->screen, SCREEN_PLAYING);
    assert_true(input_at_rest(&app->input));
}

static void a_refused_map_leaves_the_game_running(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    pass(app, 1, 60);
    assert_non_null(try_to_open(*state, LEAKY, (OpenOptions){.screen = SCREEN_PLAYING}));
    assert_non_null(try_to_open(*state, "", (OpenOptions){.screen = SCREEN_EDITOR}));
    pass(app, 4, 60);
    assert_int_equal(app->screen, SCREEN_WON);
    assert_true(app_retry(app));
    assert_int_equal(app->screen, SCREEN_PLAYING);
    assert_int_equal(app->run.world->tick, 0);
    app_close(app);
    assert_false(app_needs_drawing(app) || app_key(app, "KeyW", true));
    assert_int_equal(open_on(state, CORRIDOR, SCREEN_PAUSED)->screen, SCREEN_PAUSED);
}

static void the_intro_goes_card_by_card_or_is_skipped(void **state) {
    assert_int_equal(open_on(state, CORRIDOR, SCREEN_INTRO)->screen, SCREEN_PLAYING);
    App *app = open_on(state, "STORY One | two\n" CORRIDOR, SCREEN_INTRO);
    tap(app, "Space");
    pass(app, STORY_CARD_SECONDS - 1, 60);
    assert_int_equal(app->screen, SCREEN_INTRO);
    assert_int_equal(app->run.world->tick, 0);
    tap(app, "Space");
    assert_int_equal(app->screen, SCREEN_PLAYING);
    assert_true(input_at_rest(&app->input));
    app_skip_intro(open_on(state, "STORY One | two\n" CORRIDOR, SCREEN_INTRO));
    assert_int_equal(app->screen, SCREEN_PLAYING);
}

static void any_key_of_the_game_skips_an_intro(void **state) {
    static const char *const keys[] = {"Space", "KeyF", "KeyM", "KeyZ", "Enter", "KeyW"};
    App *app = NULL;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        app = open_on(state, "INTRO wall.xpm\n" CORRIDOR, SCREEN_INTRO);
        assert_false(app_key(app, "Tab", true) || app_key(app, "F5", true) || app_key(app, "KeyZ", false));
        assert_int_equal(app->screen, SCREEN_INTRO);
        assert_true(app_key(app, keys[i], true));
        assert_int_equal(app->screen, SCREEN_PLAYING);
        assert_false(app->whole_map);
    }
    pass(app, 1, 60);
    assert_true(app->run.world->players[0].position.x > 2);
}

static void a_paused_intro_waits_and_goes_on_where_it_was(void **state) {
    App *app = open_on(state, "STORY One | two\nMUSIC medina\n" CORRIDOR, SCREEN_INTRO);
    pass(app, 1, 60);
    app_pause(app);
    pass(app, 60, 4);
    assert_int_equal(app->screen, SCREEN_PAUSED);
    assert_int_equal(app_music(app), MUSIC_MEDINA);
    app_resume(app);
    assert_int_equal(app->screen, SCREEN_INTRO);
    assert_float_equal(app->intro_seconds, 1, 0.001f);

    tap(app, "KeyP");
    assert_int_equal(app->screen, SCREEN_PAUSED);
    app_skip_intro(app);
    tap(app, "KeyP");
    app_skip_intro(app);
    assert_int_equal(app->screen, SCREEN_PAUSED);
    tap(app, "KeyP");
    assert_int_equal(app->screen, SCREEN_PLAYING);
}

static void lose(App *app) {
    for (int i = 0; i < 60 * 60 && app->screen == SCREEN_PLAYING; i++) {
        assert_null(app_loss_reason(app));
        app_advance(app, 1.0f / 60, NULL);
    }
    assert_int_equal(app->screen, SCREEN_LOST);
}

static void expect_killer_in_view(void **state, const App *app, const Enemy *killer) {
    Camera camera = camera_of(state);
    Vec2 toward = vec_sub(killer->position, camera.position);
    assert_ptr_equal(app_killer(app), killer);
    assert_true(abs(angle_between(camera.angle, angle_of(toward))) < 4);
    assert_true(vec_length(toward) > 1 && vec_length(toward) < 7);
    assert_true(world_sees(app->run.world, camera.position, killer->position));
}

// The enemy comes from behind. A second one, walled in, comes first in the list.
static void a_loss_names_the_enemy_and_turns_to_it(void **state) {
    static const struct {
        const char *enemy, *reason;
    } LOSSES[] = {
        {"wanderer", "You were caught by a wanderer."},
        {"patrol catches", "You were caught by a patrol."},
        {"name=Flaviano", "You were caught by Flaviano."},
        {"hunter fights=missile name=\"100%s Bo\"", "You were brought down by 100%s Bo's missile."},
        {"hunter", "You were struck down by a hunter."},
        {"thrower", "You were brought down by a thrower's missile."},
    };
    for (size_t i = 0; i < sizeof LOSSES / sizeof *LOSSES; i++) {
        char text[512];
        snprintf(text, sizeof text,
                 "DEF e enemy %s facing=E\nDEF z enemy boss\n" SIX_KEYS
                 "MAP\n1111111111\n1z1e0000E1\n1111111111\n",
                 LOSSES[i].enemy);
        App *app = open_on(state, text, SCREEN_PLAYING);
        lose(app);
        const World *world = app->run.world;
        uint64_t hash = world_hash(world);
        assert_string_equal(app_loss_reason(app), LOSSES[i].reason);
        assert_int_equal(camera_of(state).angle, ANGLE_QUARTER);
        pass(app, 2, 60);
        expect_killer_in_view(state, app, &world->enemies[1]);
        assert_false(app_is_moving(app));
        assert_int_equal(world_hash(world), hash);
        assert_int_equal(world->players[0].angle, ANGLE_QUARTER);
    }
}

static void the_view_finds_a_thrower_that_has_gone_out_of_sight(void **state) {
    App *app = open_on(state,
                       "DEF t enemy thrower facing=E\n" SIX_KEYS
                       "MAP\n11111111\n1t0000E1\n11111111\n10000001\n11111111\n",
                       SCREEN_PLAYING);
    lose(app);
    app->run.world->enemies[0].position = (Vec2){6.5f, 3.5f};
    app->settings.calm = true;
    expect_killer_in_view(state, app, &app->run.world->enemies[0]);
}

static void a_race_gives_the_rivals_time_and_a_result_is_new_for_a_second(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    pass(app, 1, 60);
    Recording unfinished = copy_of_run(app);
    while (app->screen == SCREEN_PLAYING) app_advance(app, 1.0f / 60, NULL);
    assert_false(app_race_result(app).raced);
    assert_null(app_loss_reason(app));
    pass(app, RESULT_HOLD_SECONDS - 0.1f, 60);
    assert_true(app_result_is_new(app));
    pass(app, 0.2f, 60);
    assert_false(app_result_is_new(app));

    Ticks ticks = app->run.world->tick;
    assert_null(app_race(app, copy_of_run(app)));
    assert_true(app_retry(app));
    pass(app, 1, 60);
    app_key(app, "KeyW", true);
    pass(app, 5, 60);
    RaceResult race = app_race_result(app);
    assert_true(race.raced && race.rival_won && app->run.world->tick > ticks);
    assert_int_equal(race.rival_ticks, ticks);

    assert_null(app_race(app, unfinished));
    assert_true(app_race_result(app).raced && !app_race_result(app).rival_won);
}

static void a_run_can_be_watched_and_raced(void **state) {
    Fixture *fixture = *state;
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    app_look(app, 3, 0);
    pass(app, 5, 144);
    uint64_t hash = world_hash(app->run.world);
    Recording watch = copy_of_run(app), ghost = copy_of_run(app), stranger = copy_of_run(app);

    assert_null(try_to_open(fixture, CORRIDOR, (OpenOptions){.screen = SCREEN_PLAYING, .watch = watch}));
    app_key(app, "KeyS", true);
    pass(app, 5, 30);
    assert_int_equal(app->screen, SCREEN_WON);
    assert_int_equal(world_hash(app->run.world), hash);

    assert_non_null(try_to_open(fixture, SIX_KEYS SMALL_ROOM,
                                (OpenOptions){.screen = SCREEN_PLAYING, .watch = stranger}));
    assert_null(app_race(open_on(state, CORRIDOR, SCREEN_PLAYING), ghost));
    pass(app, 2, 60);
    View view = app_view(app, &fixture->frame);
    assert_true(view.ghost.present && view.ghost.position.x > 7 && view.camera.position.x < 2);
}

static void switching_an_extra_on_keeps_the_run_and_its_recording(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    app_key(app, "KeyF", true);
    pass(app, 1, 60);
    app_pause(app);
    Ticks tick = app->run.world->tick;
    float x = app->run.world->players[0].position.x;

    assert_null(try_to_open(*state, CORRIDOR, (OpenOptions){.extras.weapon = true, .keep_run = true}));
    assert_int_equal(app->screen, SCREEN_PAUSED);
    assert_int_equal(app->run.world->tick, tick);
    assert_float_equal(app->run.world->players[0].position.x, x, 0);
    assert_int_not_equal(app->run.world->players[0].weapon, WEAPON_NONE);
    assert_int_equal(app->run.shots, 0);
    assert_true(run_finish_recording(&app->run));
}

static void a_key_stays_held_while_the_map_is_read_again(void **state) {
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_key(app, "KeyW", true);
    float x = app->run.world->players[0].position.x;
    assert_null(try_to_open(*state, CORRIDOR, (OpenOptions){.keep_run = true}));
    pass(app, 1, 60);
    assert_true(app->run.world->players[0].position.x > x + 1);
}

#define RANGE "DEF h enemy hunter facing=E\n" SIX_KEYS "MAP\n1111111111111\n1E000h00000G1\n1111111111111\n"

static void switch_weapon(void **state, bool on) {
    assert_null(try_to_open(*state, RANGE, (OpenOptions){.extras.weapon = on, .keep_run = true}));
}

// On the map as the recording says to load it.
static void expect_run_replays(void **state, App *app) {
    Fixture *fixture = *state;
    Recording recording = copy_of_run(app);
    LoadOptions options = fixture->sandbox->options;
    options.extras = recording.extras;
    LoadedMap *loaded = map_load_text("test.cub", RANGE, strlen(RANGE), &options);
    World *world = world_new(&loaded->map, DIFFICULTY_NORMAL);
    assert_int_equal(recording.ticks, app->run.world->tick);
    assert_int_equal(app->loaded->map.hash, recording.map_hash);
    assert_null(replay_obstacle(&recording, &loaded->map));
    assert_true(replay_run(&recording, world));
    world_free(world);
    map_unload(loaded);
    recording_free(&recording);
}

static void switching_a_used_weapon_off_holsters_it_and_loses_nothing(void **state) {
    App *app = open_on(state, RANGE, SCREEN_PLAYING);
    uint64_t unarmed = app->loaded->map.hash;
    switch_weapon(state, true);
    app_key(app, "KeyF", true);
    pass(app, 2, 60);
    app_key(app, "KeyW", true);
    pass(app, 1.5f, 60);
    app_pause(app);
    assert_int_equal(app->run.world->enemies[0].health, 0);
    uint64_t hash = world_hash(app->run.world);
    int shots = app->run.shots;

    switch_weapon(state, false);
    assert_int_equal(world_hash(app->run.world), hash);
    assert_true(app_weapons(app) == 0 && app_offers(app).weapon);
    app_resume(app);
    app_key(app, "KeyF", true);
    tap(app, "Digit2");
    pass(app, 1, 60);
    assert_int_equal(app->run.shots, shots);
    assert_int_equal(app->run.world->players[0].weapon, WEAPON_LANTERN);
    expect_run_replays(state, app);

    app_key(app, "KeyF", false);
    switch_weapon(state, true);
    tap(app, "KeyF");
    pass(app, 0.1f, 60);
    assert_int_equal(app->run.shots, shots + 1);
    switch_weapon(state, false);
    switch_weapon(state, false);
    expect_run_replays(state, app);

    assert_true(app_retry(app));
    assert_true(app->loaded->map.hash == unarmed && app->run.world->players[0].weapons == 0);
    expect_run_replays(state, app);
}

static void an_unused_weapon_leaves_no_trace_in_the_run(void **state) {
    assert_null(try_to_open(*state, RANGE, (OpenOptions){.screen = SCREEN_PLAYING, .extras.weapon = true}));
    App *app = &((Fixture *)*state)->app;
    tap(app, "KeyQ");
    pass(app, 1, 60);
    switch_weapon(state, false);
    assert_true(app->run.world->tick >= 60 && !app->run.recording.extras.weapon);
    expect_run_replays(state, app);
}

static void a_run_without_a_recording_or_on_a_changed_map_is_kept_too(void **state) {
    App *app = open_on(state, RANGE, SCREEN_PLAYING);
    assert_true(app_place(app, (Vec2){3.5f, 1.5f}, ANGLE_QUARTER));
    pass(app, 1, 60);
    Ticks tick = app->run.world->tick;
    switch_weapon(state, true);
    assert_true(app->run.world->tick == tick && app_weapons(app));

    uint64_t hash = world_hash(app->run.world);
    assert_non_null(strstr(try_to_open(*state, CORRIDOR, (OpenOptions){.keep_run = true}), "has changed"));
    assert_int_equal(world_hash(app->run.world), hash);
}

static void the_editor_shows_an_unfinished_map_and_then_rests(void **state) {
    OpenOptions open_options = {
        .screen = SCREEN_EDITOR, .placed = true, .position = {1.5f, 1.5f}, .angle = ANGLE_QUARTER};
    assert_null(try_to_open(*state, LEAKY, open_options));
    App *app = &((Fixture *)*state)->app;
    assert_int_equal(cell_of(app->run.world->players[0].position).x, 9);
    assert_false(app_is_moving(app));
    app_key(app, "KeyW", true);
    pass(app, 3, 60);
    app_key(app, "KeyW", false);
    pass(app, 3, 60);
    assert_int_equal(cell_of(app->run.world->players[0].position).x, 12);
    assert_false(app_is_moving(app));
    app_resume(app);
    assert_int_equal(app->screen, SCREEN_EDITOR);
}

static void a_picture_is_in_memory_once_and_comes_back_for_a_new_use(void **state) {
    Fixture *fixture = *state;
    App *app = open_on(state, SIX_KEYS SMALL_ROOM, SCREEN_PLAYING);
    assert_null(app->loaded->map.walls[NORTH].image->pixels);
    open_on(state, "FT wall.xpm\n" CORRIDOR, SCREEN_PLAYING);
    app_draw(app, (HudOptions){.scale = 1, .use_key = "E"}, &fixture->frame, &fixture->frame);
    Color floor = frame_column(&fixture->frame, 80)[89];

    open_on(state, CORRIDOR, SCREEN_EDITOR);
    const Image *wall = app->loaded->map.walls[NORTH].image;
    assert_non_null(wall->pixels);
    assert_int_equal(floor & 0xffffff, wall->pixels[0] & 0xffffff);
}

static void released_textures_come_back_if_the_next_map_is_refused(void **state) {
    Fixture *fixture = *state;
    App *app = open_on(state, CORRIDOR, SCREEN_PLAYING);
    app_draw(app, (HudOptions){.scale = 1, .use_key = "E"}, &fixture->frame, &fixture->frame);
    Color wall = frame_column(&fixture->frame, 0)[45] & 0xffffff;
    frame_fill(&fixture->frame, ~wall);
    app_release_textures(app);
    assert_non_null(try_to_open(fixture, LEAKY, (OpenOptions){.screen = SCREEN_PLAYING}));
    app_restore_textures(app);
    assert_int_equal(app->screen, SCREEN_PLAYING);
    app_draw(app, (HudOptions){.scale = 1, .use_key = "E"}, &fixture->frame, &fixture->frame);
    assert_int_equal(frame_column(&fixture->frame, 0)[45] & 0xffffff, wall);
}

static void a_frame_allocates_nothing(void **state) {
    Fixture *fixture = *state;
    App *app = open_on(state, "WEAPON both\n" SIX_KEYS "11111\n1E001\n10001\n11111\n", SCREEN_PLAYING);
    Audio *audio = audio_new(48000);
    allocations_take_count();
    app_key(app, "KeyW", true);
    app_key(app, "KeyF", true);
    for (int frame = 0; frame < 240; frame++) {
        app_look(app, (float)(frame % 7), 0);
        app_advance(app, 0.25f, audio);
        app_draw(app, (HudOptions){.scale = 1, .use_key = "E"}, &fixture->frame, &fixture->frame);
    }
    assert_int_equal(allocations_take_count(), 0);
    assert_true(app->run.shots > 0);
    audio_free(audio);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(speed_is_the_same_at_any_frame_rate),
        TEST(every_frame_between_two_ticks_moves_on),
        TEST(the_mouse_shows_before_the_next_tick_and_loses_nothing),
        TEST(a_tap_between_ticks_counts_and_two_keys_hold_apart),
        TEST(a_pause_stops_time_and_lets_go_of_the_keys),
        TEST(a_refused_map_leaves_the_game_running),
        TEST(the_intro_goes_card_by_card_or_is_skipped),
        TEST(any_key_of_the_game_skips_an_intro),
        TEST(a_paused_intro_waits_and_goes_on_where_it_was),
        TEST(a_loss_names_the_enemy_and_turns_to_it),
        TEST(the_view_finds_a_thrower_that_has_gone_out_of_sight),
        TEST(a_race_gives_the_rivals_time_and_a_result_is_new_for_a_second),
        TEST(a_run_can_be_watched_and_raced),
        TEST(switching_an_extra_on_keeps_the_run_and_its_recording),
        TEST(a_key_stays_held_while_the_map_is_read_again),
        TEST(switching_a_used_weapon_off_holsters_it_and_loses_nothing),
        TEST(an_unused_weapon_leaves_no_trace_in_the_run),
        TEST(a_run_without_a_recording_or_on_a_changed_map_is_kept_too),
        TEST(the_editor_shows_an_unfinished_map_and_then_rests),
        TEST(a_picture_is_in_memory_once_and_comes_back_for_a_new_use),
        TEST(released_textures_come_back_if_the_next_map_is_refused),
        TEST(a_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
