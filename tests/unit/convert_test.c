// Converting pictures: sizes, crops, colours, transparency, formats and names.
#include "base/random.h"
#include "convert/convert.h"
#include "convert/formats.h"
#include "convert/names.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>

#define RED RGB(255, 0, 0)
#define BLUE RGB(0, 0, 255)

static Image noise(int width, int height, Random *random) {
    Image image = {
        .width = width, .height = height, .pixels = calloc((size_t)width * (size_t)height, sizeof(Color))};
    assert_non_null(image.pixels);
    for (int i = 0; i < width * height; i++)
        image.pixels[i] = RGB(0, 0, 0) | (Color)random_below(random, 1 << 24);
    return image;
}

// Also checks that the XPM holds the result's image, in a form that MiniLibX loads quickly.
static Conversion converted(const Image *source, ConvertOptions options) {
    static Diagnostics diagnostics;
    Conversion result;
    Image read;
    assert_true(convert_image(source, options, &result));
    assert_true(image_decode((Span){result.xpm, (int)result.xpm_size}, &read, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    assert_null(read.minilibx_fault);
    assert_memory_equal(read.pixels, result.image.pixels, (size_t)(read.width * read.height) * sizeof(Color));
    char header[64];
    snprintf(header, sizeof header, "\"%d %d %d %d\"", result.image.width, result.image.height, result.colors,
             result.colors > 90 ? 2 : 1);
    assert_non_null(strstr(result.xpm, header));
    free(read.pixels);
    return result;
}

static void expect_pixels(Image source, ConvertOptions options, const Color *pixels, int count) {
    Conversion result = converted(&source, options);
    assert_int_equal(result.image.width * result.image.height, count);
    assert_memory_equal(result.image.pixels, pixels, (size_t)count * sizeof(Color));
    conversion_free(&result);
}

static void sizes_follow_the_options(void **state) {
    (void)state;
    static const struct {
        int from[2], to[2];
        ConvertOptions options;
    } CASES[] = {
        {.from = {30, 20}, .to = {30, 20}},
        {.from = {4100, 3}, .to = {2048, 1}},
        {.from = {30, 20}, .to = {16, 11}, .options = {.width = 16}},
        {.from = {20, 30}, .to = {30, 45}, .options = {.width = 45}},
        {.from = {30, 20}, .to = {7, 50}, .options = {.width = 7, .height = 50}},
        {.from = {30, 20}, .to = {20, 20}, .options = {.square = true}},
        {.from = {1, 900}, .to = {1, 8}, .options = {.width = 8}},
    };
    Random random = {1};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Image source = noise(CASES[i].from[0], CASES[i].from[1], &random);
        Conversion result = converted(&source, CASES[i].options);
        assert_int_equal(result.image.width, CASES[i].to[0]);
        assert_int_equal(result.image.height, CASES[i].to[1]);
        conversion_free(&result);
        free(source.pixels);
    }
}

static void pixel_art_is_cropped_and_enlarged_exactly(void **state) {
    (void)state;
    Color wide[] = {BLUE, RED, 0, BLUE, BLUE, 0, RGBA(255, 0, 0, 128), BLUE};
    expect_pixels((Image){.width = 4, .height = 2, .pixels = wide},
                  (ConvertOptions){.square = true, .width = 4},
                  (Color[]){RED, RED, 0, 0, RED, RED, 0, 0, 0, 0, RED, RED, 0, 0, RED, RED}, 16);
    expect_pixels((Image){.width = 1, .height = 3, .pixels = (Color[]){BLUE, RED, BLUE}},
                  (ConvertOptions){.square = true}, (Color[]){RED}, 1);
}

static void shrinking_averages_light_and_leaves_no_dark_fringe(void **state) {
    (void)state;
    // Half the light of white is 188 in sRGB.
    expect_pixels((Image){.width = 2, .height = 1, .pixels = (Color[]){RGB(0, 0, 0), RGB(255, 255, 255)}},
                  (ConvertOptions){.width = 1}, (Color[]){RGB(188, 188, 188)}, 1);
    expect_pixels((Image){.width = 8, .height = 1, .pixels = (Color[]){RED, RED, RED, RED, RED, 0, 0, 0}},
                  (ConvertOptions){.width = 3}, (Color[]){RED, RED, 0}, 3);
}

static void any_picture_keeps_to_its_number_of_colours(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < 30; round++) {
        Image source = noise(1 + random_below(&random, 90), 1 + random_below(&random, 90), &random);
        for (int i = 0; i < source.width * source.height; i += 5) source.pixels[i] = i % 2 ? RGB(0, 0, 0) : 0;
        ConvertOptions options = {.width = round % 3 ? 1 + random_below(&random, 70) : 0,
                                  .height = round % 3 == 2 ? 1 + random_below(&random, 70) : 0,
                                  .square = round % 2,
                                  .colors = 2 + round * round / 4};
        Conversion result = converted(&source, options);
        assert_in_range(result.colors, 1, options.colors);
        conversion_free(&result);
        free(source.pixels);
    }
    Image source = noise(120, 120, &random);
    Conversion result = converted(&source, (ConvertOptions){0});
    assert_int_equal(result.colors, 8100);
    conversion_free(&result);
    free(source.pixels);
}

