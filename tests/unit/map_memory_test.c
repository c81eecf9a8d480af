// Fails each allocation of a load in turn. The linker sends the reader's allocations here.
#include "edit/repair.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>

#ifdef __linux__

static int countdown; // the allocation that brings it to zero fails

static bool fails(void) {
    return countdown > 0 && --countdown == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

static const char MAP[] = "NO wall.xpm\nSO old/wall.xpm\nWE wal.xpm\nEA wall.xpm\nDEF . floor ceiling=sky\n"
                          "111111\n1N.XP1\n1 1111\n111 10\n";

static void a_load_is_whole_or_says_that_memory_ran_out(void **state) {
    Sandbox *sandbox = *state;
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        LoadOptions options = {.finder = sandbox->options.finder, .images = image_cache_new()};
        finder_refresh(options.finder);
        countdown = failures + 1;
        LoadedMap *loaded = map_load_text("map.cub", MAP, sizeof MAP - 1, &options);
        failed = countdown == 0;
        countdown = 0;
        assert_int_equal(loaded && loaded->playable, !failed);
        if (loaded && failed) expect_diagnostic(&loaded->diagnostics, "out-of-memory", "not enough memory");
        map_unload(loaded);
        image_cache_free(options.images);
    }
    assert_true(failures > 10);
}

static void a_repair_gives_all_or_nothing(void **state) {
    (void)state;
    for (int failures = 0, failed = true; failed; failures++) {
        countdown = failures + 1;
        char *repaired = repair_leaks(span_of("111\n1N0\n111\n"));
        failed = countdown == 0;
        countdown = 0;
        if (repaired || !failed) assert_string_equal(repaired, "111\n1N1\n111\n");
        free(repaired);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_load_is_whole_or_says_that_memory_ran_out),
        cmocka_unit_test(a_repair_gives_all_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#else

int main(void) {
    puts("Skipped the tests of running out of memory: they need a linker with --wrap.");
}

#endif
