#include "base/random.h"
#include "image/xpm.h"
#include "image/xpm_write.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static char *written(const Image *image) {
    char *text;
    size_t length;
    FILE *file = open_memstream(&text, &length);
    assert_true(xpm_write(file, image));
    fclose(file);
    return text;
}

static void writes_the_plain_form(void **state) {
    (void)state;
    Color pixels[] = {RGB(255, 128, 0), RGBA(9, 9, 9, 127), RGBA(0, 0, 0, 128), RGB(255, 128, 0)};
    char *text = written(&(Image){.width = 2, .height = 2, .pixels = pixels});
    assert_string_equal(text, "/* XPM */\nstatic char *picture[] = {\n\"2 2 3 1\",\n"
                              "\". c #000000\",\n\", c #FF8000\",\n\": c None\",\n"
                              "\",:\",\n\".,\"\n};\n");
    free(text);
}

static void check_round_trip(int colors, int symbols_per_pixel) {
    Random random = {(uint64_t)colors};
    Image image = {.width = 100, .height = 90, .pixels = calloc(9000, sizeof(Color))}, read = {0};
    assert_non_null(image.pixels);
    for (int i = 0; i < 9000; i++) {
        int number = i < colors ? i : random_below(&random, colors);
        image.pixels[i] = number ? RGB(0, 0, 0) | (Color)number * 2039 : 0;
    }
    char *text = written(&image), header[32];
    snprintf(header, sizeof header, "\"100 90 %d %d\"", colors, symbols_per_pixel);
    assert_non_null(strstr(text, header));
    // MiniLibX would take these for a comment or an escape.
    assert_null(strpbrk(strchr(text, '\n'), "/\\"));

    static Diagnostics diagnostics;
    assert_true(xpm_decode(span_of(text), 0, &read, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    assert_memory_equal(read.pixels, image.pixels, 9000 * sizeof(Color));
    free(read.pixels);
    free(image.pixels);
    free(text);
}

static void reads_back_exactly_in_the_fewest_characters(void **state) {
    (void)state;
    check_round_trip(1, 1);
    check_round_trip(XPM_SYMBOL_COUNT, 1);
    check_round_trip(XPM_SYMBOL_COUNT + 1, 2);
    check_round_trip(XPM_SYMBOL_COUNT * XPM_SYMBOL_COUNT, 2);
    check_round_trip(XPM_SYMBOL_COUNT * XPM_SYMBOL_COUNT + 1, 3);
}

static void no_file_ends_with_a_page_of_memory(void **state) {
    (void)state;
    static Color row[4096];
    // The text round this row of one character a pixel has 69 bytes.
    const size_t sizes[] = {4095, 4097, 4097};
    for (int i = 0; i < 3; i++) {
        char *text = written(&(Image){.width = 4095 - 69 + i, .height = 1, .pixels = row});
        assert_int_equal(strlen(text), sizes[i]);
        free(text);
    }
}

static void reports_a_file_that_is_full(void **state) {
    (void)state;
    char room[16];
    Color pixel = RGB(1, 2, 3);
    FILE *file = fmemopen(room, sizeof room, "w");
    assert_false(xpm_write(file, &(Image){.width = 1, .height = 1, .pixels = &pixel}));
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_the_plain_form),
        cmocka_unit_test(reads_back_exactly_in_the_fewest_characters),
        cmocka_unit_test(no_file_ends_with_a_page_of_memory),
        cmocka_unit_test(reports_a_file_that_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
