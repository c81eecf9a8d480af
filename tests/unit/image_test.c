// Every form of XPM, the other three types, and broken files of each.
#include "base/numbers.h"
#include "base/random.h"
#include "image/xpm_write.h"
#include "unit/support/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__ // it would report on the library's own code
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#ifdef __clang__ // its JPEG writer shifts into the sign bit
#pragma clang attribute push(__attribute__((no_sanitize("shift"))), apply_to = function)
#endif
#include <stb_image_write.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#define RED RGB(255, 0, 0)

static Diagnostics diagnostics;
static Image image;

static int reset(void **state) {
    (void)state;
    diagnostics_free(&diagnostics);
    free(image.pixels);
    image = (Image){0};
    return 0;
}

// From a copy of just the right size, so that reading past its end is noticed.
static bool decode_bytes(const void *bytes, size_t length) {
    reset(NULL);
    char *copy = malloc(length + !length);
    assert_non_null(copy);
    memcpy(copy, bytes, length);
    bool decoded = image_decode((Span){copy, (int)length}, &image, &diagnostics);
    free(copy);
    assert_int_equal(decoded, !diagnostics.refused);
    return decoded;
}

static bool decode(const char *text) {
    return decode_bytes(text, strlen(text));
}

static Color color_of(const char *entry) {
    char text[128];
    snprintf(text, sizeof text, "\"1 1 1 1\", \"c %s\", \"c\"", entry);
    assert_true(decode(text));
    return image.pixels[0];
}

static void reads_every_spelling_of_a_colour(void **state) {
    (void)state;
    static const struct {
        const char *entry;
        Color color;
    } cases[] = {
        {"c #f80", RGB(255, 136, 0)},
        {"c #A1b2C3", RGB(0xa1, 0xb2, 0xc3)},
        {"c #00a1b2c3", RGB(0xa1, 0xb2, 0xc3)},
        {"c #a1fb2fc3f", RGB(0xa1, 0xb2, 0xc3)},
        {"c #a1ffb2ffc3ff", RGB(0xa1, 0xb2, 0xc3)},
        {"\tc\t#000000 ", RGB(0, 0, 0)},
        {"c None", 0},
        {"c none", 0},
        {"c #None", 0},
        {"c Transparent", 0},
        {"c Light Goldenrod Yellow", RGB(250, 250, 210)},
        {"c gray50", RGB(127, 127, 127)},
        {"c DarkSlateGrey", RGB(47, 79, 79)},
        {"c aliceblue", RGB(240, 248, 255)},
        {"c YellowGreen", RGB(154, 205, 50)},
        {"c MediumForestGreen", RGB(50, 129, 75)},
        {"c MediumGoldenRod", RGB(209, 193, 102)},
        {"c fractal", RGB(128, 128, 128)},
        {"c opaque", RGB(0, 0, 0)},
        {"c green", RGB(0, 255, 0)},
        {"s sky m white c light blue g gray", RGB(173, 216, 230)},
        {"c red s background", RED},
        {"m white g4 black g red", RED},
        {"g4 red m white", RED},
        {"s c m red", RED},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        if (color_of(cases[i].entry) != cases[i].color || diagnostics.count)
            fail_msg("%s gives %08x", cases[i].entry, image.pixels[0]);
}

static void a_colour_that_cannot_be_read_is_black(void **state) {
    (void)state;
    const char *const entries[] = {
        "c blurple", "c #12345", "c #ggg", "c", "s only", "", "c a name that is far too long to be one"};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        assert_int_equal(color_of(entries[i]), RGB(0, 0, 0));
        expect_diagnostic(&diagnostics, "odd-xpm-color", "black");
    }
}

static void only_strings_count_and_nothing_in_them_is_special(void **state) {
    (void)state;
    assert_true(decode(
        "// \"9 9 9 9\"\r\nstatic char *x[] = { /* \"no\" */\r\n\" 3 1  3 2 0 0\",\r\n\"/* c red\",\r\n"
        "/* between */ \"// c None\",\r\n\" \\ c #00f\",\r\n\"/*// \\\"\r\n};\r\n"));
    assert_int_equal(diagnostics.count, 0);
    assert_memory_equal(image.pixels, ((Color[]){RED, 0, RGB(0, 0, 255)}), 3 * sizeof(Color));
}

