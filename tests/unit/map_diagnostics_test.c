// Each kind of diagnostic: its severity, its location and its message.
#include "base/numbers.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TEN "caf\xc3\xa9 noir "
#define COLORS "F 1,2,3\nC 4,5,6\n"
#define WITH_NORTH(line) line "\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n" COLORS SMALL_ROOM
#define WITH_FLOOR(line) line "\n" WALL_KEYS "C 4,5,6\n" SMALL_ROOM
#define WITH_LINE(line) line "\n" SIX_KEYS SMALL_ROOM

typedef struct {
    const char *text, *kind;
    int line, column;
    const char *words;
} Case;

static const Case ERRORS[] = {
    {"", "no-grid", 1, 1, "empty"},
    {SIX_KEYS, "no-grid", 1, 1, "no grid"},
    {SIX_KEYS "###\n#N#\n###", "no-grid", 1, 1, "need a line `MAP`"},
    {SIX_KEYS "111\n101\n111", "no-start", 7, 1, "no start"},
    {SIX_KEYS "1111\n1NE1\n1111", "extra-start", 8, 3, "line 8, column 2"},
    {SIX_KEYS "1111\n1N01\n1101", "leak", 9, 3, "no wall below it"},
    {SIX_KEYS "111\nN01\n111", "leak", 8, 1, "the start has no wall to its left"},
    {SIX_KEYS "11111\n1ND00\n11111", "leak", 8, 5, "to its right"},
    {SIX_KEYS "11111\n1N0 1\n111 1", "leak", 8, 3, "to its right"},
    {SIX_KEYS "DEF s secret\n11111\n1Ns00\n11111", "leak", 9, 5, "leaks"},
    {WITH_FLOOR("F 1,256,3"), "bad-color", 1, 5, "`256` is out of range"},
    {WITH_FLOOR("F 1,-0,3"), "bad-color", 1, 5, "out of range"},
    {WITH_FLOOR("F 1,2,4294967299"), "bad-color", 1, 7, "out of range"},
    {WITH_FLOOR("F 1,2"), "bad-color", 1, 3, "too few"},
    {WITH_FLOOR("F 1,2,3,4"), "bad-color", 1, 8, "after the third"},
    {WITH_FLOOR("F 1,,3"), "bad-color", 1, 3, "missing"},
    {WITH_FLOOR("F 1,2 3"), "bad-color", 1, 5, "is a comma missing?"},
    {WITH_FLOOR("F red"), "bad-color", 1, 3, "not a whole number"},
    {WITH_FLOOR("F #12345"), "bad-color", 1, 3, "six hexadecimal digits"},
    {WITH_LINE("F 300,0,0"), "bad-color", 1, 3, "out of range"},
};

