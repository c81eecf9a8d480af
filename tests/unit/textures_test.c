// The committed art repeats without a seam: across its edge a picture changes no more than it does within.
// Sprites fill the frames that the engine cuts them into.
#include "base/numbers.h"
#include "base/vec.h"
#include "image/image.h"

#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

static Image read_texture(const char *name) {
    static Diagnostics diagnostics;
    char path[64];
    Image image = {0};
    snprintf(path, sizeof path, "textures/%s.xpm", name);
    if (!image_read(path, &image, &diagnostics) || diagnostics.count > 0) fail_msg("%s is not clean", path);
    return image;
}

// The sum of the changes from one column or row to the next, which for the last is the first.
static int step_after(const Image *image, Axis axis, int line) {
    int sum = 0;
    for (int i = 0; i < (axis == AXIS_X ? image->height : image->width); i++) {
        int x = axis == AXIS_X ? line : i, y = axis == AXIS_X ? i : line;
        int next_x = (x + (axis == AXIS_X)) % image->width, next_y = (y + (axis == AXIS_Y)) % image->height;
        sum += abs(color_green(image->pixels[y * image->width + x]) -
                   color_green(image->pixels[next_y * image->width + next_x]));
    }
    return sum;
}

static bool has_seam(const Image *image, Axis axis) {
    int last = (axis == AXIS_X ? image->width : image->height) - 1, steepest = 0;
    for (int line = 0; line < last; line++) steepest = int_max(steepest, step_after(image, axis, line));
    // A joint that falls on the edge may be a little sharper than its fellows.
    return step_after(image, axis, last) > steepest * 5 / 4;
}

static void check_tiling(const char *name, bool both_ways) {
    Image image = read_texture(name);
    if (has_seam(&image, AXIS_X) || (both_ways && has_seam(&image, AXIS_Y))) fail_msg("%s has a seam", name);
    free(image.pixels);
}

static void walls_and_skies_join_side_to_side(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "plain/brick",  "plain/stone",  "plain/rubble",         "plain/hedge",    "campus/concrete",
        "campus/brick", "campus/felt",  "campus/gallery",       "campus/parapet", "medina/ochre",
        "medina/blue",  "medina/earth", "medina/battlement",    "medina/plaster", "medina/zellige",
        "common/sky",   "campus/sky",   "medina/zellige-green", "medina/sky",     "medina/sky-night",
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) check_tiling(NAMES[i], false);
}

static void floors_and_ceilings_join_both_ways(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "campus/carpet",  "campus/terrazzo", "campus/parquet",     "campus/deck",  "campus/ceiling-pipes",
        "medina/cobbles", "medina/tiles",    "medina/herringbone", "medina/dunes", "medina/reeds",
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) check_tiling(NAMES[i], true);
}

static void a_real_seam_is_noticed(void **state) {
    (void)state;
    Image image = read_texture("common/sky"); // its top is nothing like its horizon
    assert_true(has_seam(&image, AXIS_Y));
    free(image.pixels);
}

static int count_opaque(const Image *image, Cell corner, int width, int height) {
    int count = 0;
    for (int y = corner.y; y < corner.y + height; y++)
        for (int x = corner.x; x < corner.x + width; x++) count += image->pixels[y * image->width + x] != 0;
    return count;
}

static void sheets_hold_every_direction_and_pose(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "common/wanderer", "campus/warden", "campus/sweeper", "campus/drone",
        "medina/smoke",    "medina/sand",   "medina/ember",   "medina/boss",
        "tide/skitter",    "tide/heron",    "tide/gull",      "tide/crab",
        "tide/jelly",      "tide/diver",    "tide/keeper",    "together/lamplighter"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Image image = read_texture(NAMES[i]);
        int side = image.width / 8;
        assert_int_equal(image.height, side * 10);
        for (int frame = 0; frame < 80; frame++)
            if (count_opaque(&image, (Cell){frame % 8 * side, frame / 8 * side}, side, side) < side)
                fail_msg("frame %d of %s is empty", frame, NAMES[i]);
        free(image.pixels);
    }
}

// A sleeve that left by the side of its frame would end in mid-air.
static void hands_leave_by_the_bottom_edge_alone(void **state) {
    (void)state;
    static const char *const NAMES[] = {"common/lantern-hand", "common/bellows-hand", "common/riveter-hand",
                                        "common/harpoon-hand", "common/mortar-hand"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Image image = read_texture(NAMES[i]);
        int side = image.height;
        assert_int_equal(image.width, side * 4);
        for (int left = 0; left < image.width; left += side) {
            assert_true(count_opaque(&image, (Cell){left, side - 1}, side, 1) > side / 10);
            assert_int_equal(count_opaque(&image, (Cell){left, 0}, 1, side - 1), 0);
            assert_int_equal(count_opaque(&image, (Cell){left + side - 1, 0}, 1, side - 1), 0);
        }
        free(image.pixels);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_skies_join_side_to_side),
        cmocka_unit_test(floors_and_ceilings_join_both_ways),
        cmocka_unit_test(a_real_seam_is_noticed),
        cmocka_unit_test(sheets_hold_every_direction_and_pose),
        cmocka_unit_test(hands_leave_by_the_bottom_edge_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
