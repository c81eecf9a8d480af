// A line as the fields of a form.

#include "edit/fields.h"
#include "edit/header.h"
#include "edit/level_list.h"
#include "edit/repair.h"
#include "map/legend/option_rules.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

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

static void assert_fields(HeaderKey key, const char *value, const char *expected) {
    Arena arena = {0};
    int count;
    const Field *fields = fields_read(key, span_of(value), &arena, &count);
    FILE *out = begin();
    for (int i = 0; i < count; i++) fprintf(out, "[%s %s]", fields[i].name, fields[i].value);
    assert_written(out, expected);
    arena_free(&arena);
}

static void every_word_has_a_name(void **state) {
    (void)state;
    assert_fields(HEADER_DEF, "enemy hunter \"a b.xpm\" frames=2 attack=c.xpm FRAMES=3 name='A b' catches",
                  "[kind enemy][variant hunter][picture a b.xpm][frames 2][attack c.xpm][attack.frames 3]"
                  "[name A b][catches ]");
    assert_fields(HEADER_DEF, "light 1, 2, 3 flicker", "[kind light][variant 1, 2, 3][flicker ]");
    assert_fields(HEADER_DEF, "floor floor=a.xpm frames=2", "[kind floor][floor a.xpm][frames 2]");
    assert_fields(HEADER_DEF, "wall upper=a.xpm frames=2", "[kind wall][upper a.xpm][upper.frames 2]");
    assert_fields(HEADER_SKY, "my sky.xpm fps=3", "[text my sky.xpm fps=3][picture my sky.xpm][fps 3]");
}