static const Case WARNINGS[] = {
    {WITH_LINE("F 9,9,9"), "repeated-key", 6, 1, "on line 1 and again on line 6"},
    {WITH_LINE("DEF a wall\nDEF a secret"), "repeated-key", 2, 5, "on line 1 and again on line 2"},
    {SIX_KEYS "1111\n1N10\n1111", "open-floor", 8, 4, "cannot reach"},
    {SIX_KEYS "DEF g grate\n11111\n1Ng00\n11111", "open-floor", 9, 5, "cannot reach"},
    {SIX_KEYS "11111\n1N0 1\n11111", "enclosed-space", 8, 4, "is floor"},
    {SIX_KEYS "111\n\n \t\n1N1\n111", "blank-row", 8, 1, "(and 1 more like it)"},
    {WALL_KEYS "F 1,2,3\n" SMALL_ROOM "C 4,5,6", "late-header", 9, 1, "move it above"},
    {WITH_FLOOR("F\xc2\xa0"
                "1,2,3"),
     "no-break-space", 1, 2, "type a plain one"},
    {SIX_KEYS SMALL_ROOM "R 111", "late-header", 10, 1, "if this is a row"},
    {WITH_LINE("DEF s sign say=\u201cKeep out\u201d"), "bad-value", 1, 16, "a curly quote"},
    {WITH_LINE("this is my map"), "unknown-line", 1, 1, "a comment starts with `#`"},
    {SIX_KEYS "xxx\n" SMALL_ROOM, "unknown-line", 7, 1, "`MAP`"},
    {WALL_KEYS SMALL_ROOM, "missing-key", 1, 1, "`F` and `C` are missing"},
    {WITH_NORTH("NO"), "missing-key", 1, 1, "`NO` is missing"},
    {WITH_LINE("NO"), "empty-key", 1, 1, "followed by the path of an image"},
    {WITH_LINE("F "), "empty-key", 1, 1, "followed by a colour"},
    {WITH_FLOOR("220, 100, 0"), "unknown-line", 1, 1, "needs `F` or `C`"},
    {WITH_NORTH("  ./wall.xpm"), "unknown-line", 1, 3, "needs a key"},
    {WITH_FLOOR("F: 1,2,3"), "unknown-key", 1, 1, "did you mean `F`?"},
    {WITH_NORTH("N wall.xpm"), "unknown-key", 1, 1, "did you mean `NO`?"},
    {WITH_FLOOR("2  ./NEWS/a.xpm ./NEWS/b.xpm"), "unknown-key", 1, 1, "`DEF 2 decor PATH`"},
    {SIX_KEYS SMALL_ROOM "* ./NEWS/a.png", "unknown-key", 10, 1, "`DEF * wall PATH`"},
    {SIX_KEYS "G11 1\n" SMALL_ROOM, "unknown-key", 7, 1, "`MAP`"},
    {WITH_FLOOR("F 1,2,3 // grey"), "late-comment", 1, 9, "a line of its own"},
    {SIX_KEYS "111 # top\n1N1\n111", "late-comment", 7, 5, "part of the row"},
    {SIX_KEYS "1111\n1NO1\n1111", "unknown-symbol", 8, 3, "did you mean the digit `0`?"},
    {SIX_KEYS SMALL_ROOM "\x1a", "unknown-symbol", 10, 1, "0x1a is no printable character"},
    {SIX_KEYS "1111\n1N\xe9"
              "1\n1111",
     "unknown-symbol", 8, 3, "save the file as UTF-8"},
    {WITH_LINE("DEF a wall frames=1.5"), "bad-value", 1, 19, "not a whole number"},
    {WITH_LINE("DEF a wall flicker"), "bad-value", 1, 5, "add `light=r,g,b`"},
    {WITH_NORTH("NO  nothing.xpm"), "missing-file", 1, 5, "`NO` names `nothing.xpm`, which does not exist"},
    {WITH_NORTH("NO wal.xpm"), "missing-file", 1, 4, "did you mean `wall.xpm`?"},
    {WITH_NORTH("NO wall.png"), "missing-file", 1, 4, "did you mean `wall.xpm`?"},
    {WITH_NORTH("NO broken.xpm"), "broken-texture", 1, 4, "not an XPM"},
    {WITH_NORTH("NO WALL.xpm"), "misspelt-path", 1, 4, "letter case"},
    {WITH_NORTH("NO ./tex/wall.xpm"), "misspelt-path", 1, 4, "does not exist; did you mean `wall.xpm`?"},
    {WITH_NORTH("NO wall.xpm and more"), "misspelt-path", 1, 13, "remove `and more`"},
    {WITH_NORTH("NOO wall.xpm"), "unknown-key", 1, 1, "did you mean `NO`?"},
    {WITH_FLOOR("FLOOR 1,2,3"), "unknown-key", 1, 1, "did you mean `F`?"},
    {WITH_LINE("AMBIANT 1,2,3"), "unknown-key", 1, 1, "did you mean `AMBIENT`?"},
    {SIX_KEYS SMALL_ROOM "ITEM ./coin.xpm", "unknown-key", 10, 1, "`ITEM`"},
    {SIX_KEYS "11111\n1N\xc3\xa9X1\n11111", "unknown-symbol", 8, 3, "`DEF \xc3\xa9 wall`"},
    {SIX_KEYS "1111\n1N21\n1111", "unknown-symbol", 8, 3, "`2`"},
    {WITH_LINE("FOG thick"), "bad-value", 1, 5, "three numbers"},
    {WITH_LINE("FOG 1,2,3 far"), "bad-value", 1, 11, "not a number"},
    {WITH_LINE("NAME " TEN TEN TEN TEN TEN TEN "more"), "bad-value", 1, 66, "room for 60 characters"},
    {WITH_LINE("PAR 1:75"), "bad-value", 1, 5, "`1:30`"},
    {WITH_LINE("WEAPON sword"), "bad-value", 1, 8, "choose from `lantern`, `bellows`, `riveter`"},
    {WITH_LINE("MUSIC campos"), "bad-value", 1, 7, "did you mean `campus`?"},
    {WITH_LINE("MUSIC song.wav"), "missing-file", 1, 7, "there is no music"},
    {WITH_LINE("NEXT two.cub"), "bad-value", 1, 6, "no map follows"},
    {WITH_LINE("DEF ab wall"), "bad-value", 1, 5, "one character"},
    {WITH_LINE("DEF a"), "bad-value", 1, 6, "a word is missing"},
    {WITH_LINE("DEF a wal"), "bad-value", 1, 7, "did you mean `wall`?"},
    {WITH_LINE("DEF a enemy huntr"), "bad-value", 1, 13, "did you mean `hunter`?"},
    {WITH_LINE("DEF a wall frams=2"), "bad-value", 1, 12, "did you mean `frames`?"},
    {WITH_LINE("DEF a wall lock=red"), "bad-value", 1, 12, "only for a door"},
    {WITH_LINE("DEF a wall frames"), "bad-value", 1, 12, "needs `=`"},
    {WITH_LINE("DEF a wall glow=1"), "bad-value", 1, 12, "takes no value"},
    {WITH_LINE("DEF a wall wall.xpm wall.xpm"), "bad-value", 1, 21, "needs quotes"},
    {WITH_LINE("DEF a wall wall.xpm frames=2"), "bad-value", 1, 12, "fewer pixels than frames"},
    {WITH_LINE("DEF a floor wall.xpm"), "bad-value", 1, 13, "`floor=`"},
    {WITH_LINE("DEF a decor"), "bad-value", 1, 5, "without a picture"},
    {WITH_LINE("DEF a light 1,2,3 radius=99"), "bad-value", 1, 26, "from 0.5 to 32"},
    {SIX_KEYS "DEF . floor\n111\n1N.\n111", "walled-thing", 9, 3, "acts as a wall"},
};

