// Finding the files that a map names, and refusing those that are no files.
#include "base/edit_distance.h"
#include "base/numbers.h"
#include "base/random.h"
#include "files/file_index.h"
#include "files/unicode.h"
#include "unit/support/sandbox.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const LoadedMap *load_north(Sandbox *sandbox, const char *map, const char *path) {
    char text[2048];
    snprintf(text, sizeof text, "NO %s\n" SMALL_ROOM, path);
    sandbox_write(map, text);
    return sandbox_load_file(sandbox, map);
}

// `expected` is the end of the file's path, or NULL if none may be found.
static void assert_finds(Sandbox *sandbox, const char *map, const char *path, const char *expected) {
    const char *file = load_north(sandbox, map, path)->map.walls[NORTH].file;
    if (expected ? !file || !span_ends_with(span_of(file), expected) : file != NULL)
        fail_msg("%s leads to %s", path, file ? file : "nothing");
}

static void write_textures(const char *const *paths) {
    for (; *paths; paths++) sandbox_write(*paths, ONE_PIXEL_XPM);
}
#define WRITE_TEXTURES(...) write_textures((const char *[]){__VA_ARGS__, NULL})

static void the_root_comes_first_then_the_maps_folder_and_those_above(void **state) {
    WRITE_TEXTURES("a/b/t/x.xpm", "a/t/x.xpm", "a/t/y.xpm", "a/b/t/z.xpm", "t/z.xpm");
    assert_finds(*state, "a/b/m.cub", "./t/x.xpm", "a/b/t/x.xpm");
    assert_finds(*state, "a/b/m.cub", "t//y.xpm", "a/t/y.xpm");
    assert_finds(*state, "a/b/m.cub", "..\\t\\x.xpm", "a/t/x.xpm");
    assert_string_equal(load_north(*state, "a/b/m.cub", "t/z.xpm")->map.walls[NORTH].file, "t/z.xpm");
}

static void letter_case_comes_before_the_name_alone(void **state) {
    WRITE_TEXTURES("Tex/North.XPM", "other/north.xpm");
    assert_finds(*state, "maps/m.cub", "tex/north.xpm", "Tex/North.XPM");
}

static void the_longest_tail_wins(void **state) {
    WRITE_TEXTURES("a.xpm", "old/a.xpm", "art/textures/a.xpm", "mytextures/a.xpm", ".git/b.xpm",
                   "__MACOSX/b.xpm");
    assert_finds(*state, "m.cub", "/Users/someone/cub3d/textures/a.xpm", "art/textures/a.xpm");
    assert_finds(*state, "m.cub", "C:\\cub3d\\old\\a.xpm", "old/a.xpm");
    assert_string_equal(load_north(*state, "m.cub", "x/a.xpm")->map.walls[NORTH].file, "a.xpm");
    assert_finds(*state, "m.cub", "b.xpm", NULL);
}

static void of_equal_tails_the_one_with_fewest_extra_folders_wins(void **state) {
    Sandbox *sandbox = *state;
    static const struct {
        const char *map, *listing, *expected;
    } cases[] = {
        {"m.cub", "bonus/north.xpm\nnorth.xpm", "north.xpm"},
        {"bad/m.cub", "north.xpm\nbonus/north.xpm", "north.xpm"},
        {"m.cub", "a/b/north.xpm\na-long-name/north.xpm", "a-long-name/north.xpm"},
        {"m.cub", "bonus/north.xpm\nNorth.xpm", "North.xpm"},
        {"m.cub", "north.xpm\na/b/Textures/north.xpm", "a/b/Textures/north.xpm"},
        {"m.cub", "a/b/textures/north.xpm\nz/textures/north.xpm\ntextures/bonus/north.xpm",
         "z/textures/north.xpm"},
        {"bonus/maps/m.cub", "north.xpm\nbonus/north.xpm", "bonus/north.xpm"},
        {"b/m.cub", "a/art/north.xpm\nb/art/north.xpm", "b/art/north.xpm"},
        {"m.cub", "a/NORTH.xpm\nb/north.xpm", "b/north.xpm"},
        {"m.cub", "b/north.xpm\na/north.xpm", "a/north.xpm"},
        {"m.cub", "a/north.xpm\nb/north.xpm", "a/north.xpm"},
    };
    sandbox_set_root(sandbox, ".");
    sandbox->options.names_only = true;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_true(finder_set_listing(sandbox->options.finder, cases[i].listing));
        const LoadedMap *loaded = load_north(sandbox, cases[i].map, "./textures/north.xpm");
        assert_string_equal(loaded->map.walls[NORTH].file, cases[i].expected);
    }
}

