// Sprites are kept as runs, and must give the texels that they would as pixels.
#include "image/runs.h"
#include "render/sprite_texture.h"
#include "render/texture_store.h"
#include "unit/support/render_fixture.h"

#include <limits.h>
#include <stdlib.h>

#define SHEET "textures/tide/skitter.xpm"

static Image read_sheet(int pixel_limit) {
    Image image;
    Diagnostics diagnostics = {0};
    assert_true(image_read_runs(SHEET, pixel_limit, &image, &diagnostics));
    diagnostics_free(&diagnostics);
    return image;
}

static void runs_of_every_length_come_back(void **state) {
    (void)state;
    enum { COUNT = 400 };
    for (int split = 0; split <= COUNT; split++) {
        Color pixels[COUNT], runs[COUNT], again[COUNT];
        for (int i = 0; i < COUNT; i++) pixels[i] = i < split ? 0 : RGB(0, i / 300, 0);
        int count = runs_from_pixels(runs, pixels, COUNT);
        assert_in_range(count, 4, 6);
        assert_int_equal(runs_count(runs, COUNT), count);
        assert_ptr_equal(runs_to_pixels(runs, again, COUNT), runs + count);
        assert_memory_equal(again, pixels, sizeof pixels);
    }
}

static void assert_same_texels(const Texture *texture, const Texture *expected) {
    assert_int_equal(texture->frames, expected->frames);
    assert_int_equal(texture->level_count, expected->level_count);
    Color room[IMAGE_SIDE_LIMIT + FRAME_SPILL];
    for (int level = 0; level < texture->level_count; level++) {
        const Mip *mip = &texture->levels[level];
        for (int x = 0; x < texture->frames * mip->width; x++)
            assert_memory_equal(sprite_column(mip, x / mip->width, x % mip->width, room),
                                mip_column(&expected->levels[level], 0, x),
                                (size_t)mip->height * sizeof(Color));
    }
}

static void every_column_of_every_level_is_as_it_would_be_from_pixels(void **state) {
    (void)state;
    Image plain = read_sheet(1000), coded = read_sheet(INT_MAX);
    assert_true(coded.has_runs && !plain.has_runs);
    Arena arena = {0};
    Picture picture = {.image = &plain, .sheet = true, .glows = true};
    const Texture *expected = texture_new(&arena, &picture, TEXTURE_PLAIN);
    picture.image = &coded;
    const Texture *sheet = sheet_texture_new(&arena, &picture, TEXTURE_SPRITE, INT_MAX);
    assert_true(sheet->glows && sheet->has_holes);
    assert_same_texels(sheet, expected);
    const Mip *top = sheet->levels;
    int middle = top->width / 2;
    assert_ptr_equal(top->runs[8 * top->width - 1 - middle], top->runs[top->width + middle]);

    // A wall or a floor is read without sprite_column.
    assert_non_null(sheet_texture_new(&arena, &picture, TEXTURE_PLANE, INT_MAX)->levels->texels);
    arena_free(&arena);
    free(plain.pixels);
    free(coded.pixels);
}

static void a_prop_is_kept_as_runs_but_noise_is_not(void **state) {
    (void)state;
    Image image;
    assert_true(image_read("textures/tide/pump.xpm", &image, &(Diagnostics){0}));
    Arena arena = {0};
    Picture picture = {.image = &image, .frames = 4};
    const Texture *prop = sprite_texture_new(&arena, &picture, INT_MAX);
    assert_non_null(prop->levels->runs);
    assert_same_texels(prop, texture_new(&arena, &picture, TEXTURE_PLAIN));
    for (int i = 0; i < image.width * image.height; i++) image.pixels[i] = RGB(i % 251, 0, 0);
    assert_null(sprite_texture_new(&arena, &picture, INT_MAX)->levels->runs);
    arena_free(&arena);
    free(image.pixels);
}

static void a_wall_shares_its_texture_with_its_top_and_with_a_glow_that_changes_nothing(void **state) {
    (void)state;
    Color pixels[] = {RGB(9, 9, 9), RGB(9, 9, 9), RGB(9, 9, 9), RGB(9, 9, 9), RGB(255, 9, 9), RGB(9, 9, 9)};
    Image dark = {.width = 2, .height = 2, .pixels = pixels},
          bright = {.width = 3, .height = 2, .pixels = pixels};
    TextureStore store = {0};
    for (int shares = 0; shares < 2; shares++) {
        Picture picture = {.image = shares ? &dark : &bright, .frames = 1};
        const Texture *wall = texture_store_get(&store, &picture, TEXTURE_PLAIN);
        assert_int_equal(texture_store_get(&store, &picture, TEXTURE_PLANE) == wall, shares);
        picture.glows = true;
        assert_int_equal(texture_store_get(&store, &picture, TEXTURE_PLAIN) == wall, shares);
    }
    texture_store_free(&store);
}

static void a_sheet_that_is_also_named_as_a_still_has_its_pixels_there(void **state) {
    (void)state;
    ImageCache *cache = image_cache_new();
    const char *file = SHEET, *problem;
    StripRecipe recipe = {.files = &file, .file_count = 1, .columns = SHEET_COLUMNS, .rows = SHEET_ROWS};
    assert_true(image_cache_acquire_strip(cache, &recipe, &problem)->image.has_runs);
    assert_false(image_cache_acquire(cache, file, &problem)->has_runs);
    image_cache_free(cache);
}

static void an_unused_sheet_is_kept_if_its_runs_fit(void **state) {
    (void)state;
    ImageCache *cache = image_cache_new();
    const char *file = SHEET, *problem;
    StripRecipe recipe = {.files = &file, .file_count = 1, .columns = SHEET_COLUMNS, .rows = SHEET_ROWS};
    const Image *image = &image_cache_acquire_strip(cache, &recipe, &problem)->image;
    uint32_t serial = image->serial;
    assert_true(sizeof(Color) * (size_t)(image->width * image->height) > IMAGE_CACHE_SPARE_BYTES);
    image_cache_release(cache, image);
    assert_int_equal(image_cache_acquire_strip(cache, &recipe, &problem)->image.serial, serial);
    image_cache_free(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_of_every_length_come_back),
        cmocka_unit_test(an_unused_sheet_is_kept_if_its_runs_fit),
        cmocka_unit_test(every_column_of_every_level_is_as_it_would_be_from_pixels),
        cmocka_unit_test(a_prop_is_kept_as_runs_but_noise_is_not),
        cmocka_unit_test(a_wall_shares_its_texture_with_its_top_and_with_a_glow_that_changes_nothing),
        cmocka_unit_test(a_sheet_that_is_also_named_as_a_still_has_its_pixels_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