static const Case ONLY_STRICT[] = {
    {WITH_LINE("# hello"), "comment", 1, 1, "no comments"},
    {WITH_LINE("  ; hello"), "comment", 1, 3, "no comments"},
    {SIX_KEYS "111\n// hello\n1N1\n111", "comment", 8, 1, "no comments"},
    {WITH_NORTH("no wall.xpm"), "key-spelling", 1, 1, "`NO`"},
    {WITH_NORTH("NO./wall.xpm"), "key-spelling", 1, 1, "a space after"},
    {WITH_NORTH("NOwall.xpm"), "key-spelling", 1, 1, "a space after"},
    {WITH_FLOOR("F30,30,30"), "key-spelling", 1, 1, "a space after"},
    {WITH_FLOOR("F30 , 30 , 30"), "key-spelling", 1, 1, "a space after"},
    {WITH_NORTH("NO \"wall.xpm\""), "path-spelling", 1, 4, "no quotes"},
    {WITH_NORTH("NO .\\wall.xpm"), "path-spelling", 1, 4, "`/`"},
    {WITH_NORTH("NO stone.bmp"), "texture-ending", 1, 4, "`.xpm` or `.png`"},
    {SIX_KEYS "\t111\n    1N1\n\t111", "grid-spelling", 7, 1, "tabs"},
    {SIX_KEYS "1 1 1\n1 N 1\n1 1 1", "grid-spelling", 7, 1, "between cells"},
    {WITH_FLOOR("F +7,2,3"), "color-spelling", 1, 3, "plain numbers"},
    {WITH_FLOOR("F #a0B1c2"), "color-spelling", 1, 3, "plain numbers"},
    {WITH_FLOOR("F wall.xpm"), "color-spelling", 1, 3, "plain numbers"},
    {WITH_LINE("DEF s trigger say=\"Salut\u00a0!\""), "extra-key", 1, 1, "no key `DEF`"},
    {WITH_LINE("R 640 480"), "extra-key", 1, 1, "no key `R`"},
    {SIX_KEYS "MAP\n" SMALL_ROOM, "extra-key", 7, 1, "`MAP`"},
    {SIX_KEYS "DO wall.xpm\n1111\n1ND1\n1111", "extra-symbol", 9, 3, "no symbol `D`"},
};

static const char *const STRICT[] = {
    SIX_KEYS SMALL_ROOM,
    SIX_KEYS "\n\n111\n1N1  \n111\n\n",
    " C 007 , 8,\t9 \n\nF\t1,2,3\n" WALL_KEYS SMALL_ROOM,
    SIX_KEYS " 1\n1N1\n 1",               // walls that meet only at their corners
    SIX_KEYS "111111\n1N1  1\n111111",    // enclosed spaces away from any floor
    SIX_KEYS "111 111\n1N1 101\n111 111", // an island
    WITH_NORTH("NO a wall.xpm"),
};

