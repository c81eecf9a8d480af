// Pictures of several files, sizes of frames, colour keys and TGA.
#include "base/numbers.h"
#include "base/random.h"
#include "render/frame_stream.h"
#include "unit/support/render_fixture.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RED RGB(200, 0, 0)
#define GREEN RGB(0, 120, 0)
#define BLUE RGB(0, 0, 200)
#define BLACK RGB(0, 0, 0)
#define MAGENTA RGB(255, 0, 255)

#define NORTH_IS(picture)                                                                                    \
    "NO " picture "\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 1,2,3\nC 4,5,6\n" SMALL_ROOM
#define DECOR_IS(picture) SIX_KEYS "DEF x decor " picture "\n1111\n1Nx1\n1111\n"

static void write_walk(void) {
    fixture_plain_picture("art/walk_1.xpm", RED);
    fixture_plain_picture("art/walk_2.xpm", GREEN);
    fixture_plain_picture("art/walk_10.xpm", BLUE);
}

static const Picture *north(Sandbox *sandbox, const char *text) {
    return &sandbox_load(sandbox, text)->map.walls[NORTH];
}

static const Picture *decor(Sandbox *sandbox, const char *text) {
    return &map_tile(&sandbox_load(sandbox, text)->map, (Cell){2, 1})->picture;
}

static void check_strip(const Picture *picture, int frames, const Color *pixels, size_t size) {
    assert_int_equal(picture->frames, frames);
    assert_int_equal((size_t)picture->image->width * (size_t)picture->image->height * sizeof(Color), size);
    assert_memory_equal(picture->image->pixels, pixels, size);
}

#define assert_strip(picture, frames, ...)                                                                   \
    check_strip(picture, frames, (Color[]){__VA_ARGS__}, sizeof((Color[]){__VA_ARGS__}))

static void numbers_in_names_compare_by_value(void **state) {
    (void)state;
    const char *names[] = {"",  "1",  "02", "2",   "10",  "99999999999999999999",
                           "a", "A2", "a2", "a2b", "a10", "B"};
    for (int i = 0; i < COUNT_OF(names); i++)
        for (int j = 0; j < COUNT_OF(names); j++)
            assert_int_equal(int_clamp(natural_compare(names[i], names[j]), -1, 1), int_clamp(i - j, -1, 1));
}

static void a_star_is_any_part_of_one_name(void **state) {
    (void)state;
    Random random = {1};
    int matches = 0;
    for (int i = 0; i < 50000; i++) {
        char pattern[8] = "", path[8] = "";
        for (int at = (int)(random_unit(&random) * 7); at-- > 0;)
            pattern[at] = "ab/**"[(int)(random_unit(&random) * 5)];
        for (int at = (int)(random_unit(&random) * 7); at-- > 0;)
            path[at] = "aab/"[(int)(random_unit(&random) * 4)];
        assert_int_equal(pattern_matches(pattern, path), fnmatch(pattern, path, FNM_PATHNAME) == 0);
        matches += pattern_matches(pattern, path);
    }
    assert_true(matches > 1000);
}

static void a_pattern_a_list_and_a_folder_give_frames_and_are_never_strict(void **state) {
    write_walk();
    sandbox_write("art/walk_2.png", "the XPM of this name is taken");
    sandbox_write("art/walk_3.txt", "no image");
    sandbox_write("art/.walk_0.xpm", ONE_PIXEL_XPM);
    sandbox_write("art/walk_old/walk_4.xpm", ONE_PIXEL_XPM);
    const char *maps[] = {NORTH_IS("art/walk_*.xpm"),
                          NORTH_IS("./art/w*"),
                          NORTH_IS("art/"),
                          NORTH_IS("art"),
                          NORTH_IS("art\\walk_*.xpm"),
                          NORTH_IS("art/walk_1.xpm;art/walk_2.xpm; art/walk_10.xpm"),
                          NORTH_IS("\"art/walk_1.xpm;art/*2.xpm;;art/*0.xpm;\""),
                          NORTH_IS("ART/Walk_*.xpm"),
                          NORTH_IS("art/walk_*.xpm # north")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const LoadedMap *loaded = sandbox_load(*state, maps[i]);
        assert_strip(&loaded->map.walls[NORTH], 3, RED, GREEN, BLUE);
        assert_string_equal(loaded->map.walls[NORTH].file, "art/walk_1.xpm");
        assert_true(loaded->playable && !loaded->strict && loaded->missing_count == 0);
        assert_int_equal(loaded->file_count, 4);
    }
    assert_false(sandbox_load(*state, NORTH_IS("wal*.xpm"))->strict);
    assert_false(sandbox_load(*state, NORTH_IS("wall.xpm fps=2"))->strict);
}