static void a_comment_ends_with_any_line_end(void **state) {
    (void)state;
    assert_true(decode("// \"a\"\r\"1 1 1 1\", // \"b\"\r\n\"a c red\", // \"c\"\n\"a\" //"));
    assert_int_equal(image.pixels[0], RED);
}

static void reads_the_dialect_of_mlx42(void **state) {
    (void)state;
    assert_true(
        decode("!XPM42\r\n2 2 3 1 c\r\n\" #FF0000FF\r\n  #12345600\r\nc #01020380\r\n\"c\r\n  \r\n\r\n"));
    assert_int_equal(diagnostics.count, 0);
    const Color expected[] = {RED, RGBA(1, 2, 3, 128), 0, 0};
    assert_memory_equal(image.pixels, expected, sizeof expected);
    assert_false(decode("!XPM42"));
}

static void reads_xpm2_where_a_comment_and_a_code_may_start_alike(void **state) {
    (void)state;
    const Color expected[] = {RED, 0, 0, RED};
    assert_true(decode("! XPM2\n2 2 2 1\n\" c #FF0000\n  c None\n\" \n \"\n"));
    assert_memory_equal(image.pixels, expected, sizeof expected);
    assert_true(decode("\xef\xbb\xbf! XPM2\r\n! size\r\n2 2 2 1\r\n! colors\r\n! c red\r\n. c None\r\n! "
                       "pixels\r\n!.\r\n.!\r\n!"));
    assert_int_equal(diagnostics.count, 0);
    assert_memory_equal(image.pixels, expected, sizeof expected);
}

static void odd_rows_load_with_a_warning(void **state) {
    (void)state;
    assert_true(decode("/* a comment that makes the file longer than its pixels */\n\"2 3 1 1\",\n\"a c "
                       "red\",\n\"a\",\n\"?a\""));
    assert_memory_equal(image.pixels, ((Color[]){RED, 0, 0, RED, 0, 0}), 6 * sizeof(Color));
    assert_int_equal(expect_diagnostic(&diagnostics, "odd-xpm-row", "1 characters, not 2")->line, 4);
    assert_int_equal(expect_diagnostic(&diagnostics, "odd-xpm-pixel", "`?`")->column, 2);
    assert_true(decode("\"300 300 1 1\", \"a c red\", \"a"));
    assert_true(image.pixels[0] == RED && image.pixels[300 * 300 - 1] == 0);
    assert_true(decode("\"1 1 1 1\", \"a c red\", \"a\", \"a\""));
    expect_diagnostic(&diagnostics, "odd-xpm-row", "more rows");
    assert_true(decode("\"1 1 1 1 XPMEXT\", \"a c red\", \"a\", \"XPMEXT x\", \"XPMENDEXT\""));
    assert_int_equal(diagnostics.count, 0);
}

static void reads_codes_of_any_length(void **state) {
    (void)state;
    for (int length = 1; length <= 8; length++) {
        char text[128];
        const char *a = &"aaaaaaab"[8 - length], *b = &"aaaaaaac"[8 - length];
        snprintf(text, sizeof text, "\"3 1 2 %d\" \"%s c red\" \"%s c None\" \"%s%s%s\"", length, a, b, a, b,
                 a);
        assert_true(decode(text));
        assert_int_equal(diagnostics.count, 0);
        assert_memory_equal(image.pixels, ((Color[]){RED, 0, RED}), 3 * sizeof(Color));
    }
}

static void reads_back_fifty_thousand_colours(void **state) {
    (void)state;
    static Color pixels[250 * 200];
    Random random = {1};
    for (int i = 0; i < COUNT_OF(pixels); i++) pixels[i] = random_next(&random) | RGB(0, 0, 0);
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    assert_true(xpm_write(file, &(Image){.width = 250, .height = 200, .pixels = pixels}));
    fclose(file);
    assert_true(decode_bytes(text, length));
    free(text);
    assert_memory_equal(image.pixels, pixels, sizeof pixels);
}

