#include "base/numbers.h"
#include "edit/repair.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>

static void assert_repaired(Sandbox *sandbox, char *text, const char *expected) {
    assert_non_null(text);
    assert_string_equal(text, expected);
    assert_true(sandbox_load(sandbox, text)->playable);
    free(text);
}

static void closes_gaps_and_keeps_all_else(void **state) {
    static const char *const cases[][2] = {
        {"# hi\r\nf 1,2,3\r\n11001 \r\n; mid\r\n1N001\r\n11111",
         "# hi\r\nf 1,2,3\r\n11111 \r\n; mid\r\n1N001\r\n11111"},
        {"1111\n1N00\n1000\n1111\n", "1111\n1N01\n1001\n1111\n"},
        {"1111\n1N0\n1111\n", "1111\n1N1\n1111\n"},
        {"111\nN01\n111\n", " 111\n1N01\n 111\n"},
        {"\xef\xbb\xbfN0", "\xef\xbb\xbf 11\n1N01\n 11"},
        {"10001\n1N101\n11111\n", " 111\n10001\n1N101\n11111\n"},
        {"1 0 1\n1 N 1\n1 1 1\n", "1 1 1\n1 N 1\n1 1 1\n"},
        {"1 N 1 0 1\n1 1 1 1 1\n", "  1 1 1\n1 N 1 0 1\n1 1 1 1 1\n"},
        {"\t111\n\t1N0\n\t111\n", "\t111\n    1N1\n\t111\n"},
        {"111\n1N1\na b 1,2", "MAP\n111\n1N1\na1b 1,2"},
        {SIX_KEYS SMALL_ROOM, SIX_KEYS SMALL_ROOM},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_repaired(*state, repair_leaks(span_of(cases[i][0])), cases[i][1]);
    assert_null(repair_leaks(span_of(SIX_KEYS)));
}

static void defines_a_symbol(void **state) {
    static const char *const cases[][3] = {
        {"X", "F 1,2,3\r\n\r\n# grid\r\n1111\r\n1NX1\r\n1111",
         "F 1,2,3\r\nDEF X wall\r\n\r\n# grid\r\n1111\r\n1NX1\r\n1111"},
        {"X", "1111\n1NX1\n1111\nF 1,2,3", "DEF X wall\n1111\n1NX1\n1111\nF 1,2,3"},
        {"X", "def X door\nMAP\n1111\n1NX1\n1111", "DEF X wall\nMAP\n1111\n1NX1\n1111"},
        {"X", "F 1,2,3\nMAP\nXXX\nXNX\nXXX", "F 1,2,3\nDEF X wall\nMAP\nXXX\nXNX\nXXX"},
        {"X", "F 1,2,3\n\nXXX\n1NX\nXXX\n", "F 1,2,3\nDEF X wall\n\nMAP\nXXX\n1NX\nXXX\n"},
        {"#", "# my map\n###\n1N#\n# the end\n###\nC 1,2,3",
         "DEF # wall\n# my map\n# the end\nC 1,2,3\nMAP\n###\n1N#\n###\n"},
        {"#", "#####\nF 1,2,3\n111\n1N#\n111", "#####\nF 1,2,3\nDEF # wall\n111\n1N#\n111"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_repaired(*state, define_symbol(span_of(cases[i][1]), cases[i][0], "wall"), cases[i][2]);
        assert_int_equal(((Sandbox *)*state)->loaded->unknown_count, 0);
    }
}

static void refuses_what_would_not_be_one_legend_line(void **state) {
    (void)state;
    assert_null(define_symbol(span_of(SMALL_ROOM), "ab", "wall"));
    assert_null(define_symbol(span_of(SMALL_ROOM), " ", "wall"));
    assert_null(define_symbol(span_of(SMALL_ROOM), "a", "wall\nF 1,2,3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(closes_gaps_and_keeps_all_else),
        SANDBOX_TEST(defines_a_symbol),
        cmocka_unit_test(refuses_what_would_not_be_one_legend_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
