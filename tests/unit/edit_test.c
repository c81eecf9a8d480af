// The edits other than drawing: keys, paths, the plain export, highlighting and completion.
#include "edit/completion.h"
#include "edit/header.h"
#include "edit/plain.h"
#include "edit/substitute.h"
#include "edit/tokens.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define GRID "111\n1N1\n111\n"
#define BRICK "textures/plain/brick.xpm"

static struct {
    char *bytes;
    size_t size;
    FILE *out;
    LoadedMap *loaded;
} last;

static int reset(void **state) {
    (void)state;
    map_unload(last.loaded);
    if (last.out) fclose(last.out);
    free(last.bytes);
    memset(&last, 0, sizeof last);
    return 0;
}

// Loads a map of a project that has these few files, and opens `last.out`. Both last until the next call.
static const LoadedMap *begin(const char *text) {
    reset(NULL);
    Finder *finder = finder_new("/project", ".");
    finder_set_listing(finder, "a.png\nart/b c.xpm\nd.xpm\ne.xpm\ntune.wav");
    last.loaded = map_load_text("/project/a.cub", text, strlen(text),
                                &(LoadOptions){.finder = finder, .names_only = true});
    finder_free(finder);
    last.out = open_memstream(&last.bytes, &last.size);
    return last.loaded;
}

static const char *written(void) {
    fflush(last.out);
    return last.bytes;
}

static const char *with_key(const char *text, HeaderKey key, const char *value) {
    const Source *source = &begin(text)->source;
    header_set_line(source->text, ORIGIN_MAP, word_name(HEADER_WORDS, (int)key), value, last.out);
    return written();
}

static void a_key_changes_where_it_stands(void **state) {
    (void)state;
    assert_string_equal(with_key("# a\r\n no\told.xpm \r\n" GRID, HEADER_NO, "new.xpm"),
                        "# a\r\n no\tnew.xpm \r\n" GRID);
    assert_string_equal(with_key("F1,2,3\n" GRID, HEADER_F, "a.png"), "F a.png\n" GRID);
    assert_string_equal(with_key("F 1,1,1\nF 2,2,2\n" GRID, HEADER_F, "3,3,3"), "F 1,1,1\nF 3,3,3\n" GRID);
}

static void a_new_key_follows_the_others(void **state) {
    (void)state;
    assert_string_equal(with_key("F 1,2,3\r\n\r\nDEF a wall\r\nMAP\r\n" GRID, HEADER_SKY, "a.png"),
                        "F 1,2,3\r\nSKY a.png\r\n\r\nDEF a wall\r\nMAP\r\n" GRID);
    assert_string_equal(with_key("\xef\xbb\xbf" GRID, HEADER_C, "1,2,3"), "\xef\xbb\xbf"
                                                                          "C 1,2,3\n" GRID);
    assert_string_equal(with_key("", HEADER_C, "1,2,3"), "C 1,2,3\n");
}

static void an_empty_value_removes_every_line_of_the_key(void **state) {
    (void)state;
    assert_string_equal(with_key("FT a.png\r\n# a\nFT d.xpm\n" GRID, HEADER_FT, ""), "# a\n" GRID);
    assert_string_equal(with_key(GRID, HEADER_FT, ""), GRID);
}

static void relinking_respells_only_the_paths(void **state) {
    (void)state;
    const LoadedMap *loaded =
        begin("DEF x floor ceiling=d.xpm floor=\"art/b c.xpm\"\nSO  a.png \nNO ./A.PNG\nEA gone.xpm\n" GRID);
    Span paths[8] = {0};
    for (int i = 0; i < loaded->use_count; i++) {
        const char *file = loaded->uses[i].file;
        if (file && !strstr(file, "d.xpm")) paths[i] = span_of(strstr(file, ".png") ? "1.xpm" : "2.xpm");
    }
    header_relink(loaded, paths, last.out);
    assert_string_equal(written(),
                        "DEF x floor ceiling=d.xpm floor=2.xpm\nSO  1.xpm \nNO 1.xpm\nEA gone.xpm\n" GRID);
}

static void built_in_art_takes_the_place_of_every_own_file(void **state) {
    (void)state;
    const LoadedMap *loaded = begin("NO a.png\nSO " BRICK "\nMUSIC tune.wav\nFT d.xpm\n"
                                    "DEF h enemy hunter e.xpm sheet\nDEF a wall \"art/b c.xpm\"\n" GRID);
    substitute_built_in(loaded, ORIGIN_MAP, last.out);
    char *text = strdup(written());
    assert_non_null(strstr(text, "SO " BRICK "\nMUSIC campus\n"));
    assert_non_null(strstr(text, "DEF h enemy hunter\n"));
    loaded = begin(text);
    free(text);
    assert_int_equal(loaded->use_count, 4);
    for (int i = 0; i < loaded->use_count; i++) assert_true(loaded->uses[i].built_in);
}

static void built_in_art_keeps_the_options_that_bear_on_play(void **state) {
    (void)state;
    const LoadedMap *loaded =
        begin("DEF h enemy hunter a.png;e.xpm clear=auto attack=d.xpm missile=d.xpm health=3\n"
              "DEF d door d.xpm frames=2 sound=tune.wav floor=e.xpm lock=red\n" GRID);
    substitute_built_in(loaded, ORIGIN_MAP, last.out);
    assert_string_equal(
        written(), "DEF h enemy hunter missile=default health=3\n"
                   "DEF d door textures/common/door.xpm floor=textures/plain/rubble.xpm lock=red\n" GRID);
}