static void refuses_what_is_no_image(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"", "bad-image", "empty"},
        {"GIF89a\x01\x02", "bad-image", "not an XPM, PNG, JPEG, BMP or TGA"},
        {"version https://git-lfs.github.com/spec/v1", "bad-image", "Git LFS"},
        {"/* XPM */ \"1 1 x\"", "bad-image", "four numbers"},
        {"\"2000000000 2000000000 1 1\" \"a c red\"", "past-limit", "8192"},
        {"\"1 8193 1 1\" \"a c red\"", "past-limit", "8192"},
        {"\"1 1 2000000000 4\" \"aaaa c red\"", "bad-image", "more colours than the file has room for"},
        {"\"1 1 1 99999999999999999999\" \"a c red\"", "bad-image", "from 1 to 8 characters"},
        {"\"0 1 1 1\" \"a c red\"", "bad-image", "at least 1"},
        {"\"1 -1 1 1\" \"a c red\"", "bad-image", "at least 1"},
        {"\"1 1 2 1\" \"a c red\"", "bad-image", "after 1 of its 2 colours"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(decode(cases[i][0]));
        expect_diagnostic(&diagnostics, cases[i][1], cases[i][2]);
    }
}

typedef struct {
    unsigned char bytes[4096];
    size_t length;
} Encoded;

static void append(void *context, void *data, int size) {
    Encoded *encoded = context;
    memcpy(encoded->bytes + encoded->length, data, (size_t)size);
    encoded->length += (size_t)size;
}

// Nine by seven red pixels, but for a transparent first one.
static Encoded encode(ImageType type) {
    Color pixels[9 * 7];
    for (int i = 0; i < COUNT_OF(pixels); i++) pixels[i] = i ? RED : RGBA(255, 0, 0, 0);
    Encoded encoded = {0};
    if (type == IMAGE_PNG) stbi_write_png_to_func(append, &encoded, 9, 7, 4, pixels, 0);
    if (type == IMAGE_JPEG) stbi_write_jpg_to_func(append, &encoded, 9, 7, 4, pixels, 95);
    if (type == IMAGE_BMP) stbi_write_bmp_to_func(append, &encoded, 9, 7, 4, pixels);
    return encoded;
}

static void reads_png_jpeg_and_bmp_whole_or_not_at_all(void **state) {
    (void)state;
    for (ImageType type = IMAGE_PNG; type <= IMAGE_BMP; type++) {
        Encoded encoded = encode(type);
        assert_true(decode_bytes(encoded.bytes, encoded.length));
        assert_true(image.type == type && image.width == 9 && image.height == 7);
        assert_true(color_red(image.pixels[62]) > 250 && color_blue(image.pixels[62]) < 5);
        if (type != IMAGE_JPEG) assert_int_equal(image.pixels[0], 0);
        assert_false(decode_bytes(encoded.bytes, encoded.length - 20));
        expect_diagnostic(&diagnostics, "bad-image", "cut short");
        for (size_t length = 0; length < encoded.length - 20; length++)
            assert_false(decode_bytes(encoded.bytes, length));
    }
}

static void a_jpeg_without_its_tables_reads_no_stray_memory(void **state) {
    (void)state;
    Encoded jpeg = encode(IMAGE_JPEG);
    unsigned char *tables = memmem(jpeg.bytes, jpeg.length, "\xff\xc4", 2);
    assert_non_null(tables);
    tables[1] = 0xfe; // now a comment
    if (decode_bytes(jpeg.bytes, jpeg.length)) assert_int_equal(image.pixels[0], RGB(128, 128, 128));
}

enum { PHOTO_WIDTH = 48, PHOTO_HEIGHT = 32, TIFF_START = 17 };