static void a_real_name_wins_and_a_comment_stays_one(void **state) {
    write_walk();
    fixture_plain_picture("art/walk_*.xpm", BLACK);
    fixture_plain_picture("wall.xpm;wall.xpm", MAGENTA);
    assert_strip(north(*state, NORTH_IS("art/walk_*.xpm")), 1, BLACK);
    assert_true(((Sandbox *)*state)->loaded->strict);
    assert_strip(north(*state, NORTH_IS("wall.xpm;wall.xpm")), 1, MAGENTA);
    assert_strip(north(*state, NORTH_IS("art/walk_2.xpm ; north")), 1, GREEN);
    assert_int_equal(((Sandbox *)*state)->loaded->missing_count, 0);
}

static void frames_are_found_by_name_alone_and_from_the_maps_folder(void **state) {
    Sandbox *sandbox = *state;
    sandbox_set_root(sandbox, ".");
    finder_set_listing(sandbox->options.finder, "wall.xpm\ngame/a/10.png\ngame/a/9.png\nother/a/1.png");
    sandbox->options.names_only = true;
    sandbox_write("game/maps/m.cub", NORTH_IS("a/*.png"));
    const LoadedMap *loaded = sandbox_load_file(sandbox, "game/maps/m.cub");
    assert_int_equal(loaded->file_count, 3);
    assert_string_equal(loaded->files[0], "game/a/9.png");
    assert_string_equal(loaded->files[1], "game/a/10.png");
}

static void only_the_command_line_finds_frames_outside_the_root(void **state) {
    Sandbox *sandbox = *state;
    fixture_plain_picture("../beside/1.xpm", RED);
    fixture_plain_picture("../beside/2.xpm", GREEN);
    sandbox_set_root(sandbox, NULL);
    assert_strip(north(sandbox, NORTH_IS("../beside/")), 2, RED, GREEN);
    sandbox_write("../maps/m.cub", "NO beside/*.xpm\n" SMALL_ROOM);
    assert_strip(&sandbox_load_file(sandbox, "../maps/m.cub")->map.walls[NORTH], 2, RED, GREEN);
    sandbox_set_root(sandbox, ".");
    assert_null(north(sandbox, NORTH_IS("../beside/"))->file);
}

static void a_missing_or_broken_frame_is_named_and_left_out(void **state) {
    Sandbox *sandbox = *state;
    write_walk();
    sandbox_write("art/walk_3.xpm", "");
    assert_strip(north(sandbox, NORTH_IS("art/")), 3, RED, GREEN, BLUE);
    expect_diagnostic(&sandbox->loaded->diagnostics, "odd-texture", "in `walk_3.xpm`, the file is empty");
    assert_strip(north(sandbox, NORTH_IS("art/walk_1.xpm;gone.xpm;art/walk_2.xpm")), 2, RED, GREEN);
    expect_diagnostic(&sandbox->loaded->diagnostics, "missing-file",
                      "`gone.xpm`, which does not exist, so that frame");
    assert_null(north(sandbox, NORTH_IS("art/run_*.xpm"))->file);
    expect_diagnostic(&sandbox->loaded->diagnostics, "missing-file", "which matches no image");
}

static void a_changed_frame_is_read_again(void **state) {
    write_walk();
    assert_strip(north(*state, NORTH_IS("art/")), 3, RED, GREEN, BLUE);
    sandbox_write("art/walk_10.xpm", ONE_PIXEL_XPM);
    assert_strip(north(*state, NORTH_IS("art/")), 3, RED, GREEN, RGB(16, 32, 48));
}

static void sprites_align_by_the_bottom_middle_and_surfaces_stretch(void **state) {
    fixture_picture("a/1.xpm", 3, 2, (Color[]){RED, RED, RED, GREEN, GREEN, GREEN});
    fixture_plain_picture("a/2.xpm", BLUE);
    assert_strip(decor(*state, DECOR_IS("a/")), 2, RED, RED, RED, 0, 0, 0, GREEN, GREEN, GREEN, 0, BLUE, 0);
    assert_strip(north(*state, NORTH_IS("a/")), 2, RED, RED, RED, BLUE, BLUE, BLUE, GREEN, GREEN, GREEN, BLUE,
                 BLUE, BLUE);
}