#define PAVE_NFC "pav\u00e9"
#define PAVE_NFD "pave\u0301"

static void the_forms_of_a_name_convert_both_ways(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"Pav\u00c9/\u0160", "PavE\u0301/S\u030c", "pave\u0301/s\u030c"},
        {"\u0419\u0451\u0404", "\u0418\u0306\u0435\u0308\u0404", "\u0438\u0306\u0435\u0308\u0454"},
        {"\ubcbd\ub098", "\u1107\u1167\u11a8\u1102\u1161", "\u1107\u1167\u11a8\u1102\u1161"},
        {"\u304b\u3079", "\u304b\u3078\u3099", "\u304b\u3078\u3099"},
        {"\xe9\U0001f9f1q\u0301", "\xe9\U0001f9f1q\u0301", "\xe9\U0001f9f1q\u0301"},
    };
    Path result;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int conversion = 0; conversion < 6; conversion++) {
            assert_true(unicode_normalize(&result, cases[i][conversion / 3], (UnicodeForm)(conversion % 3)));
            assert_string_equal(result.text, cases[i][conversion % 3]);
        }
    }
    char syllables[PATH_LIMIT] = "";
    for (int i = 0; i + 3 < PATH_LIMIT; i += 3) memcpy(syllables + i, "\ubcbd", 4);
    assert_false(unicode_normalize(&result, syllables, FORM_NFD));
}

static void a_path_finds_its_file_in_any_unicode_form(void **state) {
    Sandbox *sandbox = *state;
    WRITE_TEXTURES("d/" PAVE_NFD ".xpm", "c/" PAVE_NFC ".xpm", PAVE_NFC "/" PAVE_NFD ".xpm",
                   "../far/" PAVE_NFD ".xpm");
    // A file system that normalises, as that of macOS, gives the name as it was asked for.
    if (access("d/" PAVE_NFC ".xpm", F_OK) == 0) skip();
    assert_finds(sandbox, "m.cub", "d/" PAVE_NFC ".xpm", "d/" PAVE_NFD ".xpm");
    expect_diagnostic(&sandbox->loaded->diagnostics, "misspelt-path", "Unicode normalisation");
    assert_finds(sandbox, "m.cub", "c/" PAVE_NFD ".xpm", "c/" PAVE_NFC ".xpm");
    assert_finds(sandbox, "m.cub", PAVE_NFC "/" PAVE_NFC ".xpm", PAVE_NFC "/" PAVE_NFD ".xpm");
    expect_diagnostic(&sandbox->loaded->diagnostics, "misspelt-path", "Unicode normalisation");
    assert_finds(sandbox, "m.cub", "D/PAV\u00c9.xpm", "d/" PAVE_NFD ".xpm");
    expect_diagnostic(&sandbox->loaded->diagnostics, "misspelt-path", "letter case");
    assert_finds(sandbox, "m.cub", "/home/kim/d/" PAVE_NFC ".xpm", "d/" PAVE_NFD ".xpm");
    assert_finds(sandbox, "../far/maps/m.cub", PAVE_NFC ".xpm", "far/" PAVE_NFD ".xpm");
}

