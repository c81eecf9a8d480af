// `cubcast shot`: which map it draws, and what it does to the file that it is told to write.
#include "unit/support/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHOT(...) ((const char *[]){"cubcast", "shot", __VA_ARGS__, NULL})
#define SHOT_TO(path, size) SHOT("campus-1.cub", "--size", size, "-o", path)

// 0 if the file holds no image of this type.
static int width_of(const char *path, ImageType type) {
    static Diagnostics diagnostics;
    Image image;
    bool decoded = image_read(path, &image, &diagnostics);
    diagnostics_free(&diagnostics);
    free(image.pixels);
    return decoded && image.type == type ? image.width : 0;
}

static void a_built_in_map_is_found_unless_a_file_has_its_name(void **state) {
    assert_int_equal(run(*state, SHOT_TO("a.jpg", "16x8")).status, 0);
    assert_int_equal(width_of("a.jpg", IMAGE_JPEG), 16);
    assert_contains(run(*state, SHOT("./campus-1.cub", "-o", "a.png")).err, "does not exist");
    sandbox_write("campus-1.cub", SIX_KEYS);
    assert_contains(run(*state, SHOT_TO("a.png", "16x8")).err, "there is no grid");
}

static void a_file_that_is_no_picture_is_left_alone(void **state) {
    sandbox_write("Makefile", "all:\n");
    sandbox_write("notes.png", "all:\n");
    assert_int_equal(symlink("Makefile", "link.png"), 0);
    const char *const paths[] = {"Makefile", "notes.png", "link.png"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        Run result = run(*state, SHOT_TO(paths[i], "8x8"));
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "is no PNG or JPEG");
        char text[16];
        read_file_start(paths[i], text, sizeof text);
        assert_string_equal(text, "all:\n");
    }
    assert_int_equal(run(*state, SHOT_TO("wall.xpm", "8x8")).status, 2);
}

static void a_picture_is_replaced_through_its_link_and_keeps_its_mode(void **state) {
    assert_int_equal(symlink("real", "link.png"), 0);
    assert_int_equal(run(*state, SHOT_TO("link.png", "8x8")).status, 0);
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(run(*state, SHOT_TO("link.png", "16x8")).status, 0);
    assert_int_equal(width_of("real", IMAGE_PNG), 16);
    struct stat status;
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);

    assert_int_equal(chmod("real", 0440), 0);
    assert_int_equal(program_run(*state, SHOT_TO("real", "4x4"), (RunOptions){.unprivileged = true}).status,
                     1);
    assert_int_equal(width_of("real", IMAGE_PNG), 16);
}

static void a_failed_write_leaves_the_folder_as_it_was(void **state) {
    assert_int_equal(run(*state, SHOT_TO("old.png", "8x8")).status, 0);
    sandbox_write("empty.png", "");
    const char *const paths[] = {"old.png", "new.png", "empty.png"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        Run result = program_run(*state, SHOT_TO(paths[i], "200x200"), (RunOptions){.file_size_limit = 1024});
        assert_int_equal(result.status, 1);
        assert_contains(result.err, "cannot write the picture: File too large");
    }
    assert_int_equal(width_of("old.png", IMAGE_PNG), 8);
    struct stat status;
    assert_true(stat("empty.png", &status) == 0 && status.st_size == 0);
    assert_int_equal(count_files(), 3); // with wall.xpm
}

static void standard_output_takes_the_picture_unless_it_is_a_terminal(void **state) {
    const char *const paths[] = {"-", "/dev/stdout"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_int_equal(run(*state, SHOT_TO(paths[i], "12x8")).status, 0);
        assert_int_equal(width_of("../out", IMAGE_PNG), 12);
        Run result = program_run(*state, SHOT_TO(paths[i], "4x4"), (RunOptions){.on_terminal = true});
        assert_int_equal(result.status, 1);
        assert_contains(result.out, "redirect it");
    }
    assert_int_equal(count_files(), 1);
}

static void a_pipe_takes_the_picture(void **state) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int pipe = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_int_equal(run(*state, SHOT_TO("pipe", "4x4")).status, 0);
    char start[4];
    assert_true(pipe >= 0 && read(pipe, start, sizeof start) == sizeof start && close(pipe) == 0);
    assert_memory_equal(start, "\x89PNG", sizeof start);
}

static void arguments_carry_no_escape_codes(void **state) {
    const char *const *commands[] = {SHOT_TO("no/\033[2J.png", "4x4"), SHOT_TO("\033[2J.txt", "4x4"),
                                     SHOT_TO("a.png", "\033[2J"), SHOT("\033[2J.cub", "-o", "a.png"),
                                     SHOT("--\033[2J")};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Run result = run(*state, commands[i]);
        assert_contains(result.err, "\xef\xbf\xbd[2J");
        assert_null(strchr(result.err, '\033'));
    }
    assert_contains(run(*state, SHOT("a.cub", "--size")).err, "cubcast: --size needs a value");
}

static off_t size_of_shot(void *state, const char *const *command) {
    struct stat status;
    assert_int_equal(run(state, command).status, 0);
    assert_int_equal(stat("a.png", &status), 0);
    return status.st_size;
}

#define HUD_SHOT(...) SHOT(__VA_ARGS__, "--hud", "--size", "480x270", "-o", "a.png")

static void no_title_draws_a_map_as_if_it_had_none(void **state) {
    sandbox_write("named.cub", "NAME Hall\nHINT Look about\n" SIX_KEYS SMALL_ROOM);
    sandbox_write("bare.cub", SIX_KEYS SMALL_ROOM);
    off_t bare = size_of_shot(*state, HUD_SHOT("bare.cub"));
    assert_true(size_of_shot(*state, HUD_SHOT("named.cub")) > bare);
    assert_int_equal(size_of_shot(*state, HUD_SHOT("named.cub", "--no-title")), bare);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_built_in_map_is_found_unless_a_file_has_its_name),
        SANDBOX_TEST(a_file_that_is_no_picture_is_left_alone),
        SANDBOX_TEST(a_picture_is_replaced_through_its_link_and_keeps_its_mode),
        SANDBOX_TEST(a_failed_write_leaves_the_folder_as_it_was),
        SANDBOX_TEST(standard_output_takes_the_picture_unless_it_is_a_terminal),
        SANDBOX_TEST(a_pipe_takes_the_picture),
        SANDBOX_TEST(arguments_carry_no_escape_codes),
        SANDBOX_TEST(no_title_draws_a_map_as_if_it_had_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
