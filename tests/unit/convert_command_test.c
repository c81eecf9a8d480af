// `cubcast convert`: where its files go, and which it leaves alone.
#include "unit/support/program.h"

#include <stdlib.h>
#include <unistd.h>

#define CONVERT(...) ((const char *[]){"cubcast", "convert", __VA_ARGS__, NULL})
#define TWO_PIXEL_XPM "\"2 1 1 1\", \"a c red\", \"aa\""

// 0 if the file holds no image.
static int width_of(const char *path) {
    static Diagnostics diagnostics;
    Image image;
    image_read(path, &image, &diagnostics);
    diagnostics_free(&diagnostics);
    free(image.pixels);
    return image.width;
}

static void expect(void *state, const char *const *command, int status, const char *words) {
    Run result = run(state, command);
    assert_contains(result.err, words);
    assert_int_equal(result.status, status);
}

static void the_output_is_a_file_a_folder_or_a_stream(void **state) {
    sandbox_write("b/wall.png", TWO_PIXEL_XPM);
    expect(*state, CONVERT("b/wall.png", "-o", "a.xpm", "--size", "8"), 0,
           "b/wall.png (2x1) -> a.xpm (8x4, 1 colour)");
    assert_int_equal(width_of("a.xpm"), 8);
    expect(*state, CONVERT("b/wall.png", "-o", "-", "--square"), 0, "(1x1");
    assert_int_equal(width_of("../out"), 1);
    expect(*state, CONVERT("b/wall.png", "absent.png", "wall.xpm", "-o", "new/art"), 1,
           "Error\nabsent.png:1:1: error:");
    assert_int_equal(width_of("new/art/wall.xpm"), 1);
    assert_int_equal(width_of("new/art/wall-2.xpm"), 2);

    expect(*state, CONVERT("a.xpm", "wall.xpm", "-o", "both.xpm"), 2, "takes a folder");
    expect(*state, CONVERT("a.xpm", "-o", "a.png"), 2, "writes only XPM");
    expect(*state, CONVERT("a.xpm", "-o", "c.xpm", "--colors", "8101"), 2,
           "--colors takes a number from 2 to 8100");
    expect(*state, CONVERT("absent.png", "-o", "empty"), 1, "does not exist");
    assert_int_equal(count_files(), 4); // a.xpm, b, new and wall.xpm
}

static void nothing_is_replaced_unasked(void **state) {
    sandbox_write("two.png", TWO_PIXEL_XPM);
    assert_int_equal(symlink("wall.xpm", "link.xpm"), 0);
    expect(*state, CONVERT("two.png", "-o", "wall.xpm"), 1, "--force replaces it");
    expect(*state, CONVERT("two.png", "-o", "link.xpm"), 1, "--force replaces it");
    expect(*state, CONVERT("wall.xpm", "-o", ".", "--size", "4"), 1, "--force replaces it");
    assert_int_equal(width_of("wall.xpm"), 1);
    expect(*state, CONVERT("wall.xpm", "-o", ".", "--size", "4", "--force"), 0, "./wall.xpm");
    assert_int_equal(width_of("wall.xpm"), 4);

    // Not even by force does one image take the place of another.
    sandbox_write("b/wall.xpm", TWO_PIXEL_XPM);
    expect(*state, CONVERT("b/wall.xpm", "link.xpm", "-o", ".", "--force"), 1, "another of the images");
    assert_int_equal(width_of("wall.xpm"), 4);
}

static void a_failed_write_leaves_the_folder_as_it_was(void **state) {
    const char *const paths[] = {"wall.xpm", "new.xpm"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        Run result = program_run(*state, CONVERT("wall.xpm", "--size", "64", "--force", "-o", paths[i]),
                                 (RunOptions){.file_size_limit = 1024});
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "File too large");
    }
    assert_int_equal(width_of("wall.xpm"), 1);
    assert_int_equal(count_files(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_output_is_a_file_a_folder_or_a_stream),
        SANDBOX_TEST(nothing_is_replaced_unasked),
        SANDBOX_TEST(a_failed_write_leaves_the_folder_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
