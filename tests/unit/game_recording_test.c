#include "replay/replay.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_input.h"

#include <stdlib.h>
#include <string.h>

static const char YARD[] = "1111111111\n"
                           "1L00010001\n"
                           "10N00D0>01\n"
                           "1000010001\n"
                           "1111111111\n";

static Recording record(GameFixture *game, Ticks ticks, Vec2 *positions) {
    World *world = game_build(game, YARD);
    Recording recording = {0};
    RandomInput input = {.random = {3}};
    assert_true(replay_begin(&recording, world, "some/folder/yard.cub", (Extras){.weapon = true}));
    for (int i = 0; i < ticks; i++) {
        if (positions) positions[i] = world->players[0].position;
        replay_tick(&recording, world, random_input_next(&input));
    }
    assert_true(replay_finish(&recording, world));
    return recording;
}

static Recording through_bytes(Recording *recording, size_t *size) {
    uint8_t *bytes = recording_encode(recording, size);
    Recording copy;
    assert_null(recording_decode(&copy, bytes, *size));
    assert_int_equal(copy.ticks, recording->ticks);
    free(bytes);
    recording_free(recording);
    return copy;
}

static void a_run_replays_to_the_same_state(void **state) {
    GameFixture *game = *state;
    game->difficulty = DIFFICULTY_EASY;
    const Ticks lengths[] = {0, 1, WAYPOINT_TICKS, 3001};
    for (size_t i = 0, size; i < sizeof lengths / sizeof *lengths; i++) {
        Recording played = record(game, lengths[i], NULL), copy = through_bytes(&played, &size);
        assert_string_equal(copy.map_name, "yard.cub");
        assert_true(copy.difficulty == DIFFICULTY_EASY && copy.extras.weapon && !copy.extras.sky);
        assert_null(replay_obstacle(&copy, game_build(game, YARD)->map));
        assert_true(replay_run(&copy, game->world));
        recording_free(&copy);
    }
}

static void other_commands_rules_or_maps_are_told_apart(void **state) {
    GameFixture *game = *state;
    Recording recording = record(game, 300, NULL);
    recording.commands[100].turn++;
    assert_false(replay_run(&recording, game_build(game, YARD)));
    assert_non_null(strstr(replay_obstacle(&recording, game_build(game, "111\n1N1\n111\n")->map), "map"));
    assert_false(replay_has_other_rules(&recording));
    recording.rules--;
    assert_true(replay_has_other_rules(&recording));
    recording_free(&recording);
}

static void a_ghost_follows_the_path_without_the_rules(void **state) {
    GameFixture *game = *state;
    enum { TICKS = 605 };
    Vec2 positions[TICKS];
    size_t size;
    Recording played = record(game, TICKS, positions), copy = through_bytes(&played, &size);
    for (int tick = 0; tick < copy.ticks; tick++) {
        GhostPlace ghost = replay_ghost(&copy, (float)tick);
        assert_false(ghost.finished);
        assert_true(vec_length(vec_sub(ghost.position, positions[tick])) <
                    (tick % WAYPOINT_TICKS ? 0.45f : 0.05f));
    }
    GhostPlace end = replay_ghost(&copy, 1e9f);
    assert_true(end.finished && end.angle == game->world->players[0].angle);
    recording_free(&copy);
}

static void every_cut_or_changed_byte_is_refused(void **state) {
    GameFixture *game = *state;
    size_t size;
    Recording recording = record(game, 200, NULL), copy;
    uint8_t *bytes = recording_encode(&recording, &size);
    for (size_t i = 0; i < size; i++) {
        assert_non_null(recording_decode(&copy, bytes, i));
        bytes[i] ^= 16;
        assert_non_null(recording_decode(&copy, bytes, size));
        assert_null(copy.commands);
        bytes[i] ^= 16;
    }
    bytes[strlen("CUBREC")] = RECORDING_VERSION + 1;
    assert_non_null(strstr(recording_decode(&copy, bytes, size), "newer version"));
    free(bytes);
    recording_free(&recording);
}

static void a_map_name_cannot_lead_to_another_folder(void **state) {
    GameFixture *game = *state;
    size_t size;
    Recording recording = record(game, 1, NULL), copy;
    snprintf(recording.map_name, sizeof recording.map_name, "../yard.cub");
    uint8_t *bytes = recording_encode(&recording, &size);
    assert_non_null(recording_decode(&copy, bytes, size));
    free(bytes);
    recording_free(&recording);
}

static void a_recording_grows_seldom_and_stops_at_its_limit(void **state) {
    GameFixture *game = *state;
    Recording recording = record(game, 0, NULL);
    int growths = 0;
    for (int capacity = recording.capacity; recording_add(&recording, RUN, (Vec2){2, 2});
         capacity = recording.capacity)
        growths += recording.capacity != capacity;
    assert_true(recording.ticks == RECORDING_TICK_LIMIT && growths <= 5);
    size_t size;
    Recording copy = through_bytes(&recording, &size);
    assert_true(size < 3 * RECORDING_TICK_LIMIT / WAYPOINT_TICKS);
    recording_free(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_run_replays_to_the_same_state),
        GAME_TEST(other_commands_rules_or_maps_are_told_apart),
        GAME_TEST(a_ghost_follows_the_path_without_the_rules),
        GAME_TEST(every_cut_or_changed_byte_is_refused),
        GAME_TEST(a_map_name_cannot_lead_to_another_folder),
        GAME_TEST(a_recording_grows_seldom_and_stops_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