// Black, with a red block in the stored top left corner and a green one to the right of it. The EXIF follows
// an empty APP1 segment and a byte of padding, and the orientation is its second tag.
static Encoded encode_photo(char byte_order, int orientation) {
    static Color pixels[PHOTO_WIDTH * PHOTO_HEIGHT];
    for (int i = 0; i < PHOTO_WIDTH * 16; i++)
        pixels[i] = i % PHOTO_WIDTH < 16 ? RED : i % PHOTO_WIDTH < 32 ? 0 : RGB(0, 255, 0);
    Encoded plain = {0}, photo = {0};
    stbi_write_jpg_to_func(append, &plain, PHOTO_WIDTH, PHOTO_HEIGHT, 4, pixels, 95);
    bool big = byte_order == 'M';
    const int words[] = {
        byte_order * 0x101, 42, big ? 0 : 8, big ? 8 : 0, 2,    0x100, 3,           !big, big,
        PHOTO_WIDTH,        0,  0x112,       3,           !big, big,   orientation, 0};
    append(&photo,
           "\xff\xd8\xff\xe1\0\2\xff\xff\xe1\0\x2a"
           "Exif\0",
           TIFF_START);
    for (int i = 0; i < COUNT_OF(words); i++)
        append(&photo, (uint8_t[]){(uint8_t)(words[i] >> 8 * big), (uint8_t)(words[i] >> 8 * !big)}, 2);
    append(&photo, plain.bytes + 2, (int)plain.length - 2);
    return photo;
}

// Red, green or none, for the top left, top right, bottom left and bottom right corners.
static void assert_corners(const char *expected) {
    for (int i = 0; i < 4; i++) {
        Color color = image.pixels[i / 2 * (image.height - 1) * image.width + i % 2 * (image.width - 1)];
        assert_int_equal(color_red(color) > 200 ? 'r' : color_green(color) > 200 ? 'g' : '.', expected[i]);
    }
}

static void a_jpeg_is_turned_upright_by_its_exif(void **state) {
    (void)state;
    static const char *const corners[] = {"rg..", "rg..", "gr..", "..gr", "..rg",
                                          "r.g.", ".r.g", ".g.r", "g.r.", "rg.."};
    for (const char *byte_order = "IM"; *byte_order; byte_order++) {
        for (int orientation = 0; orientation < COUNT_OF(corners); orientation++) {
            Encoded photo = encode_photo(*byte_order, orientation);
            assert_true(decode_bytes(photo.bytes, photo.length));
            assert_int_equal(image.width, orientation >= 5 && orientation <= 8 ? PHOTO_HEIGHT : PHOTO_WIDTH);
            assert_corners(corners[orientation]);
        }
    }
}

static void a_jpeg_with_damaged_exif_loads_as_it_is_stored(void **state) {
    (void)state;
    static const struct {
        int offset;
        uint8_t value;
    } damages[] = {{.offset = 3, .value = 0}, {.offset = 4, .value = 0xff}, {.offset = 7, .value = 41},
                   {.offset = 9, .value = 1}, {.offset = 25, .value = 2},   {.offset = 30, .value = 1}};
    for (int i = 0; i < COUNT_OF(damages); i++) {
        Encoded photo = encode_photo('M', 6);
        photo.bytes[TIFF_START + damages[i].offset] = damages[i].value;
        assert_true(decode_bytes(photo.bytes, photo.length));
        assert_corners("rg..");
    }
}

static void assert_unloadable(Sandbox *sandbox, const char *fault) {
    image_cache_trim(sandbox->options.images, 0);
    const LoadedMap *loaded = sandbox_load(sandbox, SIX_KEYS SMALL_ROOM);
    assert_true(loaded->playable && loaded->map.walls[NORTH].file);
    assert_int_equal(loaded->strict, !fault);
    if (fault) expect_diagnostic(&loaded->diagnostics, "unloadable-texture", fault);
    sandbox_load(sandbox, SMALL_ROOM); // releases the picture
}