static void in_the_page_the_unicode_form_is_no_fault(void **state) {
    Sandbox *sandbox = *state;
    sandbox_set_root(sandbox, ".");
    assert_true(finder_set_listing(sandbox->options.finder,
                                   PAVE_NFC ".xpm\n" PAVE_NFC ".cub\nmaps/" PAVE_NFC ".cub"));
    sandbox->options.names_only = true;
    const LoadedMap *loaded = load_north(sandbox, "maps/m.cub", PAVE_NFD ".xpm\nNEXT " PAVE_NFD ".cub");
    assert_string_equal(loaded->map.walls[NORTH].file, PAVE_NFC ".xpm");
    assert_string_equal(loaded->map.next_file, "maps/" PAVE_NFC ".cub");
    assert_null(diagnostic_named(&loaded->diagnostics, "misspelt-path"));
}

static void a_path_in_another_encoding_names_the_cause(void **state) {
    WRITE_TEXTURES(PAVE_NFC ".xpm");
    expect_diagnostic(&load_north(*state, "m.cub", "pav\xe9.xpm")->diagnostics, "missing-file",
                      "save the map as UTF-8");
}

static void random_name(Random *random, char *name) {
    int length = 1 + random_below(random, 11);
    for (int i = 0; i < length; i++) name[i] = (char)('a' + random_below(random, 4));
    name[length] = '\0';
}

static void the_nearest_name_is_the_one_that_a_full_scan_finds(void **state) {
    (void)state;
    Random random = {1};
    char listing[300 * 12 + 1], name[12];
    for (int i = 0, length = 0; i < 300; i++) {
        random_name(&random, name);
        length += sprintf(listing + length, "%s\n", name);
    }
    FileIndex index = {0};
    file_index_list(&index, listing);
    int suggestions = 0;
    for (int round = 0; round < 1000; round++) {
        random_name(&random, name);
        const IndexEntry *expected = NULL;
        int limit = int_clamp((int)strlen(name) / 3, 1, 3);
        for (const IndexEntry *entry = index.entries; entry < index.entries + index.count; entry++) {
            int distance = int_max(edit_distance(span_of(entry->name), span_of(name)), 1);
            if (distance <= limit) expected = entry, limit = distance - 1;
        }
        assert_ptr_equal(file_index_nearest(&index, name), expected);
        suggestions += expected != NULL;
    }
    assert_in_range(suggestions, 100, 990);
    file_index_free(&index);
}

static void the_first_word_is_tried_after_the_whole_line(void **state) {
    WRITE_TEXTURES("t/a.xpm", "t/b.xpm", "t/a.xpm b.xpm", "Brick Walls/c.xpm");
    assert_finds(*state, "m.cub", "t/a.xpm b.xpm", "t/a.xpm b.xpm");
    assert_finds(*state, "m.cub", "t/a.xpm t/b.xpm", "t/a.xpm");
    assert_finds(*state, "m.cub", "gone/a.xpm gone/b.xpm", "t/a.xpm");
    assert_finds(*state, "m.cub", "t/gone.xpm t/b.xpm", NULL);
    assert_finds(*state, "m.cub", "\"t/b.xpm\" # north", "t/b.xpm");
    assert_finds(*state, "m.cub", "old/Brick Walls/c.xpm", "Brick Walls/c.xpm");
}

static void built_in_art_comes_before_the_name_alone_and_only_by_its_exact_path(void **state) {
    Sandbox *sandbox = *state;
    WRITE_TEXTURES("../data/textures/campus/brick.xpm", "../data/private.xpm");
    sandbox_set_root(sandbox, ".");
    assert_finds(sandbox, "m.cub", "./textures/campus/brick.xpm", "data/textures/campus/brick.xpm");
    assert_true(sandbox->loaded->uses[0].built_in);
    assert_null(diagnostic_named(&sandbox->loaded->diagnostics, "misspelt-path"));
    assert_finds(sandbox, "m.cub", "brick.xpm", NULL);
    assert_finds(sandbox, "m.cub", "textures/../private.xpm", NULL);
    expect_diagnostic(&load_north(sandbox, "m.cub", "textures/campus/brik.xpm")->diagnostics, "missing-file",
                      "did you mean `textures/campus/brick.xpm`?");
    WRITE_TEXTURES("mine/brick.xpm");
    assert_finds(sandbox, "m.cub", "textures/campus/brick.xpm", "data/textures/campus/brick.xpm");
    WRITE_TEXTURES("textures/campus/brick.xpm");
    assert_false(load_north(sandbox, "m.cub", "textures/campus/brick.xpm")->uses[0].built_in);
}

