// How diagnostics are folded and printed, and how text gets into JSON.
#include "base/diagnostics.h"
#include "base/json.h"
#include "unit/support/sandbox.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const DiagnosticKind
    FAULT = {.name = "fault", .severity = SEVERITY_ERROR, .breaks_strict = true, .shown = 2},
    NOTE = {.name = "nicety", .severity = SEVERITY_NOTE, .breaks_strict = true, .shown = 1000};

static TextLocation place_in(const char *line, int offset, int length) {
    return (TextLocation){7, span_of(line), {line + offset, length}};
}

static void assert_prints(Diagnostics *diagnostics, PrintStyle style, const char *expected) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    diagnostics_finish(diagnostics);
    diagnostics_print(diagnostics, "a.cub", style, out);
    fclose(out);
    assert_string_equal(text, expected);
    free(text);
    diagnostics_free(diagnostics);
}

static void the_caret_stands_under_its_character(void **state) {
    (void)state;
    Diagnostics diagnostics = {0};
    diagnose(&diagnostics, &FAULT, place_in("\xc3\xa9\t abc d", 4, 3), "no %s", "good");
    assert_prints(&diagnostics, (PrintStyle){0},
                  "Error\na.cub:7:4: error: no good\n"
                  "    7 | \xc3\xa9\t abc d\n"
                  "      |  \t ^~~\n");
}

static void a_long_line_is_cut_round_the_caret(void **state) {
    (void)state;
    char line[1001] = "";
    memset(line, '1', 1000);
    line[700] = '0';
    Diagnostics diagnostics = {0};
    diagnose(&diagnostics, &FAULT, place_in(line, 700, 1), "here");
    const Diagnostic *item = &diagnostics.items[0];
    assert_int_equal(item->column, 701);
    assert_int_equal(strlen(item->excerpt), 100);
    assert_int_equal(item->excerpt[item->column - item->excerpt_column], '0');
    diagnostics_free(&diagnostics);
}

static void repeats_are_folded(void **state) {
    (void)state;
    Diagnostics diagnostics = {0};
    for (int line = 1; line <= 5; line++)
        diagnose(&diagnostics, &FAULT, (TextLocation){.line = line}, "again");
    assert_prints(&diagnostics, (PrintStyle){0},
                  "Error\na.cub:1:1: error: again\na.cub:2:1: error: again (and 3 more like it)\n");
}

static void a_full_list_still_takes_an_error(void **state) {
    (void)state;
    Diagnostics diagnostics = {0};
    for (int i = 0; i < 1000; i++) diagnose(&diagnostics, &NOTE, (TextLocation){0}, "fussy");
    diagnose(&diagnostics, &FAULT, (TextLocation){0}, "grave");
    assert_prints(&diagnostics, (PrintStyle){0}, "Error\na.cub:1:1: error: grave\n");
}

static void notes_show_only_under_the_strict_rules(void **state) {
    (void)state;
    Diagnostics diagnostics = {0};
    diagnose(&diagnostics, &NOTE, (TextLocation){0}, "fussy");
    assert_prints(&diagnostics, (PrintStyle){0}, "");
    diagnose(&diagnostics, &NOTE, (TextLocation){0}, "fussy");
    assert_prints(&diagnostics, (PrintStyle){.strict = true, .color = true},
                  "Error\n\033[1ma.cub:1:1: \033[1;31merror:\033[0m fussy\n");
}

static void escape_codes_are_not_printed(void **state) {
    (void)state;
    Diagnostics diagnostics = {0};
    diagnose(&diagnostics, &FAULT, (TextLocation){0}, "\033[2J \xc2\x9b \x9b");
    assert_prints(&diagnostics, (PrintStyle){0},
                  "Error\na.cub:1:1: error: \xef\xbf\xbd[2J \xef\xbf\xbd \xef\xbf\xbd\n");
}

static void json_is_valid_whatever_the_text(void **state) {
    (void)state;
    Json json = {0};
    json_object(&json, NULL);
    json_string(&json, "text", "\"\\\n\t\xc2\x9b\xc3\xa9\xff\xed\xa0\x80");
    json_array(&json, "list");
    json_integer(&json, NULL, 4294967295);
    json_number(&json, NULL, 2.5);
    json_number(&json, NULL, INFINITY);
    json_object(&json, NULL);
    json_end(&json);
    json_end(&json);
    json_string(&json, "none", NULL);
    json_end(&json);
    char *text = json_take(&json);
    assert_string_equal(text,
                        "{\"text\": \"\\\"\\\\\\u000a\\u0009\\u009b\xc3\xa9\\ufffd\\ufffd\\ufffd\\ufffd\", "
                        "\"list\": [4294967295, 2.5, null, {}], \"none\": null}");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_stands_under_its_character),
        cmocka_unit_test(a_long_line_is_cut_round_the_caret),
        cmocka_unit_test(repeats_are_folded),
        cmocka_unit_test(a_full_list_still_takes_an_error),
        cmocka_unit_test(notes_show_only_under_the_strict_rules),
        cmocka_unit_test(escape_codes_are_not_printed),
        cmocka_unit_test(json_is_valid_whatever_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
