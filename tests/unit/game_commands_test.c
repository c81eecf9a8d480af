// `cubcast replay`, `generate` and `shot`, as a script meets them.
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#define COPY_RUN "cp \"$TOP/tests/replays/campus-1.cubrec\" run.cubrec; "
#define CUBCAST "\"$TOP/build/cubcast\" "

static void expect(const Sandbox *sandbox, const char *script, int status, const char *words) {
    assert_int_equal(setenv("TOP", sandbox->outer, 1), 0);
    FILE *shell = popen(script, "r");
    assert_non_null(shell);
    char output[4096] = {0};
    assert_true(fread(output, 1, sizeof output - 1, shell) > 0);
    int ending = pclose(shell);
    if (!strstr(output, words)) fail_msg("%s\nlacks %s", output, words);
    assert_int_equal(WEXITSTATUS(ending), status);
}

static void replay_finds_the_map_beside_built_in_or_named(void **state) {
    expect(*state, COPY_RUN CUBCAST "replay --json run.cubrec", 0, "\"won\"");
    sandbox_write("campus-1.cub", SIX_KEYS SMALL_ROOM);
    expect(*state, CUBCAST "replay run.cubrec", 0, "run.cubrec: won after");
    expect(*state, CUBCAST "replay --map campus-1.cub run.cubrec 2>&1", 1, "recorded on another map");
}

static void replay_refuses_what_is_no_whole_recording(void **state) {
    expect(*state, COPY_RUN "head -c 99 run.cubrec >cut; " CUBCAST "replay cut 2>&1", 1, "cut short");
    expect(*state, CUBCAST "replay wall.xpm 2>&1", 1, "Error\nwall.xpm");
    expect(*state, CUBCAST "replay --json nothing 2>/dev/null", 1, "\"error\"");
    expect(*state, CUBCAST "replay 2>&1", 2, "usage");
}

static void replay_gives_the_stored_result_of_a_run_that_the_rules_have_outgrown(void **state) {
    expect(*state, CUBCAST "replay \"$TOP/tests/fixtures/release-1/cage.cubrec\"", 0,
           "won after 0:11 (660 ticks) on cage.cub, as stored; not reproduced");
    expect(*state, CUBCAST "replay --json \"$TOP/tests/fixtures/release-1/cage.cubrec\"", 0,
           "\"ticks\": 660, \"outcome\": \"won\", \"hash\": \"2f568ace491c1ce4\", \"reproduced\": false");
    expect(*state, COPY_RUN CUBCAST "replay --json run.cubrec", 0,
           "\"hash\": \"2676b7f1bd04371f\", \"reproduced\": true");
}

static void replay_names_the_players_of_a_game_together(void **state) {
    expect(*state, CUBCAST "replay \"$TOP/tests/fixtures/together/rivals.cubrec\"", 0,
           "\n  against each other: Player 1, Player 2, ");
    expect(*state, CUBCAST "replay --json \"$TOP/tests/fixtures/together/friends.cubrec\"", 0,
           "\"mode\": \"together\", \"players\": [\"Player 1\", ");
}

static void no_escape_code_in_a_name_reaches_the_terminal(void **state) {
    sandbox_write("a\033[2J.cub", SIX_KEYS SMALL_ROOM);
    sandbox_write("\033/cubcast/settings.conf", "nonsense\n");
    expect(*state, CUBCAST "bench --size 8x8 a?*.cub", 0, "a\uFFFD[2J.cub");
    expect(*state, CUBCAST "replay a?*.cub 2>&1", 1, "a\uFFFD[2J.cub");
    expect(*state, CUBCAST "--ghost a?*.cub 2>&1", 1, "a\uFFFD[2J.cub");
    expect(*state, CUBCAST "bench --a\033c 2>&1", 2, "--a\uFFFDc");
    expect(*state, CUBCAST "a?*.cub a?*.cub 2>&1", 2, "a\uFFFD[2J.cub");
    expect(*state, "XDG_CONFIG_HOME=$PWD/\033 " CUBCAST "--settings 2>&1", 0,
           "/\uFFFD/cubcast/settings.conf:1");
}

static void a_generated_maze_passes_the_strict_check(void **state) {
    expect(*state, CUBCAST "generate --seed 1 --theme maze >a.cub && " CUBCAST "check --strict a.cub 2>&1", 0,
           "playable and strict");
}

static void generate_refuses_wrong_usage(void **state) {
    expect(*state, CUBCAST "generate 2>&1", 2, "give a seed");
    expect(*state, CUBCAST "generate --seed -1 2>&1", 2, "whole number");
    expect(*state, CUBCAST "generate --seed 1 --size 9x9 2>&1", 2, "at least 16");
    expect(*state, CUBCAST "generate --seed 1 --theme moon 2>&1", 2, "campus, medina, maze and tide");
    expect(*state, CUBCAST "generate --seed 1 --theme tide --size 31x40 2>&1", 2, "at least 32");
    expect(*state, CUBCAST "generate --day 2027-02-29 2>&1", 2, "a real date");
    expect(*state, CUBCAST "generate --day today --seed 1 2>&1", 2, "--day alone");
}

static void shot_writes_the_type_that_the_name_says(void **state) {
    sandbox_write("a.cub", SIX_KEYS SMALL_ROOM);
    expect(*state, CUBCAST "shot a.cub -o b.PNG --size 30x20 && " CUBCAST "check b.PNG && head -c 4 b.PNG", 0,
           "30x20 pixels\n\x89PNG");
    expect(*state, CUBCAST "shot a.cub -o b.jpg --size 30x20 && head -c 2 b.jpg", 0, "\xff\xd8");
    expect(*state, CUBCAST "shot a.cub -o gone/b.png --size 30x20 2>&1", 1, "Error\ngone/b.png");
}

static void shot_refuses_wrong_usage_and_keeps_the_map(void **state) {
    sandbox_write("a.cub", SIX_KEYS SMALL_ROOM);
    expect(*state, CUBCAST "shot a.cub -o a.cub 2>&1", 2, "ends in .png or .jpg");
    expect(*state, CUBCAST "check a.cub", 0, "playable and strict");
    expect(*state, CUBCAST "shot a.cub 2>&1", 2, "needs -o");
    expect(*state, CUBCAST "shot a.cub -o b.png --fov 180 2>&1", 2, "from 1 to 170");
    expect(*state, CUBCAST "shot a.cub -o b.png --at 0.5,0.5,0 2>&1", 2, "in a wall");
}

static void every_scene_of_the_benchmark_loads(void **state) {
    expect(*state, CUBCAST "bench --quick --size 8x8", 0, "hall-of-steps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(every_scene_of_the_benchmark_loads),
        SANDBOX_TEST(replay_finds_the_map_beside_built_in_or_named),
        SANDBOX_TEST(replay_refuses_what_is_no_whole_recording),
        SANDBOX_TEST(replay_gives_the_stored_result_of_a_run_that_the_rules_have_outgrown),
        SANDBOX_TEST(replay_names_the_players_of_a_game_together),
        SANDBOX_TEST(no_escape_code_in_a_name_reaches_the_terminal),
        SANDBOX_TEST(a_generated_maze_passes_the_strict_check),
        SANDBOX_TEST(generate_refuses_wrong_usage),
        SANDBOX_TEST(shot_writes_the_type_that_the_name_says),
        SANDBOX_TEST(shot_refuses_wrong_usage_and_keeps_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