static void options_are_read_whole(void **state) {
    (void)state;
    ConvertOptions options = {0};
    assert_null(convert_read_size("320 x 200", &options));
    assert_true(options.width == 320 && options.height == 200);
    assert_null(convert_read_size("8192", &options));
    assert_true(options.width == 8192 && options.height == 0);
    const char *const wrong[] = {"", "0", "-4", "8193", "64x", "x64", "6x0", "1x2x3", "1.5", "99999999999"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        assert_non_null(convert_read_size(wrong[i], &options));
        assert_non_null(convert_read_colors(wrong[i], &options));
    }
    assert_non_null(convert_read_colors("1", &options));
    assert_null(convert_read_colors("8100", &options));
    assert_int_equal(options.colors, 8100);
}

static void expect_refusal(Span bytes, const char *kind, const char *words) {
    Diagnostics diagnostics = {0};
    Image image;
    assert_false(convert_decode(bytes, &image, &diagnostics));
    expect_diagnostic(&diagnostics, kind, words);
    diagnostics_free(&diagnostics);
}

static void a_gif_is_read_and_other_formats_are_named(void **state) {
    (void)state;
    // Two pixels: red, and blue, which is the transparent one.
    char gif[] = "GIF89a\2\0\1\0\x80\0\0\xff\0\0\0\0\xff!\xf9\4\1\0\0\1\0,\0\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;";
    static Diagnostics diagnostics;
    Image image;
    assert_true(convert_decode((Span){gif, sizeof gif - 1}, &image, &diagnostics));
    expect_pixels(image, (ConvertOptions){0}, (Color[]){RED, 0}, 2);
    free(image.pixels);
    for (int length = 4; length < (int)sizeof gif - 1; length++)
        expect_refusal((Span){gif, length}, "bad-image", "cut short");
    gif[7] = 0x21;
    expect_refusal((Span){gif, sizeof gif - 1}, "past-limit", "8192 pixels a side");
    expect_refusal(span_of("RIFF....WEBPVP8 "), "unsupported-format", "a WebP image");
}

static void names_never_clash(void **state) {
    (void)state;
    const char *const paths[] = {"a/wall.png", "b/Wall.jpg", "wall-2.bmp", "c/wall.xpm",
                                 "v1.2/sky",   ".x",         "a.b.png"};
    const char *const wanted[] = {"wall-3.xpm", "Wall-4.xpm", "wall-2.xpm", "wall.xpm",
                                  "sky.xpm",    ".x.xpm",     "a.b.xpm"};
    Arena arena = {0};
    const char **names = convert_names(paths, 7, &arena);
    for (int i = 0; i < 7; i++) assert_string_equal(names[i], wanted[i]);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_follow_the_options),
        cmocka_unit_test(pixel_art_is_cropped_and_enlarged_exactly),
        cmocka_unit_test(shrinking_averages_light_and_leaves_no_dark_fringe),
        cmocka_unit_test(any_picture_keeps_to_its_number_of_colours),
        cmocka_unit_test(options_are_read_whole),
        cmocka_unit_test(a_gif_is_read_and_other_formats_are_named),
        cmocka_unit_test(names_never_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
