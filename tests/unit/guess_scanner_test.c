// What the scanner finds about symbols in C sources.
#include "guess/c_lexer.h"
#include "guess/evidence.h"
#include "guess/scanner.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>

#define EXPECT_FINDINGS(source, findings)                                                                    \
    assert_string_equal(findings_of(&(SourceFile){.name = "a.c", .text = span_of(source)}, 1), findings)

// A line for each: its relation, symbol, share and names.
static const char *findings_of(const SourceFile *files, int count) {
    static const char *const NAMES[] = {"constant", "branch", "solid"};
    static char lines[512];
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    assert_true(scan_sources(files, count, out));
    fclose(out);
    Span rest = {text, (int)length};
    size_t used = 0;
    lines[0] = '\0';
    for (Finding finding; finding_read(&rest, &finding);)
        if (finding.relation <= RELATION_SOLID)
            used += (size_t)snprintf(lines + used, sizeof lines - used, "%s %.*s %d %.*s\n",
                                     NAMES[finding.relation], SPAN_ARGS(finding.subject), finding.share,
                                     SPAN_ARGS(finding.names));
    free(text);
    return lines;
}

static void a_table_may_have_the_symbol_as_its_index(void **state) {
    (void)state;
    EXPECT_FINDINGS("int kinds[] = {['T'] = TREE, ['m'] = {AMMO, 2}, ['7'] = GLYPH};",
                    "branch T 100 TREE\nbranch m 100 AMMO\n");
    EXPECT_FINDINGS("void f(void) { art['T'] = pick(OAK, ELM); ghosts++; }", "branch T 100 pick( OAK ELM\n");
}

static void the_symbol_may_stand_before_its_test(void **state) {
    (void)state;
    EXPECT_FINDINGS("void f(void) { if (alive && 'P' == *p) portals++; }", "branch P 80 alive portals\n");
}

static void the_start_of_the_alphabet_is_no_symbol(void **state) {
    (void)state;
    EXPECT_FINDINGS("void f(void) { if ('a' <= c) ammo++; put('A' + n, ammo); }", "");
}

static void a_line_that_is_walked_may_be_a_row(void **state) {
    (void)state;
    EXPECT_FINDINGS("void f(void) { if (line[i] == 'B') boss(); if (line[0] == 'C') coin(); }",
                    "branch B 60 line boss(\n");
}

static void a_key_of_the_header_is_no_key_to_a_door(void **state) {
    (void)state;
    EXPECT_FINDINGS("#define SP1_KEY \"2\"\n#define RED_KEY 'r'\n", "constant r 100 RED_KEY\n");
}

static void only_the_exit_of_a_level_is_noted(void **state) {
    (void)state;
    EXPECT_FINDINGS("void f(void) { if (map[y][x] == 'X') error_exit(EXIT_FAILURE); }", "branch X 100 \n");
    EXPECT_FINDINGS("void f(void) { if (map[y][x] == 'X') add_exit(EXIT_DOOR); }",
                    "branch X 100 add_exit( EXIT_DOOR\n");
}

static void a_source_has_the_constants_of_every_header_and_its_own(void **state) {
    (void)state;
    const SourceFile files[] = {
        {.name = "a.c",
         .text = span_of("#define Q 'q'\nvoid f(void) { if (c == Q) oak(); if (c == Z) elm(); }")},
        {.name = "z.h", .text = span_of("#define Z 'z'\n")}};
    assert_string_equal(findings_of(files, 2),
                        "constant q 100 \nbranch q 80 oak(\nbranch z 80 elm(\nconstant z 100 \n");
}

static void lines_are_counted_through_comments(void **state) {
    (void)state;
    CLexer lexer = c_lexer(span_of("/*/\n*\r\n\r**/a/* b *"));
    assert_int_equal(c_lexer_next(&lexer).line, 4);
    assert_int_equal(c_lexer_next(&lexer).kind, C_END);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_may_have_the_symbol_as_its_index),
        cmocka_unit_test(the_symbol_may_stand_before_its_test),
        cmocka_unit_test(the_start_of_the_alphabet_is_no_symbol),
        cmocka_unit_test(a_line_that_is_walked_may_be_a_row),
        cmocka_unit_test(a_key_of_the_header_is_no_key_to_a_door),
        cmocka_unit_test(only_the_exit_of_a_level_is_noted),
        cmocka_unit_test(a_source_has_the_constants_of_every_header_and_its_own),
        cmocka_unit_test(lines_are_counted_through_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