static void a_count_of_frames_goes_with_its_own_picture(void **state) {
    (void)state;
    const LoadedMap *loaded =
        begin("DEF a wall " BRICK " upper=d.xpm frames=2\nDEF b door d.xpm frames=2 crown=" BRICK
              " frames=4\n" GRID);
    substitute_built_in(loaded, ORIGIN_MAP, last.out);
    assert_string_equal(written(), "DEF a wall " BRICK "\nDEF b door textures/common/door.xpm crown=" BRICK
                                   " frames=4\n" GRID);
}

static void built_in_art_keeps_heights(void **state) {
    (void)state;
    const LoadedMap *loaded =
        begin("DEF a floor level=1 side=d.xpm upper=e.xpm crown=a.png\nLEVELS\n| 1\n" GRID);
    substitute_built_in(loaded, ORIGIN_MAP, last.out);
    assert_string_equal(written(), "DEF a floor level=1 side=textures/plain/stone.xpm\nLEVELS\n| 1\n" GRID);
}

static const char RICH[] =
    "# a\nf #102030\nC 4,5,6\nSKY a.png\nDEF g grate\nDEF s secret\nDEF u decor d.xpm\nMAP\n"
    "1111111\n1WD0g00\n1sG1111\n1111\n";

static void the_plain_map_passes_the_strict_rules(void **state) {
    (void)state;
    const Map *map = &begin(RICH)->map;
    plain_write(map, (const char *[]){"a.png", "d.xpm", "e.xpm", "./a.png"}, last.out);
    assert_string_equal(written(), "NO a.png\nSO e.xpm\nWE ./a.png\nEA d.xpm\n\nF 16,32,48\nC 4,5,6\n\n"
                                   "1111111\n1W00101\n1001111\n1111\n");
    char *text = strdup(written());
    assert_true(begin(text)->strict);
    free(text);
}

static void assert_words(const char *const *words, int count, const char *expected) {
    char joined[256] = "";
    for (int i = 0, length = 0; i < count; i++) length += sprintf(joined + length, "%s ", words[i]);
    assert_string_equal(joined, expected);
}

static void the_losses_name_keys_and_the_symbols_in_use(void **state) {
    (void)state;
    PlainLosses losses = plain_losses(begin(RICH));
    assert_words(losses.keys, losses.key_count, "SKY DEF ");
    assert_words(losses.walls, losses.wall_count, "g ");
    assert_words(losses.floors, losses.floor_count, "s D G ");
}

static void tokens_follow_the_reader(void **state) {
    (void)state;
    static const char *const LINES[][2] = {
        {"# 101", "ccccc"},
        {"NO a.xpm", "kk ppppp"},
        {"F1,2,3", "knnnnn"},
        {"NAME 1.5", "kkkk    "},
        {"DEF é door \"a b.png\" fps=2", "kkk ss wwww ppppppppp wwwwn"},
        {"what", "xxxx"},
        {"MAP", "kkk"},
        {"#10N D", "s fb s"},
    };
    LineReader reader = {0};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++) {
        char tokens[32] = {0};
        reader.rest = span_of(LINES[i][0]);
        tokens_read(&reader, tokens);
        assert_string_equal(tokens, LINES[i][1]);
    }
}

static void completion_offers_what_the_reader_takes_there(void **state) {
    (void)state;
    static const struct {
        const char *line, *typed;
        const Word *words;
        bool pictures, sounds;
    } CASES[] = {
        {" SK", "SK", .words = HEADER_WORDS},
        {"no tex", "tex", .pictures = true},
        {"NO a.xpm ", "", .words = NULL},
        {"MUSIC ", "", .words = MUSIC_WORDS, .sounds = true},
        {"WEAPON ", "", .words = WEAPON_WORDS, .pictures = true},
        {"WEAPON gun.xpm da", "da", .words = OPTION_WORDS},
        {"WEAPON gun.xpm fire=", "", .pictures = true},
        {"DEF x enemy hurt-sound=", "", .sounds = true},
        {"DEF x enemy hunter fights=", "", .words = FIGHTS_WORDS},
        {"DEF ", "", .words = NULL},
        {"def x\tdo", "do", .words = KIND_WORDS},
        {"DEF x enemy ", "", .words = ENEMY_WORDS},
        {"DEF x enemy hunter f", "f", .words = OPTION_WORDS, .pictures = true},
        {"DEF x door lock=r", "r", .words = KEY_COLOR_WORDS},
        {"DEF x floor ceiling=", "", .pictures = true},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Completion next = completion_after(span_of(CASES[i].line));
        assert_true(span_equal(next.typed, span_of(CASES[i].typed)));
        assert_ptr_equal(next.words, CASES[i].words);
        assert_int_equal(next.pictures, CASES[i].pictures);
        assert_int_equal(next.sounds, CASES[i].sounds);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_changes_where_it_stands),
        cmocka_unit_test(a_new_key_follows_the_others),
        cmocka_unit_test(an_empty_value_removes_every_line_of_the_key),
        cmocka_unit_test(relinking_respells_only_the_paths),
        cmocka_unit_test(built_in_art_takes_the_place_of_every_own_file),
        cmocka_unit_test(built_in_art_keeps_the_options_that_bear_on_play),
        cmocka_unit_test(a_count_of_frames_goes_with_its_own_picture),
        cmocka_unit_test(built_in_art_keeps_heights),
        cmocka_unit_test(the_plain_map_passes_the_strict_rules),
        cmocka_unit_test(the_losses_name_keys_and_the_symbols_in_use),
        cmocka_unit_test(tokens_follow_the_reader),
        cmocka_unit_test(completion_offers_what_the_reader_takes_there),
    };
    return cmocka_run_group_tests(tests, NULL, reset);
}
