// Thumbnails, the small copies in links, and exports for MiniLibX.
#include "base/numbers.h"
#include "base/random.h"
#include "edit/texture.h"
#include "image/xpm_write.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define WHOLE ((FrameLayout){.frames = 1})
#define STRIP(count) ((FrameLayout){.frames = (count)})
#define SHEET ((FrameLayout){.frames = 1, .sheet = true})

enum { EXPORT = 0 }; // in place of the side of a small copy

static Image source, result;
static int result_colors, result_code_length;

static int free_images(void **state) {
    (void)state;
    free(source.pixels);
    free(result.pixels);
    source = result = (Image){0};
    return 0;
}

static void new_source(int width, int height) {
    free_images(NULL);
    source = (Image){
        .width = width, .height = height, .pixels = calloc((size_t)width * (size_t)height, sizeof(Color))};
    assert_non_null(source.pixels);
}

static void convert(FrameLayout layout, int side) {
    static Diagnostics diagnostics;
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    assert_true(side == EXPORT ? texture_export(&source, layout, out)
                               : texture_shrink(&source, layout, side, out));
    fclose(out);
    assert_true(image_decode(span_of(text), &result, &diagnostics));
    assert_true(diagnostics.count == 0 && !result.minilibx_fault);
    char *header = strchr(text, '"') + 1;
    int *const fields[] = {&result.width, &result.height, &result_colors, &result_code_length};
    for (int i = 0; i < COUNT_OF(fields); i++) *fields[i] = (int)strtol(header, &header, 10);
    free(text);
}

static Color frame_color(int column, int row) {
    return column == 1 ? 0 : RGB(255 - column % 4 * 60, row % 2 * 200, 7);
}

// Each frame is one colour, and what is left over is white.
static void paint_frames(Cell size, Cell frames) {
    new_source(size.x, size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        Cell frame = {i % size.x / (size.x / frames.x), i / size.x / (size.y / frames.y)};
        source.pixels[i] =
            frame.x < frames.x && frame.y < frames.y ? frame_color(frame.x, frame.y) : RGB(255, 255, 255);
    }
}

