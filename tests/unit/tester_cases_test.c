// The cases of `cubcast test` agree with `cubcast check --strict`, and cover it.
#include "files/file.h"
#include "guess/guess.h"
#include "tester/parser/case_files.h"
#include "tester/parser/random_map.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Sandbox *sandbox;
    Program program;
    CaseList cases;
} Fixture;

static Fixture open_fixture(Sandbox *sandbox) {
    Fixture fixture = {sandbox, .program = {.path = "cub3D", .texture_ending = ".xpm", .texture_side = 4}};
    char *folder = realpath(".", NULL);
    Arena *arena = &fixture.cases.arena;
    fixture.program.folder = fixture.program.work.path = arena_printf(arena, "%s", folder);
    free(folder);
    assert_true(case_files_write_textures(&fixture.program, arena));
    assert_true(case_files_write_odd_textures(&fixture.program, arena));
    cases_generate(&fixture.cases);
    assert_false(arena->exhausted);
    return fixture;
}

// NULL for a case that `check` cannot be given.
static LoadedMap *load_case(Fixture *fixture, const Case *test) {
    CaseFiles files;
    assert_true(case_files_write(&fixture->program, test, &files, &fixture->cases.arena));
    if (!files.file || files.is_impossible) return NULL;
    sandbox_set_root(fixture->sandbox, NULL);
    LoadOptions options = fixture->sandbox->options;
    options.guesser = guesser_new();
    LoadedMap *loaded = guess_and_load(files.file, &options);
    guesser_free(options.guesser);
    assert_non_null(loaded);
    return loaded;
}

static void expect_agreement(const Case *test, const LoadedMap *loaded) {
    if (test->validity == DISPUTED || loaded->strict == (test->validity == VALID)) return;
    fail_msg("%s is %s, but check --strict disagrees:\n%s", test->name,
             test->validity == VALID ? "valid" : "invalid", test->text);
}

static void there_are_200_that_judge_and_no_two_share_a_name(void **state) {
    (void)state;
    CaseList list = {0};
    cases_generate(&list);
    int counts[3] = {0}, rules[RULE_COUNT] = {0};
    for (const Case *test = list.items; test < list.items + list.count; test++) {
        counts[test->validity]++;
        rules[test->rule]++;
        assert_non_null(test->cause);
        for (const Case *other = list.items; other < test; other++)
            assert_string_not_equal(other->name, test->name);
    }
    assert_true(counts[VALID] >= 30 && counts[VALID] + counts[INVALID] >= 200);
    for (int rule = 0; rule < RULE_COUNT; rule++) assert_true(rules[rule] > 0);
    arena_free(&list.arena);
}

// From the source, so that a new finding cannot be forgotten here.
static int expect_every_strict_kind(const char *source, const char *seen) {
    int count = 0;
    for (const char *at = source; (at = strstr(at, ".name = \"")); at++) {
        char name[40], severity[40], marked[44];
        assert_int_equal(sscanf(at, ".name = \"%39[^\"]\", %39s", name, severity), 2);
        if (strcmp(severity, ".severity") == 0) continue;
        snprintf(marked, sizeof marked, " %s ", name);
        if (!strstr(seen, marked)) fail_msg("no case has the finding %s", name);
        count++;
    }
    return count;
}

static void they_agree_with_the_strict_rules_and_meet_every_finding(void **state) {
    Fixture fixture = open_fixture(*state);
    Arena *arena = &fixture.cases.arena;
    const char *seen = " ";
    for (const Case *test = fixture.cases.items; test < fixture.cases.items + fixture.cases.count; test++) {
        LoadedMap *loaded = load_case(&fixture, test);
        if (!loaded) continue;
        expect_agreement(test, loaded);
        for (int i = 0; i < loaded->diagnostics.count; i++)
            seen = arena_printf(arena, "%s%s ", seen, loaded->diagnostics.items[i].kind->name);
        map_unload(loaded);
    }
    static char source[16 << 10];
    const char *path = arena_printf(arena, "%s/src/map/syntax/diagnostic_kinds.c", fixture.sandbox->outer);
    assert_in_range(file_read_start(path, source, sizeof source - 1), 1, sizeof source - 2);
    assert_true(expect_every_strict_kind(source, seen) > 30);
    expect_every_strict_kind(".name = \"unreadable-file\", x .name = \"unloadable-texture\", x", seen);
    arena_free(arena);
}

static void expect_random_agreement(Fixture *fixture, Case test) {
    Span text = case_files_expand(&fixture->program, test.text, &fixture->cases.arena);
    LoadedMap *loaded = map_load_text("random.cub", text.at, (size_t)text.length, &fixture->sandbox->options);
    test.name = "a random map";
    expect_agreement(&test, loaded);
    if (test.rule == RULE_WALLS) assert_non_null(diagnostic_named(&loaded->diagnostics, "leak"));
    map_unload(loaded);
}

static void random_maps_agree_too_at_every_step_of_shrinking(void **state) {
    Fixture fixture = open_fixture(*state);
    Arena *arena = &fixture.cases.arena;
    int flaws[FLAW_COUNT] = {0};
    for (int number = 0; number < 150; number++) {
        RandomMap map = random_map_make(7, number), again = random_map_make(7, number);
        Case test = {0}, same = {0};
        assert_true(random_map_to_case(&map, arena, &test) && random_map_to_case(&again, arena, &same));
        assert_string_equal(test.text, same.text);
        flaws[map.flaw]++;
        expect_random_agreement(&fixture, test);
        for (int way = SIMPLIFICATION_COUNT - 1 - number % 7; way >= 0; way -= 7) {
            RandomMap smaller = map;
            if (!random_map_simplify(&smaller, way) || !random_map_to_case(&smaller, arena, &test)) continue;
            expect_random_agreement(&fixture, test);
            map = smaller;
        }
    }
    for (int flaw = 0; flaw < FLAW_COUNT; flaw++) assert_true(flaws[flaw] > 0);
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_200_that_judge_and_no_two_share_a_name),
        SANDBOX_TEST(they_agree_with_the_strict_rules_and_meet_every_finding),
        SANDBOX_TEST(random_maps_agree_too_at_every_step_of_shrinking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
