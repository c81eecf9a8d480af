// Seeded properties of games of several, on every built-in level and on generated maps.
#include "files/file.h"
#include "replay/replay.h"
#include "unit/support/game_fixture.h"
#include "unit/support/random_heights.h"
#include "unit/support/random_match.h"

#include <glob.h>

enum { SEEDS = 16, TICKS = 500, LONG_TICKS = 1200 };

static LoadedMap *load_level(const char *path, Mode mode) {
    LoadedMap *loaded = map_load(path, &(LoadOptions){.names_only = true, .extras.mode = mode});
    assert_true(loaded && loaded->playable);
    return loaded;
}

static void every_level_bears_eight_who_come_and_go(void **state) {
    (void)state;
    glob_t levels;
    assert_int_equal(glob("maps/*.cub", 0, NULL, &levels), 0);
    for (Mode mode = MODE_TOGETHER; mode <= MODE_VERSUS; mode++) {
        int counts[EVENT_KINDS] = {0};
        for (uint32_t i = 0; i < levels.gl_pathc; i++) {
            LoadedMap *loaded = load_level(levels.gl_pathv[i], mode);
            const char *fault = random_match(&loaded->map, mode, i, TICKS, counts);
            if (fault) fail_msg("%s, mode %d: %s", levels.gl_pathv[i], mode, fault);
            map_unload(loaded);
        }
        assert_true(counts[EVENT_PLAYER_LEAVES] > 50 && counts[EVENT_PLAYER_DOWN] > 5);
    }
    globfree(&levels);
}

static void so_do_maps_that_are_wired_and_peopled_at_random(void **state) {
    GameFixture *game = *state;
    int counts[EVENT_KINDS] = {0};
    for (uint32_t seed = 0; seed < 2 * SEEDS; seed++) {
        Arena arena = {0};
        game->match.mode = seed % 3 ? MODE_TOGETHER : MODE_VERSUS;
        const World *world =
            game_load(game, (seed < SEEDS ? random_wired_map : random_battle_map)(&arena, seed));
        arena_free(&arena);
        const char *fault = random_match(world->map, game->match.mode, seed, LONG_TICKS, counts);
        if (fault) fail_msg("seed %u: %s", seed, fault);
    }
    assert_true(counts[EVENT_PLAYER_JOINS] > 10 && counts[EVENT_PLAYER_RISES] > 10 &&
                counts[EVENT_TELEPORT] > 5);
}

// So no rule is written for the first slot alone.
static void a_winning_run_also_wins_as_the_only_friend_in_another_slot(void **state) {
    (void)state;
    glob_t runs;
    assert_int_equal(glob("tests/replays/*-?.cubrec", 0, NULL, &runs), 0);
    for (size_t i = 0; i < runs.gl_pathc; i++) {
        Arena arena = {0};
        Span bytes;
        Recording run = {0};
        assert_true(
            file_read(runs.gl_pathv[i], RECORDING_FILE_LIMIT, "a run", &arena, &bytes, &(Diagnostics){0}));
        assert_null(recording_decode(&run, (const uint8_t *)bytes.at, (size_t)bytes.length));
        LoadedMap *loaded = load_level(arena_printf(&arena, "maps/%s", run.map_name), MODE_TOGETHER);
        World *world = world_new_match(&loaded->map, run.difficulty, (Match){.mode = MODE_TOGETHER});
        assert_null(save_restore(run.start, world, &world->entrant));
        int slot = 1 + (int)i % (PLAYER_LIMIT - 1);
        for (TickInput input = {.present = (uint8_t)(1u << slot)};
             world->tick < run.ticks && world->outcome == OUTCOME_PLAYING;) {
            input.commands[slot] = run.commands[world->tick];
            world_tick_all(world, &input);
        }
        if (world->outcome != OUTCOME_WON || world->tick != run.ticks)
            fail_msg("%s ends differently", runs.gl_pathv[i]);
        world_free(world);
        map_unload(loaded);
        recording_free(&run);
        arena_free(&arena);
    }
    globfree(&runs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_level_bears_eight_who_come_and_go),
        GAME_TEST(so_do_maps_that_are_wired_and_peopled_at_random),
        GAME_TEST(a_winning_run_also_wins_as_the_only_friend_in_another_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