static void a_change_keeps_the_rest_as_typed(void **state) {
    (void)state;
    static const struct {
        HeaderKey key;
        const char *value, *name, *to, *expected;
    } CASES[] = {
        {HEADER_DEF, "Door   LOCK=red\tglow", "lock", "blue", "Door   lock=blue\tglow"},
        {HEADER_DEF, "door  lock=red  odd=1 lock=blue", "lock", NULL, "door  odd=1"},
        {HEADER_DEF, "door lock=red lock=blue", "lock", "green", "door lock=green"},
        {HEADER_DEF, "decor a.xpm", "solid", "", "decor a.xpm solid"},
        {HEADER_DEF, "enemy health=5", "variant", "boss", "enemy boss health=5"},
        {HEADER_DEF, "enemy boss health=5", "picture", "a b.xpm", "enemy boss \"a b.xpm\" health=5"},
        {HEADER_DEF, "enemy boss a.xpm size=2", "picture", NULL, "enemy boss size=2"},
        {HEADER_DEF, "enemy a.xpm hurt=b.xpm", "frames", "4", "enemy a.xpm frames=4 hurt=b.xpm"},
        {HEADER_DEF, "enemy hurt=b.xpm attack=c.xpm", "hurt.frames", "2",
         "enemy hurt=b.xpm frames=2 attack=c.xpm"},
        {HEADER_DEF, "enemy a.xpm frames=4 hurt=b.xpm frames=2", "hurt", NULL, "enemy a.xpm frames=4"},
        {HEADER_DEF, "item", "name", "Kim's", "item name=\"Kim's\""},
        {HEADER_DEF, "item", "name", "a \"b\"", "item name='a \"b\"'"},
        {HEADER_DEF, "item", "name", "\"Kim's\"\nb", "item name=\"'Kim's' b\""},
        {HEADER_DEF, "item name=a glow", "name", "a,", "item name=\"a,\" glow"},
        {HEADER_SKY, "my sky.xpm fps=3", "picture", "b.xpm", "b.xpm fps=3"},
        {HEADER_NO, "", "picture", "a b.xpm", "a b.xpm"},
        {HEADER_NAME, "Old", "text", "\"New\"", "'\"New\"'"},
        {HEADER_HINT, "", "text", "one\nglow", "one glow"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        FILE *out = begin();
        fields_set(CASES[i].key, span_of(CASES[i].value),
                   (Field){.name = CASES[i].name, .value = CASES[i].to}, out);
        assert_written(out, CASES[i].expected);
    }
}

static void assert_line_set(const char *text, const char *name, const char *value, const char *expected) {
    FILE *out = begin();
    header_set_line(span_of(text), ORIGIN_GAME, name, value, out);
    assert_written(out, expected);
}

static void a_line_is_known_by_how_it_starts(void **state) {
    (void)state;
    assert_line_set("def  a  wall \r\nDEF A door", "DEF a", "exit", "def  a  exit \r\nDEF A door");
    assert_line_set("DEF a wall\nDEF A door\nDEF a exit\n", "DEF a", "", "DEF A door\n");
    assert_line_set("NAME N\nDEF a wall\n# end\n", "DEF b", "door",
                    "NAME N\nDEF a wall\nDEF b door\n# end\n");
    assert_line_set("", "DEF b", "door", "DEF b door\n");
    assert_line_set("# chosen in Your game's art\nDEF a wall\nSKY none\n", "DEF a", "", "SKY none\n");
    assert_line_set("LEVEL a.cub\r\nDEF a wall\r\n", "ABOUT", "It",
                    "LEVEL a.cub\r\nABOUT It\r\nDEF a wall\r\n");
    assert_line_set("about Old\n\n# c\nENDING E\n", "ABOUT", "New", "about New\n\n# c\nENDING E\n");
    assert_line_set("ABOUT Old\n\nENDING E\n", "ABOUT", "", "\nENDING E\n");
}

static void assert_levels(const char *text, const ListedLevel *levels, int count, const char *expected) {
    FILE *out = begin();
    level_list_set(span_of(text), levels, count, out);
    assert_written(out, expected);
}

static void levels_take_the_places_of_the_old_ones(void **state) {
    (void)state;
    static const char GAME[] = "level  a.cub\r\n# then\r\nLEVEL b.cub odd\r\nENDING E";
    const ListedLevel levels[] = {{.line = 3}, {.line = 1}, {0, "c d.cub", "\"C\" | c", true}};
    assert_levels(GAME, levels, 1, "LEVEL b.cub odd\r\n# then\r\nENDING E");
    assert_levels(GAME, levels, 3,
                  "LEVEL b.cub odd\r\n# then\r\nlevel  a.cub\r\nLEVEL \"c d.cub\" secret story='\"C\" | "
                  "c'\r\nENDING E");
    const ListedLevel two[] = {{0, "a.cub", "", false}, {0, "b.cub", "", false}};
    assert_levels("", two, 2, "LEVEL a.cub\nLEVEL b.cub\n");
    assert_levels("NAME N", two, 1, "NAME N\nLEVEL a.cub\n");
    assert_levels("NAME N\n", two, 1, "NAME N\nLEVEL a.cub\n");
}

static void an_erased_symbol_opens_no_wall(void **state) {
    (void)state;
    static const char TEXT[] = "DEF é door\n1é111\n1Né01\n11111";
    LoadedMap *loaded = map_load_text("a.cub", TEXT, strlen(TEXT), &(LoadOptions){0});
    char *erased = erase_symbol(loaded, span_of("é"));
    assert_string_equal(erased, "DEF é door\n11111\n1N001\n11111");
    free(erased);
    map_unload(loaded);
}

static void every_option_has_a_rule_that_fits_its_word(void **state) {
    (void)state;
    for (const Word *word = OPTION_WORDS; word->name; word++) {
        const OptionRule *rule = option_any_rule((DefOption)word->value);
        assert_non_null(rule);
        assert_int_equal(rule->type == VALUE_FLAG, !word->takes);
        assert_int_equal(!rule->subjects, !rule->only_for);
        assert_true(rule->type != VALUE_CHOICE || word->choices);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_has_a_name),
        cmocka_unit_test(a_change_keeps_the_rest_as_typed),
        cmocka_unit_test(a_line_is_known_by_how_it_starts),
        cmocka_unit_test(levels_take_the_places_of_the_old_ones),
        cmocka_unit_test(an_erased_symbol_opens_no_wall),
        cmocka_unit_test(every_option_has_a_rule_that_fits_its_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