static void a_size_of_frames_cuts_strips_and_grids(void **state) {
    Sandbox *sandbox = *state;
    fixture_picture("down.xpm", 1, 3, (Color[]){RED, GREEN, BLUE});
    fixture_picture("my grid.xpm", 2, 2, (Color[]){RED, GREEN, BLUE, MAGENTA});
    assert_strip(decor(sandbox, DECOR_IS("down.xpm frame=1x1")), 3, RED, GREEN, BLUE);
    assert_strip(decor(sandbox, DECOR_IS("down.xpm frame=1x2")), 1, RED, GREEN);
    const Picture *wall = north(sandbox, NORTH_IS("my grid.xpm frame=1X1 fps=2.5 clear=magenta"));
    assert_strip(wall, 3, RED, GREEN, BLUE);
    assert_true(wall->fps == 2.5f);
    assert_strip(decor(sandbox, DECOR_IS("down.xpm frame=2x1")), 1, RED, GREEN, BLUE);
    expect_diagnostic(&sandbox->loaded->diagnostics, "odd-texture", "too small for its frames");
}

static void doors_sprites_and_floors_keep_their_frames(void **state) {
    write_walk();
    const Map *map = &sandbox_load(*state, SIX_KEYS "DO art/ fps=2\nS art/\nDEF w floor floor=art/ fps=3\n"
                                                    "1111111\n1ND2w01\n1111111\n")
                          ->map;
    const Picture *door = &map_tile(map, (Cell){2, 1})->picture, *floor = &map_tile(map, (Cell){4, 1})->floor;
    assert_true(door->frames == 3 && door->fps == 2 && floor->frames == 3 && floor->fps == 3);
    assert_int_equal(map_tile(map, (Cell){3, 1})->picture.frames, 3);
}

static void a_bad_option_is_named_and_skipped(void **state) {
    static const char *const cases[][2] = {
        {NORTH_IS("wall.xpm frame=64"), "`64` is not a size"},
        {NORTH_IS("wall.xpm frame=0x9"), "`0x9` is not a size"},
        {DECOR_IS("wall.xpm frame=1x99999999999"), "is not a size"},
        {DECOR_IS("wall.xpm clear=mauvish"), "`mauvish` is not `auto` or a colour"},
        {DECOR_IS("wall.xpm clear=1,2"), "has too few numbers"},
        {NORTH_IS("wall.xpm fps=2 glow"), "`glow` is not one of"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const LoadedMap *loaded = sandbox_load(*state, cases[i][0]);
        expect_diagnostic(&loaded->diagnostics, "bad-value", cases[i][1]);
        assert_true(loaded->playable && loaded->missing_count == 0);
    }
}

static void a_colour_key_is_named_or_taken_from_the_corners(void **state) {
    fixture_picture("hand.xpm", 3, 2, (Color[]){BLACK, BLACK, BLACK, BLACK, RED, GREEN});
    assert_strip(decor(*state, DECOR_IS("hand.xpm clear=auto")), 1, 0, 0, 0, 0, RED, GREEN);
    assert_strip(decor(*state, DECOR_IS("hand.xpm clear=200,0,0")), 1, BLACK, BLACK, BLACK, BLACK, 0, GREEN);
    assert_strip(decor(*state, DECOR_IS("hand.xpm clear=#007800")), 1, BLACK, BLACK, BLACK, BLACK, RED, 0);
    assert_strip(decor(*state, DECOR_IS("hand.xpm")), 1, BLACK, BLACK, BLACK, BLACK, RED, GREEN);
    fixture_picture("own.xpm", 3, 1, (Color[]){BLACK, 0, BLACK});
    assert_strip(decor(*state, DECOR_IS("own.xpm clear=auto")), 1, BLACK, 0, BLACK);
    assert_strip(decor(*state, DECOR_IS("own.xpm clear=black")), 1, 0, 0, 0);
    fixture_picture("photo.xpm", 2, 2, (Color[]){RED, GREEN, BLUE, BLACK});
    assert_strip(decor(*state, DECOR_IS("photo.xpm clear=auto")), 1, RED, GREEN, BLUE, BLACK);
    // The second frame covers its corners, and takes the key of the first.
    fixture_picture("a/1.xpm", 3, 1, (Color[]){MAGENTA, RED, MAGENTA});
    fixture_picture("a/2.xpm", 3, 1, (Color[]){RED, MAGENTA, RED});
    assert_strip(decor(*state, DECOR_IS("a/ clear=auto")), 2, 0, RED, 0, RED, 0, RED);
}

static void only_a_blurred_vivid_key_takes_its_fringe(void **state) {
    const Color pink = RGB(200, 60, 180), near_black = RGB(2, 2, 2);
    fixture_picture("scaled.xpm", 5, 1, (Color[]){MAGENTA, RGB(250, 9, 244), pink, pink, RED});
    assert_strip(decor(*state, DECOR_IS("scaled.xpm clear=magenta")), 1, 0, 0, 0, pink, RED);
    fixture_picture("crisp.xpm", 2, 1, (Color[]){MAGENTA, pink});
    assert_strip(decor(*state, DECOR_IS("crisp.xpm clear=magenta")), 1, 0, pink);
    fixture_picture("dark.xpm", 2, 1, (Color[]){BLACK, near_black});
    assert_strip(decor(*state, DECOR_IS("dark.xpm clear=black")), 1, 0, near_black);
}

static bool looks_like_sprite(Color background, Color figure, int margin) {
    enum { SIDE = 20 };
    Color pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        pixels[i] = int_min(int_min(x, y), SIDE - 1 - int_max(x, y)) < margin ? background : figure;
    }
    return image_looks_like_sprite(&(Image){.width = SIDE, .height = SIDE, .pixels = pixels});
}

