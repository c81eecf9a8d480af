// The limits that keep a map which `check` passes within memory when it is played.
#include "base/numbers.h"
#include "render/texture_store.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>
#include <string.h>

#define RED RGB(200, 0, 0)
#define BLUE RGB(0, 0, 200)

// Rows of a thousand, of the two symbols in turn, below the start.
static const LoadedMap *load_filled(Sandbox *sandbox, const char *symbols, int count) {
    enum { ROW = 1000 };
    int rows = count / ROW + 4;
    char *text = malloc((size_t)rows * (ROW + 3) + 256);
    char *end = stpcpy(text, SIX_KEYS "DEF h enemy hunter\nDEF d door\nDEF a item ammo\nMAP\n");
    for (int y = 0; y < rows; y++, *end++ = '\n')
        for (int x = 0; x < ROW + 2; x++) {
            bool is_rim = x == 0 || x == ROW + 1 || y == 0 || y == rows - 1;
            *end++ = (char)(is_rim ? '1' : y == 1 ? "0N"[x == 1] : count-- > 0 ? symbols[x % 2] : '0');
        }
    *end = 0;
    const LoadedMap *loaded = sandbox_load(sandbox, text);
    free(text);
    return loaded;
}

static void enemies_have_a_limit(void **state) {
    assert_true(load_filled(*state, "hh", MAP_ENEMY_LIMIT)->playable);
    const LoadedMap *loaded = load_filled(*state, "hh", MAP_ENEMY_LIMIT + 1);
    const Diagnostic *refusal = expect_diagnostic(&loaded->diagnostics, "past-limit", "1 million enemies");
    assert_true(refusal->line == 10 + 2 + 1001 && refusal->column == 2);
    assert_false(loaded->playable);
    assert_int_equal(loaded->map.width, 0); // else the editor would make a world of it
}

static void doors_and_items_have_a_limit_together(void **state) {
    assert_true(load_filled(*state, "da", MAP_FIXTURE_LIMIT)->playable);
    expect_diagnostic(&load_filled(*state, "da", MAP_FIXTURE_LIMIT + 1)->diagnostics, "past-limit",
                      "4 million doors, secret walls and items");
}

static void a_huge_picture_is_scaled_down_once_for_all_its_uses(void **state) {
    sandbox_write("a.xpm", "\"8192 8192 1 1\", \"a c red\"");
    const LoadedMap *loaded =
        sandbox_load(*state, "NO a.xpm\nSO wall.xpm\nWE a.xpm\nEA a.xpm\nF 1,2,3\nC 4,5,6\n" SMALL_ROOM);
    assert_true(loaded->playable);
    const Picture *walls = loaded->map.walls;
    assert_true(walls[NORTH].image->width == 4096 && walls[NORTH].source_height == 8192);
    assert_true(walls[WEST].image == walls[NORTH].image && walls[EAST].image == walls[NORTH].image);
    assert_int_equal(walls[SOUTH].source_height, 0);
    int told = 0;
    for (int i = 0; i < loaded->diagnostics.count; i++)
        told += strstr(loaded->diagnostics.items[i].message, "scaled down to 4096x4096") != NULL;
    assert_int_equal(told, 3);
}

static void frames_are_scaled_down_apart_and_the_cache_keeps_each_size(void **state) {
    const Sandbox *sandbox = *state;
    fixture_picture("a.xpm", 6, 1, (Color[]){RED, RED, RED, BLUE, BLUE, BLUE});
    StripRecipe whole = {(const char *[]){"a.xpm"}, 1, .columns = 2, .rows = 1}, small = whole;
    small.budget.pixels = 4;
    const char *problem;
    ImageCache *cache = sandbox->options.images;
    const Image *large = &image_cache_acquire_strip(cache, &whole, &problem)->image;
    const Image *scaled = &image_cache_acquire_strip(cache, &small, &problem)->image;
    assert_true(large->width == 6 && scaled->width == 4);
    assert_memory_equal(scaled->pixels, ((Color[]){RED, RED, BLUE, BLUE}), 4 * sizeof(Color));
    small.budget.pixels = 6;
    assert_ptr_equal(image_cache_acquire_strip(cache, &small, &problem), large);
}

// Each frame of such a floor would become a square of a million texels.
static void textures_have_a_limit_together(void **state) {
    (void)state;
    enum { PICTURES = 24, FRAMES = 16, WIDTH = 1000 * FRAMES };
    static Color pixels[WIDTH];
    static Image images[PICTURES];
    TextureStore store = {0};
    int64_t texels = 0;
    for (int i = 0; i < PICTURES; i++) {
        images[i] = (Image){.width = WIDTH, .height = 1, .pixels = pixels};
        const Texture *texture =
            texture_store_get(&store, &(Picture){&images[i], .frames = FRAMES}, TEXTURE_PLANE);
        if (i < 4) assert_int_equal(texture->levels->width, 1024);
        texels += (int64_t)FRAMES * texture->levels->width * texture->levels->height;
    }
    assert_in_range(texels, 90000000, 100000000 + PICTURES * 16384);
    texture_store_free(&store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(enemies_have_a_limit),
        SANDBOX_TEST(doors_and_items_have_a_limit_together),
        SANDBOX_TEST(a_huge_picture_is_scaled_down_once_for_all_its_uses),
        SANDBOX_TEST(frames_are_scaled_down_apart_and_the_cache_keeps_each_size),
        cmocka_unit_test(textures_have_a_limit_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
