// Changing one part of a line, and writing it into game.cubcast.

#include "edit/answers.h"
#include "edit/line_parts.h"
#include "edit/repair.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define MARK "# chosen in Your game's art"

static struct {
    char *text;
    size_t length;
} memory;

static FILE *begin(void) {
    return open_memstream(&memory.text, &memory.length);
}

static void assert_written(FILE *out, const char *expected) {
    fclose(out);
    assert_string_equal(memory.text, expected);
    free(memory.text);
}

static void a_change_keeps_the_options_that_still_apply(void **state) {
    (void)state;
    static const char GUARD[] = "enemy hunter w_*.xpm clear=black attack=a.xpm name=\"A b\" fps=4";
    static const struct {
        HeaderKey key;
        const char *value, *kind, *picture, *expected;
    } CASES[] = {
        {HEADER_DEF, GUARD, "enemy boss", NULL,
         "enemy boss w_*.xpm clear=black attack=a.xpm name=\"A b\" fps=4"},
        {HEADER_DEF, GUARD, NULL, "b.xpm", "enemy hunter b.xpm attack=a.xpm name=\"A b\" fps=4 clear=auto"},
        {HEADER_DEF, GUARD, NULL, "", "enemy hunter name=\"A b\" fps=4"},
        {HEADER_DEF, GUARD, "decor", NULL, "decor w_*.xpm clear=black fps=4"},
        {HEADER_DEF, GUARD, "wall", NULL, "wall w_*.xpm fps=4"},
        {HEADER_DEF, "door \"a b.xpm\" lock=red", "item medal", NULL, "item medal \"a b.xpm\" clear=auto"},
        {HEADER_DEF, "door d.xpm", "floor", NULL, "floor"},
        {HEADER_DEF, "WALL a.xpm FRAMES=2 upper=u.xpm frames=4", NULL, "b.xpm",
         "WALL b.xpm upper=u.xpm frames=4"},
        {HEADER_DEF, "enemy a.xpm hurt=b.xpm frames=4", "wall", NULL, "wall a.xpm"},
        {HEADER_DEF, "door d.xpm", "spawn", NULL, "spawn"},
        {HEADER_DEF, "floor floor=a.xpm ceiling=sky", NULL, "b.xpm", "floor floor=b.xpm ceiling=sky"},
        {HEADER_DEF, "floor floor=a.xpm", "wall", NULL, "wall"},
        {HEADER_DEF, "marker", NULL, "art/tree/", "decor art/tree/ clear=auto"},
        {HEADER_DEF, "light 1,2,3 radius=2", "marker", NULL, "marker radius=2"},
        {HEADER_SKY, "my sky.xpm frames=2 fps=3", NULL, "b.xpm", "b.xpm fps=3"},
        {HEADER_SKY, "sky.xpm fps=3", NULL, "none", "none"},
        {HEADER_WEAPON, "", NULL, "hand.xpm", "hand.xpm clear=auto"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        FILE *out = begin();
        line_parts_change(CASES[i].key, span_of(CASES[i].value), CASES[i].kind, CASES[i].picture, out);
        assert_written(out, CASES[i].expected);
    }
}

static void an_answer_leaves_the_rest_of_the_file_alone(void **state) {
    (void)state;
    static const struct {
        const char *text, *value, *expected;
    } CASES[] = {
        {"", "door", MARK "\nDEF x door\n"},
        {"NAME  a", "door", "NAME  a\n" MARK "\nDEF x door\n"},
        {"# \xff\r\n111\r\ndef x  wall\r\nDEF X wall", "door",
         "# \xff\r\n111\r\n" MARK "\r\nDEF x door\r\nDEF X wall"},
        {MARK "\nDEF x wall\nSKY none\nDEF x exit\n", "door", MARK "\nDEF x door\nSKY none\n"},
        {"# mine\n" MARK "\nDEF x wall\nSKY none\n", "", "# mine\nSKY none\n"},
        {"SKY none", "", "SKY none"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        FILE *out = begin();
        answer_set(span_of(CASES[i].text), HEADER_DEF, span_of("x"), CASES[i].value, out);
        assert_written(out, CASES[i].expected);
    }
}

static void only_the_first_start_is_kept(void **state) {
    (void)state;
    static const char TEXT[] = "DEF é start\nDEF E door\n111111\r\n1EWSé1\r\n111111";
    LoadedMap *loaded = map_load_text("a.cub", TEXT, strlen(TEXT), &(LoadOptions){0});
    char *text = keep_first_start(loaded);
    assert_string_equal(text, "DEF é start\nDEF E door\n111111\r\n1EW001\r\n111111");
    free(text);
    map_unload(loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_keeps_the_options_that_still_apply),
        cmocka_unit_test(an_answer_leaves_the_rest_of_the_file_alone),
        cmocka_unit_test(only_the_first_start_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