static void a_sprite_is_told_by_its_background(void **state) {
    (void)state;
    assert_true(looks_like_sprite(0, RED, 1));
    assert_true(looks_like_sprite(MAGENTA, RED, 1));
    assert_true(looks_like_sprite(RGB(8, 255, 0), RED, 1));
    assert_true(looks_like_sprite(BLACK, RED, 5));
    assert_false(looks_like_sprite(BLACK, RED, 1));
    assert_false(looks_like_sprite(BLACK, BLACK, 1));
    assert_false(looks_like_sprite(BLUE, RED, 5));
    assert_false(looks_like_sprite(RED, 0, 5));
}

static void frames_past_the_limit_are_left_out(void **state) {
    Sandbox *sandbox = *state;
    for (int i = 0; i <= FRAME_LIMIT; i++) {
        char path[32];
        snprintf(path, sizeof path, "a/%d.xpm", i);
        sandbox_write(path, ONE_PIXEL_XPM);
    }
    assert_int_equal(north(sandbox, NORTH_IS("a/"))->frames, FRAME_LIMIT);
    expect_diagnostic(&sandbox->loaded->diagnostics, "bad-value", "256 frames for a picture");
    sandbox_load(sandbox, "NO a/\nSO a/\nWE a/\nEA a/\nFT a/\nCT a/\nDO a/\nS a/\nSKY a/\n" SMALL_ROOM);
    assert_null(sandbox->loaded->map.sky.file);
    Color pixels[20 * 20];
    for (int i = 0; i < COUNT_OF(pixels); i++) pixels[i] = RED;
    fixture_picture("grid.xpm", 20, 20, pixels);
    assert_int_equal(north(sandbox, NORTH_IS("grid.xpm frame=1x1"))->frames, FRAME_LIMIT);
    expect_diagnostic(&sandbox->loaded->diagnostics, "odd-texture", "limit of 256");
}

static Strip read_strip(const char *const *files, int count, StripBudget budget) {
    static Diagnostics scratch;
    Strip strip;
    assert_true(
        strip_read(&(StripRecipe){files, count, {.key = MAGENTA}, .budget = budget}, &strip, &scratch));
    return strip;
}

static void past_its_budget_a_strip_is_scaled_down_with_no_fringe(void **state) {
    (void)state;
    fixture_picture("small.xpm", 2, 2, (Color[]){RED, MAGENTA, RED, MAGENTA});
    fixture_picture("wide.xpm", 6, 2,
                    (Color[]){BLUE, BLUE, BLUE, BLUE, GREEN, GREEN, BLUE, BLUE, BLUE, BLUE, GREEN, GREEN});
    Strip strip = read_strip((const char *[]){"small.xpm", "wide.xpm"}, 2, (StripBudget){8, 1 << 20});
    assert_strip((&(Picture){.image = &strip.image, .frames = strip.frames}), 2, 0, RGBA(200, 0, 0, 127), 0,
                 BLUE, BLUE, GREEN);
    assert_true(strip.source_width == 6 && strip.source_height == 2);
    free(strip.image.pixels);
}

static void huge_files_are_thinned_out_and_last_as_long(void **state) {
    const Color colors[] = {RED, GREEN, BLUE, BLACK};
    for (int i = 0; i < COUNT_OF(colors); i++) {
        char path[32];
        snprintf(path, sizeof path, "a/%d.xpm", i);
        fixture_plain_picture(path, colors[i]);
        assert_int_equal(truncate(path, STRIP_FILE_BYTE_LIMIT * 2 / 5), 0);
    }
    const Picture *wall = north(*state, NORTH_IS("a/ fps=10"));
    assert_strip(wall, 2, RED, BLUE);
    assert_true(wall->fps == 5);
}