static void built_in_art_under_the_project_is_still_built_in(void **state) {
    Sandbox *sandbox = *state;
    WRITE_TEXTURES("../data/textures/campus/brick.xpm");
    sandbox_set_root(sandbox, sandbox->folder);
    assert_true(load_north(sandbox, "m.cub", "textures/campus/brick.xpm")->uses[0].built_in);
}

static void a_map_from_elsewhere_gets_the_nearest_root_that_fits(void **state) {
    WRITE_TEXTURES("../other/t/a.xpm");
    assert_true(
        span_ends_with(span_of(load_north(*state, "../other/maps/good/m.cub", "t/a.xpm")->root), "/other"));
    assert_finds(*state, "../other/maps/good/m.cub", "t/a.xpm", "other/t/a.xpm");
    assert_finds(*state, "../other/maps/good/m.cub", "wall.xpm", NULL);
    assert_true(span_ends_with(span_of(((Sandbox *)*state)->loaded->root), "maps/good"));
}

static void from_inside_the_maps_folder_the_way_up_is_suggested(void **state) {
    sandbox_write("maps/a.cub", "NO ./wall.xpm\n" SMALL_ROOM);
    assert_int_equal(chdir("maps"), 0);
    sandbox_set_root(*state, NULL);
    expect_diagnostic(&sandbox_load_file(*state, "a.cub")->diagnostics, "missing-file",
                      "did you mean `../wall.xpm`?");
    sandbox_set_root(*state, ".");
    expect_diagnostic(&sandbox_load_file(*state, "a.cub")->diagnostics, "missing-file", "correct the path");
}

static void a_confined_map_reaches_nothing_else(void **state) {
    Sandbox *sandbox = *state;
    char absolute[sizeof sandbox->folder + 32];
    snprintf(absolute, sizeof absolute, "%s/project2/a.xpm", sandbox->folder);
    WRITE_TEXTURES(absolute);
    assert_finds(sandbox, "m.cub", absolute, "project2/a.xpm");
    sandbox_set_root(sandbox, ".");
    assert_finds(sandbox, "m.cub", absolute, NULL);
    assert_finds(sandbox, "maps/m.cub", "../../project2/a.xpm", NULL);
    assert_finds(sandbox, "maps/m.cub", "../wall.xpm", "wall.xpm");
}

static void a_listing_stands_for_files_that_are_not_there_yet(void **state) {
    Sandbox *sandbox = *state;
    sandbox_set_root(sandbox, ".");
    assert_true(finder_set_listing(sandbox->options.finder, "t/a.xpm\nt/B.xpm\n../escape.xpm\nunused.xpm\n"));
    sandbox->options.names_only = true;
    const LoadedMap *loaded =
        sandbox_load(sandbox, "NO t/a.xpm\nSO b.xpm\nWE wall.xpm\nEA ../escape.xpm\n1111\n1ND1\n1111");
    assert_int_equal(loaded->file_count, 4);
    assert_string_equal(loaded->map.walls[NORTH].file, "t/a.xpm");
    assert_string_equal(loaded->map.walls[SOUTH].file, "t/B.xpm");
    assert_string_equal(loaded->map.walls[EAST].file, "escape.xpm");
    assert_null(loaded->map.walls[WEST].file);
    assert_true(span_ends_with(span_of(loaded->files[3]), "data/textures/common/door.xpm"));
    assert_null(loaded->map.walls[NORTH].image);
}