static void frames_stay_apart_and_divide_evenly(void **state) {
    (void)state;
    const struct {
        Cell from;
        FrameLayout layout;
        int side;
        Cell frames, to;
    } cases[] = {
        {.from = {128, 128}, .layout = WHOLE, .side = 32, .frames = {1, 1}, .to = {32, 32}},
        {.from = {320, 400}, .layout = WHOLE, .side = 16, .frames = {1, 1}, .to = {16, 20}},
        {.from = {3, 10}, .layout = WHOLE, .side = 16, .frames = {1, 1}, .to = {3, 10}},
        {.from = {400, 100}, .layout = STRIP(4), .side = 16, .frames = {4, 1}, .to = {64, 16}},
        {.from = {152, 100}, .layout = STRIP(3), .side = 16, .frames = {3, 1}, .to = {48, 32}},
        {.from = {320, 400}, .layout = SHEET, .side = 16, .frames = {8, 10}, .to = {128, 160}},
        {.from = {403, 305}, .layout = SHEET, .side = 16, .frames = {8, 10}, .to = {208, 160}},
        {.from = {3, 3}, .layout = STRIP(4), .side = 16, .frames = {1, 1}, .to = {3, 3}},
        {.from = {9, 9}, .layout = SHEET, .side = 16, .frames = {1, 1}, .to = {9, 9}},
        {.from = {2048, 300}, .layout = WHOLE, .side = EXPORT, .frames = {1, 1}, .to = {1024, 150}},
        {.from = {1, 8192}, .layout = WHOLE, .side = EXPORT, .frames = {1, 1}, .to = {1, 1024}},
        {.from = {1403, 200}, .layout = STRIP(7), .side = EXPORT, .frames = {7, 1}, .to = {1015, 145}},
        {.from = {1024, 1280}, .layout = SHEET, .side = EXPORT, .frames = {8, 10}, .to = {816, 1020}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Cell frames = cases[i].frames, to = cases[i].to;
        paint_frames(cases[i].from, frames);
        convert(cases[i].layout, cases[i].side);
        if (result.width != to.x || result.height != to.y)
            fail_msg("case %d is %dx%d", i, result.width, result.height);
        for (int at = 0; at < to.x * to.y; at++)
            if (result.pixels[at] !=
                frame_color(at % to.x / (to.x / frames.x), at / to.x / (to.y / frames.y)))
                fail_msg("case %d differs at pixel %d", i, at);
    }
}

static void assert_thumbnail(Image *image, FrameLayout layout, int side, Color expected) {
    Color pixels[2 * 2 + 1];
    FILE *out = fmemopen(pixels, sizeof pixels, "wb");
    texture_thumbnail(image, layout, side, out);
    assert_int_equal(ftell(out), side * side * (int)sizeof(Color));
    fclose(out);
    for (int i = 0; i < side * side; i++) assert_int_equal(pixels[i], expected);
}

static void a_thumbnail_is_the_mean_of_the_first_frame(void **state) {
    (void)state;
    Color green = RGB(0, 255, 0);
    Color pixels[] = {RGB(10, 0, 0), RGB(30, 0, 0), green, green, RGB(20, 0, 0), 0, green, green};
    assert_thumbnail(&(Image){.width = 4, .height = 2, .pixels = pixels}, STRIP(2), 1, RGB(20, 0, 0));
    assert_thumbnail(&(Image){.width = 2, .height = 1, .pixels = pixels}, WHOLE, 1, RGB(20, 0, 0));
    assert_thumbnail(&(Image){.width = 2, .height = 1, .pixels = pixels}, STRIP(3), 1, RGB(20, 0, 0));
    assert_thumbnail(&(Image){.width = 1, .height = 1, .pixels = pixels}, SHEET, 2, pixels[0]);
    paint_frames((Cell){83, 55}, (Cell){SHEET_COLUMNS, SHEET_ROWS});
    assert_thumbnail(&source, SHEET, 2, frame_color(0, 0));
}

static void a_small_copy_has_few_colours_and_keeps_a_rare_one_and_black(void **state) {
    (void)state;
    new_source(32, 32);
    for (int i = 0; i < 32 * 32; i++) source.pixels[i] = RGB(i % 32, i / 32, 0);
    source.pixels[500] = RGB(255, 255, 255);
    convert(WHOLE, 32);
    assert_int_equal(result_colors, 16);
    assert_int_equal(result.pixels[500], RGB(255, 255, 255));
    assert_int_equal(result.pixels[0], RGB(0, 0, 0));
}

static void an_export_that_fits_is_exact(void **state) {
    (void)state;
    enum { COLORS = XPM_SYMBOL_COUNT * XPM_SYMBOL_COUNT };
    new_source(EXPORT_SIDE_LIMIT, 16);
    for (int i = 0; i < source.width * source.height; i++)
        source.pixels[i] = i % COLORS ? RGB(0, 0, 0) | (Color)(i % COLORS - 1) * 2039 : 0;
    convert(STRIP(3), EXPORT);
    assert_true(result.width == source.width && result_colors == COLORS && result_code_length == 2);
    assert_memory_equal(result.pixels, source.pixels, EXPORT_SIDE_LIMIT * 16 * sizeof(Color));
}

static void an_export_of_many_colours_has_two_characters_a_pixel_and_stays_close(void **state) {
    (void)state;
    Random random = {1};
    new_source(256, 256);
    for (int i = 1; i < 256 * 256; i++)
        source.pixels[i] = RGB(i % 256, i / 256, 100 + random_below(&random, 8));
    convert(WHOLE, EXPORT);
    assert_int_equal(result_code_length, 2);
    assert_int_equal(result.pixels[0], 0);
    for (int i = 1; i < 256 * 256; i++) {
        assert_true(abs(color_red(result.pixels[i]) - color_red(source.pixels[i])) <= 4);
        assert_true(abs(color_green(result.pixels[i]) - color_green(source.pixels[i])) <= 4);
        assert_true(abs(color_blue(result.pixels[i]) - color_blue(source.pixels[i])) <= 7);
    }
}

static void assert_layout(const Map *map, const char *file, FrameLayout expected) {
    FrameLayout layout = layout_in_map(map, file);
    assert_int_equal(layout.frames, expected.frames);
    assert_int_equal(layout.sheet, expected.sheet);
}

static void the_map_says_how_a_picture_is_cut(void **state) {
    Sandbox *sandbox = *state;
    sandbox_set_root(sandbox, ".");
    finder_set_listing(sandbox->options.finder, "wide.png\nboth.png\nsheet.png");
    sandbox->options.names_only = true;
    const Map *map =
        &sandbox_load(sandbox, "NO wide.png\nSKY wide.png\nFT both.png\nWEAPON lantern\nDEF a wall both.png\n"
                               "DEF b wall both.png frames=3\nDEF e enemy thrower sheet.png sheet\n"
                               "1111\n1Ne1\n1111")
             ->map;
    assert_layout(map, "wide.png", WHOLE);
    assert_layout(map, "unused.png", WHOLE);
    assert_layout(map, "both.png", STRIP(3));
    assert_layout(map, "sheet.png", SHEET);
    assert_layout(map, map->weapon_defs[WEAPON_LANTERN].pictures[WEAPON_HELD].file, STRIP(4));
    assert_layout(map, map_tile(map, (Cell){2, 1})->enemy_def.pictures[ENEMY_MISSILE].file, STRIP(4));
}

static void a_small_copy_loses_its_colour_key_and_keeps_a_size_of_frames(void **state) {
    (void)state;
    const Color magenta = RGB(255, 0, 255), brown = RGB(90, 60, 10);
    for (int width = 0; width <= 32; width += 32) {
        new_source(64, 64);
        for (int i = 0; i < 64 * 64; i++) source.pixels[i] = i % 64 < 23 ? brown : magenta;
        convert(
            (FrameLayout){.frames = 1, .frame_width = width, .frame_height = width, .key = COLOR_KEY_AUTO},
            16);
        assert_true(result.width == (width ? 64 : 16) && result.height == result.width);
        for (int i = 0; i < result.width; i++)
            assert_int_equal(result.pixels[i], i < (width ? 23 : 6) ? brown : 0);
    }
}

static void the_files_of_one_sprite_shrink_alike(void **state) {
    sandbox_write("walk/1.xpm", "\"4 2 1 1\", \"a c red\", \"aaaa\", \"aaaa\"");
    sandbox_write("walk/2.xpm", "\"1 3 1 1\", \"a c red\", \"a\", \"a\", \"a\"");
    sandbox_write("dead.xpm", ONE_PIXEL_XPM);
    const Map *map = &sandbox_load(*state, SIX_KEYS "DEF e enemy hunter walk/ defeat=dead.xpm clear=black\n"
                                                    "1111\n1Ne1\n1111")
                          ->map;
    const char *files[] = {"walk/1.xpm", "walk/2.xpm", "dead.xpm"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        FrameLayout layout = layout_in_map(map, files[i]);
        assert_true(layout.frames == 1 && layout.shared_side == 3 && layout.key == RGB(0, 0, 0));
    }
    paint_frames((Cell){40, 20}, (Cell){1, 1});
    convert((FrameLayout){.frames = 1, .shared_side = 64}, 16);
    assert_true(result.width == 10 && result.height == 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_stay_apart_and_divide_evenly),
        cmocka_unit_test(a_thumbnail_is_the_mean_of_the_first_frame),
        cmocka_unit_test(a_small_copy_has_few_colours_and_keeps_a_rare_one_and_black),
        cmocka_unit_test(an_export_that_fits_is_exact),
        cmocka_unit_test(an_export_of_many_colours_has_two_characters_a_pixel_and_stays_close),
        cmocka_unit_test(a_small_copy_loses_its_colour_key_and_keeps_a_size_of_frames),
        SANDBOX_TEST(the_map_says_how_a_picture_is_cut),
        SANDBOX_TEST(the_files_of_one_sprite_shrink_alike),
    };
    return cmocka_run_group_tests(tests, NULL, free_images);
}