static void check_cases(Sandbox *sandbox, const Case *cases, int count, Severity severity) {
    sandbox_write("broken.xpm", "hello");
    sandbox_write("stone.bmp", ONE_PIXEL_XPM);
    for (const Case *c = cases; c < cases + count; c++) {
        const LoadedMap *loaded = sandbox_load(sandbox, c->text);
        const Diagnostic *diagnostic = expect_diagnostic(&loaded->diagnostics, c->kind, c->words);
        if (diagnostic->line != c->line || diagnostic->column != c->column)
            fail_msg("%s\nis at %d:%d: %s", c->text, diagnostic->line, diagnostic->column,
                     diagnostic->message);
        assert_int_equal(diagnostic->kind->severity, severity);
        assert_int_equal(loaded->playable, severity != SEVERITY_ERROR);
        assert_false(loaded->strict);
        if (severity == SEVERITY_NOTE)
            assert_int_equal(loaded->diagnostics.items[0].kind->severity, SEVERITY_NOTE);
    }
}

static void errors_refuse_the_map(void **state) {
    check_cases(*state, ERRORS, COUNT_OF(ERRORS), SEVERITY_ERROR);
}

static void oddities_play_with_a_warning(void **state) {
    check_cases(*state, WARNINGS, COUNT_OF(WARNINGS), SEVERITY_WARNING);
}

static void some_spellings_only_break_the_strict_rules(void **state) {
    check_cases(*state, ONLY_STRICT, COUNT_OF(ONLY_STRICT), SEVERITY_NOTE);
}

static void strict_maps_have_no_findings(void **state) {
    sandbox_write("a wall.xpm", ONE_PIXEL_XPM);
    for (int i = 0; i < COUNT_OF(STRICT); i++) {
        const LoadedMap *loaded = sandbox_load(*state, STRICT[i]);
        if (loaded->diagnostics.count) fail_msg("%s\n%s", STRICT[i], loaded->diagnostics.items[0].message);
        assert_true(loaded->playable && loaded->strict);
    }
}

static void what_students_programs_may_refuse_passes_with_a_note(void **state) {
    static const Case cases[] = {
        {"F 1,2,3\r\nC 1,2,3\r\n" WALL_KEYS SMALL_ROOM, "crlf", 1, 1, "CRLF"},
        {"\xef\xbb\xbf" SIX_KEYS SMALL_ROOM, "byte-order-mark", 1, 1, "save it without one"},
        {WITH_NORTH("NO loud.XPM"), "ending-case", 1, 4, "ends in `.XPM`"},
    };
    sandbox_write("loud.XPM", ONE_PIXEL_XPM);
    for (const Case *c = cases; c < cases + COUNT_OF(cases); c++) {
        const LoadedMap *loaded = sandbox_load(*state, c->text);
        const Diagnostic *diagnostic = expect_diagnostic(&loaded->diagnostics, c->kind, c->words);
        assert_true(loaded->strict && diagnostic->kind->severity == SEVERITY_NOTE);
        assert_true(diagnostic->line == c->line && diagnostic->column == c->column);
    }
}

static void the_name_should_end_in_cub(void **state) {
    sandbox_write("map.txt", SIX_KEYS SMALL_ROOM);
    sandbox_write("MAP.CUB", SIX_KEYS SMALL_ROOM);
    const LoadedMap *loaded = sandbox_load_file(*state, "map.txt");
    assert_true(loaded->playable && !loaded->strict);
    expect_diagnostic(&loaded->diagnostics, "file-ending", "`.cub`");
    loaded = sandbox_load_file(*state, "MAP.CUB");
    assert_true(loaded->strict);
    expect_diagnostic(&loaded->diagnostics, "ending-case", "ends in `.CUB`");
}

static void every_finding_comes_in_one_pass_with_errors_first(void **state) {
    const Diagnostics *found =
        &sandbox_load(*state, "XX 1,2\nF 1,2\n" WALL_KEYS "1111\n1n00\n1111")->diagnostics;
    const char *const kinds[] = {"bad-color",   "no-start",       "missing-key",
                                 "unknown-key", "unknown-symbol", "open-floor"};
    assert_int_equal(found->count, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++) assert_string_equal(found->items[i].kind->name, kinds[i]);
    expect_diagnostic(found, "unknown-symbol", "did you mean the start, `N`?");
}

static void a_nul_byte_is_not_text(void **state) {
    static const char text[] = "F 1,2,3\nC\0 \0";
    sandbox_write_bytes("map.cub", text, sizeof text);
    const LoadedMap *loaded = sandbox_load_file(*state, "map.cub");
    assert_int_equal(expect_diagnostic(&loaded->diagnostics, "not-text", "not UTF-8 text")->line, 2);
    assert_int_equal(loaded->diagnostics.count, 1);
}