static void an_intro_of_several_files_is_read_one_frame_at_a_time(void **state) {
    Sandbox *sandbox = *state;
    write_walk();
    sandbox_write("art/walk_3.xpm", "");
    const LoadedMap *loaded = sandbox_load(sandbox, SIX_KEYS "INTRO art/ fps=12\n" SMALL_ROOM);
    const Picture *intro = &loaded->map.intro;
    assert_true(!intro->image && intro->frames == 4 && intro->fps == 12 && loaded->file_count == 5);
    FrameStream stream = {0};
    const Color shown[] = {RED, GREEN, GREEN, BLUE};
    for (int i = 0; i < intro->frames; i++)
        assert_int_equal(frame_stream_seek(&stream, intro, i)->levels[0].texels[0] | BLACK, shown[i]);
    frame_stream_close(&stream);
}

#define TGA_HEADER(type, depth) "\0\0" type "\0\0\0\0\0\0\0\0\0\2\0\1\0" depth "\0"

static const Picture *load_tga(Sandbox *sandbox, const char *bytes, size_t size) {
    sandbox_set_root(sandbox, NULL);
    unlink("a.tga");
    sandbox_write_bytes("a.tga", bytes, size - 1);
    return north(sandbox, NORTH_IS("a.tga"));
}

#define LOAD_TGA(bytes) load_tga(*state, bytes, sizeof(bytes))

static void a_tga_loads_and_is_never_strict(void **state) {
    Sandbox *sandbox = *state;
    assert_strip(LOAD_TGA(TGA_HEADER("\2", "\30") "\0\0\310\310\0\0"), 1, RED, BLUE);
    assert_false(sandbox->loaded->strict);
    assert_int_equal(rename("a.tga", "a.xpm"), 0);
    expect_diagnostic(&sandbox_load(sandbox, NORTH_IS("a.xpm"))->diagnostics, "unloadable-texture",
                      "it is a TGA");
    assert_strip(LOAD_TGA(TGA_HEADER("\12", "\30") "\201\0\170\0"), 1, GREEN, GREEN);
    assert_strip(LOAD_TGA(TGA_HEADER("\2", "\40") "\0\0\310\377\310\0\0\0"), 1, RED, 0);
    assert_strip(LOAD_TGA(TGA_HEADER("\2", "\40") "\0\0\310\0\310\0\0\0"), 1, RED, BLUE);
    LOAD_TGA(TGA_HEADER("\2", "\30") "\0\0\310\310");
    expect_diagnostic(&sandbox->loaded->diagnostics, "broken-texture", "the TGA file is cut short");
    LOAD_TGA(TGA_HEADER("\12", "\30") "\0\0\170\0");
    expect_diagnostic(&sandbox->loaded->diagnostics, "broken-texture", "the TGA file is cut short");
    LOAD_TGA("/* XPM */\n\t\t\"one two three four five\"");
    expect_diagnostic(&sandbox->loaded->diagnostics, "broken-texture", "an XPM starts with");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_in_names_compare_by_value),
        cmocka_unit_test(a_star_is_any_part_of_one_name),
        SANDBOX_TEST(a_pattern_a_list_and_a_folder_give_frames_and_are_never_strict),
        SANDBOX_TEST(a_real_name_wins_and_a_comment_stays_one),
        SANDBOX_TEST(frames_are_found_by_name_alone_and_from_the_maps_folder),
        SANDBOX_TEST(only_the_command_line_finds_frames_outside_the_root),
        SANDBOX_TEST(a_missing_or_broken_frame_is_named_and_left_out),
        SANDBOX_TEST(a_changed_frame_is_read_again),
        SANDBOX_TEST(sprites_align_by_the_bottom_middle_and_surfaces_stretch),
        SANDBOX_TEST(a_size_of_frames_cuts_strips_and_grids),
        SANDBOX_TEST(doors_sprites_and_floors_keep_their_frames),
        SANDBOX_TEST(a_bad_option_is_named_and_skipped),
        SANDBOX_TEST(a_colour_key_is_named_or_taken_from_the_corners),
        SANDBOX_TEST(only_a_blurred_vivid_key_takes_its_fringe),
        cmocka_unit_test(a_sprite_is_told_by_its_background),
        SANDBOX_TEST(frames_past_the_limit_are_left_out),
        SANDBOX_TEST(past_its_budget_a_strip_is_scaled_down_with_no_fringe),
        SANDBOX_TEST(huge_files_are_thinned_out_and_last_as_long),
        SANDBOX_TEST(an_intro_of_several_files_is_read_one_frame_at_a_time),
        SANDBOX_TEST(a_tga_loads_and_is_never_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