static void what_minilibx_cannot_load_is_not_strict(void **state) {
    static const char *const cases[][2] = {
        {"\"1 1 1 1\" \"a g gray50\" \"a\"", "no `c` colour"},
        {"\"1 1 1 1\" \"c C red\" \"c\"", "no `c` colour"},
        {"\"1 1 1 1\" \"a m red c \" \"a\"", "no `c` colour"},
        {"\"1 1 2 1\" \"a c red\" \"a\" \"a\"", "no `c` colour"},
        {"\"1 2 1 1\" \"a c red\" \"a\"", "fewer rows"},
        {"\"1 1 1 1\" \"a c red\" \"a", "cut short"},
        {"\"1 1 1 1\" \"\xe9 c red\" \"\xe9\"", "beyond ASCII"},
        {"! XPM2\n1 1 1 1\na c red\na", "XPM2"},
        {"!XPM42\n1 1 1 1 c\na #FF0000FF\na", "XPM42"},
        {"\"1 1 1 1\" \"a g white\tc blurple\" \"?\" \"extra", NULL},
        {"\"1 1 1 3\" \"\xe9\xe9\xe9 c red\" \"\xe9\xe9\xe9\"", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write("wall.xpm", cases[i][0]);
        assert_unloadable(*state, cases[i][1]);
    }
    for (ImageType type = IMAGE_JPEG; type <= IMAGE_BMP; type++) {
        Encoded encoded = encode(type);
        sandbox_write_bytes("wall.xpm", encoded.bytes, encoded.length);
        assert_unloadable(*state, type == IMAGE_JPEG ? "is a JPEG" : "is a BMP");
    }
}

static void refuses_huge_headers(void **state) {
    (void)state;
    Encoded png = encode(IMAGE_PNG), bmp = encode(IMAGE_BMP);
    png.bytes[16] = png.bytes[20] = 0x7f;
    assert_false(decode_bytes(png.bytes, png.length));
    expect_diagnostic(&diagnostics, "past-limit", "8192");
    bmp.bytes[21] = 0x7f;
    assert_false(decode_bytes(bmp.bytes, bmp.length));
    expect_diagnostic(&diagnostics, "past-limit", "8192");
}

static void the_content_decides_the_type(void **state) {
    Encoded png = encode(IMAGE_PNG);
    sandbox_write_bytes("wall.xpm", png.bytes, png.length);
    const LoadedMap *loaded = sandbox_load(*state, SIX_KEYS SMALL_ROOM);
    assert_true(loaded->strict);
    assert_int_equal(loaded->map.walls[NORTH].image->width, 9);
    expect_diagnostic(&loaded->diagnostics, "png-texture", "many students' programs refuse");
}

static void the_file_has_a_limit(void **state) {
    assert_int_equal(truncate("wall.xpm", IMAGE_FILE_LIMIT + 1), 0);
    expect_diagnostic(&sandbox_load(*state, SIX_KEYS SMALL_ROOM)->diagnostics, "broken-texture", "128 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_spelling_of_a_colour),
        cmocka_unit_test(a_colour_that_cannot_be_read_is_black),
        cmocka_unit_test(only_strings_count_and_nothing_in_them_is_special),
        cmocka_unit_test(a_comment_ends_with_any_line_end),
        cmocka_unit_test(reads_the_dialect_of_mlx42),
        cmocka_unit_test(odd_rows_load_with_a_warning),
        cmocka_unit_test(reads_codes_of_any_length),
        cmocka_unit_test(reads_back_fifty_thousand_colours),
        cmocka_unit_test(refuses_what_is_no_image),
        cmocka_unit_test(reads_png_jpeg_and_bmp_whole_or_not_at_all),
        cmocka_unit_test(a_jpeg_without_its_tables_reads_no_stray_memory),
        cmocka_unit_test(reads_xpm2_where_a_comment_and_a_code_may_start_alike),
        cmocka_unit_test(a_jpeg_is_turned_upright_by_its_exif),
        cmocka_unit_test(a_jpeg_with_damaged_exif_loads_as_it_is_stored),
        SANDBOX_TEST(what_minilibx_cannot_load_is_not_strict),
        cmocka_unit_test(refuses_huge_headers),
        SANDBOX_TEST(the_content_decides_the_type),
        SANDBOX_TEST(the_file_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, reset);
}
