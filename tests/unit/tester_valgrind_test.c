// Reading valgrind's log.
#include "tester/parser/valgrind_log.h"
#include "unit/support/sandbox.h"

#include <limits.h>

#define LEAK(bytes)                                                                                          \
    "<error><kind>Leak_DefinitelyLost</kind><text>lost</text><leakedbytes>" bytes "</leakedbytes>"           \
    "<stack><frame><obj>/a/cub3D</obj><fn>main</fn></frame></stack></error>"

static long long bytes_lost(const char *log) {
    Arena arena = {0};
    long long bytes = valgrind_log_read(span_of(log), "/a/cub3D", &arena).bytes;
    arena_free(&arena);
    return bytes;
}

static void lost_bytes_add_up_and_never_overflow(void **state) {
    (void)state;
    assert_int_equal(bytes_lost(LEAK("3") LEAK("8")), 11);
    assert_int_equal(bytes_lost(LEAK("3") LEAK("-8")), 3);
    assert_int_equal(bytes_lost(LEAK("3") LEAK("99999999999999999999")), LLONG_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lost_bytes_add_up_and_never_overflow)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