static const LoadedMap *load_corridor(Sandbox *sandbox, int width, int height) {
    size_t size = (size_t)(width + 1) * (size_t)height;
    char *text = calloc(size + 1, 1);
    assert_non_null(text);
    for (size_t i = 0; i < size; i++) text[i] = i % (size_t)(width + 1) == (size_t)width ? '\n' : '1';
    text[width + 2] = 'N';
    const LoadedMap *loaded = sandbox_load(sandbox, text);
    free(text);
    return loaded;
}

static void the_grid_has_a_limit(void **state) {
    assert_true(load_corridor(*state, MAP_SIDE_LIMIT, 3)->playable);
    assert_true(load_corridor(*state, 3, MAP_SIDE_LIMIT)->playable);
    const Diagnostics *found = &load_corridor(*state, MAP_SIDE_LIMIT + 1, 3)->diagnostics;
    assert_int_equal(expect_diagnostic(found, "past-limit", "4096 cells")->column, MAP_SIDE_LIMIT + 1);
    found = &load_corridor(*state, 3, MAP_SIDE_LIMIT + 1)->diagnostics;
    assert_int_equal(expect_diagnostic(found, "past-limit", "4096")->line, MAP_SIDE_LIMIT + 1);
}

static void the_file_has_a_limit(void **state) {
    sandbox_write("map.cub", SIX_KEYS SMALL_ROOM);
    assert_int_equal(truncate("map.cub", MAP_FILE_LIMIT + 1), 0);
    expect_diagnostic(&sandbox_load_file(*state, "map.cub")->diagnostics, "past-limit", "32 MiB");
}

static void the_pictures_of_a_map_have_a_limit_together(void **state) {
    const char *const names[] = {"a.xpm", "b.xpm", "c.xpm", "d.xpm"};
    for (int i = 0; i < COUNT_OF(names); i++) sandbox_write(names[i], "\"8192 8192 1 1\", \"a c red\"");
    const LoadedMap *loaded = sandbox_load(
        *state,
        "NO a.xpm\nSO a.xpm\nWE a.xpm\nEA a.xpm\nF b.xpm\nC c.xpm\nDO d.xpm\nS wall.xpm\n" SMALL_ROOM);
    assert_true(loaded->playable);
    assert_int_equal(expect_diagnostic(&loaded->diagnostics, "broken-texture", "250 million pixels")->line,
                     8);
}

// Two bytes of UTF-8, different for each number.
#define NTH_SYMBOL(n) 0xc4 + (n) / 64, 0x80 + (n) % 64

static const LoadedMap *load_symbols(Sandbox *sandbox, int defined, int used) {
    static char text[16384];
    int length = sprintf(text, SIX_KEYS);
    for (int i = 0; i < defined; i++) length += sprintf(text + length, "DEF %c%c secret\n", NTH_SYMBOL(i));
    length += sprintf(text + length, SMALL_ROOM);
    for (int i = 0; i < used; i++) length += sprintf(text + length, "1%c%c\n", NTH_SYMBOL(i));
    sprintf(text + length, "1DPG\n");
    return sandbox_load(sandbox, text);
}

static void any_number_of_symbols_plays_but_the_legend_has_a_limit(void **state) {
    assert_true(load_symbols(*state, MAP_LEGEND_LIMIT, 1000)->playable);
    const LoadedMap *loaded = load_symbols(*state, 0, 1000);
    assert_true(loaded->playable);
    assert_true(loaded->diagnostics.count < 120);
    expect_diagnostic(&load_symbols(*state, MAP_LEGEND_LIMIT + 1, 0)->diagnostics, "past-limit",
                      "200 symbols");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(errors_refuse_the_map),
        SANDBOX_TEST(oddities_play_with_a_warning),
        SANDBOX_TEST(some_spellings_only_break_the_strict_rules),
        SANDBOX_TEST(strict_maps_have_no_findings),
        SANDBOX_TEST(what_students_programs_may_refuse_passes_with_a_note),
        SANDBOX_TEST(the_name_should_end_in_cub),
        SANDBOX_TEST(every_finding_comes_in_one_pass_with_errors_first),
        SANDBOX_TEST(a_nul_byte_is_not_text),
        SANDBOX_TEST(the_grid_has_a_limit),
        SANDBOX_TEST(the_file_has_a_limit),
        SANDBOX_TEST(the_pictures_of_a_map_have_a_limit_together),
        SANDBOX_TEST(any_number_of_symbols_plays_but_the_legend_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