static void only_regular_files_are_opened(void **state) {
    assert_int_equal(mkfifo("pipe.xpm", 0600) | mkdir("folder.xpm", 0700) |
                         symlink("/dev/zero", "device.xpm") | symlink("loop.xpm", "loop.xpm") |
                         symlink(".", "self"),
                     0);
    static const char *const cases[][2] = {{"pipe.xpm", "is a pipe"},
                                           {"folder.xpm", "is a folder"},
                                           {"device.xpm", "is a device"},
                                           {"loop.xpm", "loop"},
                                           {"gone.xpm", "does not exist"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const LoadedMap *loaded = load_north(*state, "m.cub", cases[i][0]);
        assert_true(loaded->playable);
        expect_diagnostic(&loaded->diagnostics, "missing-file", cases[i][1]);
        loaded = sandbox_load_file(*state, cases[i][0]);
        assert_false(loaded->playable);
        expect_diagnostic(&loaded->diagnostics, "unreadable-file", cases[i][1]);
    }
}

static void the_cache_decodes_again_only_what_changed(void **state) {
    Sandbox *sandbox = *state;
    ImageCache *cache = sandbox->options.images;
    const char *problem;
    const Image *first = image_cache_acquire(cache, "wall.xpm", &problem);
    uint32_t serial = first->serial;
    image_cache_release(cache, first);
    first = image_cache_acquire(cache, "wall.xpm", &problem);
    assert_int_equal(first->serial, serial);

    sandbox_write("wall.xpm", "\"1 1 1 1\", \"a c red\", \"a\"");
    const Image *second = image_cache_acquire(cache, "wall.xpm", &problem);
    assert_int_equal(second->pixels[0], RGB(255, 0, 0));
    serial = second->serial;
    image_cache_release(cache, second);
    image_cache_trim(cache, 0);
    assert_int_equal(first->pixels[0], RGB(16, 32, 48));
    second = image_cache_acquire(cache, "wall.xpm", &problem);
    assert_int_not_equal(second->serial, serial);
    image_cache_release(cache, first);
    image_cache_release(cache, second);
}

static void a_flaw_that_minilibx_loads_warns_and_stays_strict(void **state) {
    sandbox_write("wall.xpm", "\"2 1 1 1\",\n\"a c red\",\n\"a\"");
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS SMALL_ROOM);
    assert_true(loaded->strict);
    expect_diagnostic(&loaded->diagnostics, "odd-texture", "line 3: this row has 1 characters, not 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_root_comes_first_then_the_maps_folder_and_those_above),
        SANDBOX_TEST(letter_case_comes_before_the_name_alone),
        SANDBOX_TEST(the_longest_tail_wins),
        SANDBOX_TEST(of_equal_tails_the_one_with_fewest_extra_folders_wins),
        cmocka_unit_test(the_forms_of_a_name_convert_both_ways),
        SANDBOX_TEST(a_path_finds_its_file_in_any_unicode_form),
        SANDBOX_TEST(in_the_page_the_unicode_form_is_no_fault),
        SANDBOX_TEST(a_path_in_another_encoding_names_the_cause),
        cmocka_unit_test(the_nearest_name_is_the_one_that_a_full_scan_finds),
        SANDBOX_TEST(the_first_word_is_tried_after_the_whole_line),
        SANDBOX_TEST(built_in_art_comes_before_the_name_alone_and_only_by_its_exact_path),
        SANDBOX_TEST(built_in_art_under_the_project_is_still_built_in),
        SANDBOX_TEST(a_map_from_elsewhere_gets_the_nearest_root_that_fits),
        SANDBOX_TEST(from_inside_the_maps_folder_the_way_up_is_suggested),
        SANDBOX_TEST(a_confined_map_reaches_nothing_else),
        SANDBOX_TEST(a_listing_stands_for_files_that_are_not_there_yet),
        SANDBOX_TEST(only_regular_files_are_opened),
        SANDBOX_TEST(the_cache_decodes_again_only_what_changed),
        SANDBOX_TEST(a_flaw_that_minilibx_loads_warns_and_stays_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
