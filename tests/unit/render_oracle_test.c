// The fast renderer against the textbook one, on seeded random maps and cameras.

#include "base/numbers.h"
#include "bench/textbook.h"
#include "render/renderer_internal.h"
#include "unit/support/random_heights.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>

enum { MAPS = 30, VIEWS = 8, SIDE_LIMIT = 40, SCREEN_LIMIT = 260, TEXTURE_LIMIT = 90 };

static Color expected[SCREEN_LIMIT * SCREEN_LIMIT];

// `symbols` are scattered over the floor.
static void random_map(Random *random, char *text, const char *header, const char *symbols) {
    int width = 3 + random_below(random, SIDE_LIMIT - 2), height = 3 + random_below(random, SIDE_LIMIT - 2);
    int sparseness = 3 + random_below(random, 6) * random_below(random, 12);
    char *end = stpcpy(stpcpy(text, header), "MAP\n");
    for (int y = 0; y < height; y++, *end++ = '\n')
        for (int x = 0; x < width; x++) {
            int symbol =
                random_below(random, sparseness) ? '0' : symbols[random_below(random, (int)strlen(symbols))];
            *end++ = (char)(x % (width - 1) == 0 || y % (height - 1) == 0 ? '1'
                            : x == 1 && y == 1                            ? 'N'
                                                                          : symbol);
        }
    *end = '\0';
}

static bool has_room(const Map *map, Cell cell) {
    CellHeights heights = map_heights(map, cell);
    return map_tile(map, cell)->kind == TILE_FLOOR && heights.roof - heights.floor >= HEIGHT_ONE * 3 / 4;
}

static void draw_random_view(RenderFixture *fixture, Random *random) {
    const Map *map = fixture->world->map;
    Camera *camera = &fixture->view.camera;
    // One view in four is from the middle of a cell, along an axis or a diagonal.
    bool square = random_below(random, 4) == 0;
    do {
        camera->position =
            (Vec2){random_unit(random) * (float)map->width, random_unit(random) * (float)map->height};
        if (square) camera->position = cell_middle(cell_of(camera->position));
    } while (!has_room(map, cell_of(camera->position)));
    camera->level = height_in_cells(map_heights(map, cell_of(camera->position)).floor) +
                    (square || !map->heights ? 0 : 0.2f * random_unit(random));
    camera->angle = (Angle)(random_next(random) & (square ? 0xe000 : 0xffff));
    camera->pitch = square ? 0 : (2 * random_unit(random) - 1) * PITCH_LIMIT;
    camera->fov = 40 + 70 * random_unit(random);
    for (int i = 0; i < fixture->world->door_count; i++)
        fixture->world->doors[i].openness = (float)random_below(random, 4) / 3;
    int width = 60 + random_below(random, SCREEN_LIMIT - 60),
        height = 20 + random_below(random, SCREEN_LIMIT - 20);
    fixture_draw(fixture, width, height);
}

static void expect_the_textbook(RenderFixture *fixture) {
    int width = fixture->frame.width, height = fixture->frame.height;
    textbook_draw(fixture->renderer, fixture->world, &fixture->view,
                  &(TextbookTarget){expected, width, height, .pitch = width});
}

// Leaves the narrow picture as the expected one, and the wide one in the frame.
static void expect_narrow_vectors(RenderFixture *fixture) {
    int width = fixture->frame.width, height = fixture->frame.height;
    renderer_use_wide_vectors(fixture->renderer, false);
    fixture_draw(fixture, width, height);
    for (int i = 0; i < width * height; i++) expected[i] = fixture_pixel(fixture, i % width, i / width);
    renderer_use_wide_vectors(fixture->renderer, true);
    fixture_draw(fixture, width, height);
}

static bool is_close(Color a, Color b, int red_green, int blue) {
    return abs(color_red(a) - color_red(b)) <= red_green &&
           abs(color_green(a) - color_green(b)) <= red_green && abs(color_blue(a) - color_blue(b)) <= blue;
}

// Pixels that are close to none of the textbook's within `reach` of the same place.
static int count_strays(const RenderFixture *fixture, int reach, int red_green, int blue) {
    int width = fixture->frame.width, height = fixture->frame.height, strays = 0;
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width;
        Color pixel = fixture_pixel(fixture, x, y);
        bool matched = is_close(pixel, expected[i], red_green, blue);
        for (int near_y = int_max(y - reach, 0); near_y <= int_min(y + reach, height - 1) && !matched;
             near_y++)
            for (int near_x = int_max(x - reach, 0); near_x <= int_min(x + reach, width - 1); near_x++)
                matched |= is_close(pixel, expected[near_y * width + near_x], red_green, blue);
        strays += !matched;
    }
    return strays;
}

// The tolerance: 99.5 % of pixels are identical, and in no view are more than one column's worth (a ray
// exactly through a corner may go either way) further off than one texel and one pixel.
static void the_classic_look_differs_only_by_rounding(void **state) {
    RenderFixture *fixture = *state;
    Random random = {2};
    static Color texels[TEXTURE_LIMIT * TEXTURE_LIMIT];
    char text[4096];
    long pixels = 0, different = 0;
    for (int map = 0; map < MAPS; map++) {
        char header[256], *end = header;
        for (int i = 0; i < 5; i++) {
            int width = 1 + random_below(&random, TEXTURE_LIMIT),
                height = 1 + random_below(&random, TEXTURE_LIMIT);
            for (int t = 0; t < width * height; t++) texels[t] = RGB(t % width, t / width, 100 + i);
            char path[32];
            snprintf(path, sizeof path, "%d-%d.xpm", map, i);
            fixture_picture(path, width, height, texels);
            end += snprintf(end, 32, "%.2s %s\n", &"NOSOWEEADO"[2 * i], path);
        }
        stpcpy(end, "F 10,20,30\nC 40,50,60\n");
        random_map(&random, text, header, "111D");
        fixture_load(fixture, text);
        fixture->view.classic = true;
        for (int view = 0; view < VIEWS; view++) {
            draw_random_view(fixture, &random);
            expect_the_textbook(fixture);
            assert_in_range(count_strays(fixture, 1, 1, 0), 0, fixture->frame.height);
            different += count_strays(fixture, 0, 0, 0);
            pixels += fixture->frame.width * fixture->frame.height;
        }
    }
    assert_in_range(different, 0, pixels / 200);
}

// Smooth, so that a mipmap of it is much like itself. Its left half has a hole if `holed`.
static void write_smooth_picture(const char *path, Color base, bool holed) {
    enum { SIDE = 16 };
    Color texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        texels[i] = holed && x < SIDE / 2 && y >= SIDE / 2
                        ? 0
                        : base + RGBA(abs(x - SIDE / 2), abs(y - SIDE / 2), 0, 0);
    }
    fixture_picture(path, SIDE, SIDE, texels);
}

// The tolerance, for mipmaps and light that is blended between look-ups: 99 % of all pixels, and 93 % in any
// one view, are within 12 levels of a textbook pixel at most one away.
static void the_full_look_differs_only_by_filtering(void **state) {
    RenderFixture *fixture = *state;
    Random random = {3};
    write_smooth_picture("wall.xpm", RGB(160, 60, 60), false);
    write_smooth_picture("door.xpm", RGB(160, 160, 40), false);
    write_smooth_picture("floor.xpm", RGB(60, 160, 60), false);
    write_smooth_picture("rug.xpm", RGB(160, 40, 160), false);
    write_smooth_picture("sky.xpm", RGB(60, 60, 200), false);
    write_smooth_picture("grate.xpm", RGB(40, 170, 170), true);
    write_smooth_picture("thing.xpm", RGB(200, 200, 200), true);
#define SURFACES                                                                                             \
    SIX_KEYS "DO door.xpm\nFT floor.xpm\nSKY sky.xpm\nDEF r floor floor=rug.xpm ceiling=door.xpm\nDEF g "    \
             "grate grate.xpm\nDEF t decor thing.xpm\n"
    char text[4096];
    long pixels = 0, strays = 0;
    for (int map = 0; map < MAPS; map++) {
        if (map % 3)
            random_map(&random, text,
                       SURFACES "AMBIENT 120,110,150\nFOG 30,20,50 20\nDEF l light 200,160,90\n", "11Drrgtl");
        else
            random_map(&random, text, SURFACES, "11Drrgt");
        fixture_load(fixture, text);
        fixture->renderer->render_map->wall_shadow = 0;
        for (int view = 0; view < VIEWS; view++) {
            draw_random_view(fixture, &random);
            expect_the_textbook(fixture);
            int area = fixture->frame.width * fixture->frame.height, stray = count_strays(fixture, 1, 12, 12);
            assert_in_range(stray, 0, area * 7 / 100);
            strays += stray;
            pixels += area;
        }
    }
    assert_in_range(strays, 0, pixels / 100);
}

typedef struct {
    long pixels, strays;
    int worst; // of one view, in thousandths
} Tally;

// Each surface has a colour of its own. `header` comes before the random map's lines.
static Tally compare_with_heights(RenderFixture *fixture, const char *header, int tolerance,
                                  void (*draw_expected)(RenderFixture *)) {
    static const char *const NAMES[] = {"n", "s", "w", "e", "door", "floor", "ceiling", "sky", "up", "crown"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        char path[32];
        snprintf(path, sizeof path, "%s.xpm", NAMES[i]);
        write_smooth_picture(path, RGB(40 + 60 * (i % 3), 40 + 60 * (i / 3), 200 - 18 * i), false);
    }
    static const char *const SPRITES[] = {"common/health",  "common/ammo",   "common/lantern",
                                          "common/bellows", "common/medal",  "common/wanderer",
                                          "common/grate",   "common/window", "medina/smoke",
                                          "medina/sand",    "medina/boss",   "campus/warden"};
    for (int i = 0; i < COUNT_OF(SPRITES); i++) {
        char path[64];
        snprintf(path, sizeof path, "../data/textures/%s.xpm", SPRITES[i]);
        write_smooth_picture(path, RGB(230, 230 - 18 * i, 30),
                             strstr(path, "grate") || strstr(path, "window"));
    }
    Random random = {14};
    Tally tally = {0};
    for (uint32_t seed = 0; seed < MAPS; seed++) {
        Arena arena = {0};
        fixture_load(fixture, arena_printf(&arena,
                                           "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nDO door.xpm\nFT "
                                           "floor.xpm\nCT ceiling.xpm\nSKY sky.xpm\n"
                                           "DEF 1 wall n.xpm upper=up.xpm crown=crown.xpm height=%g\n%s%s",
                                           1 + seed % 4 * 0.9, header, random_heights_map(&arena, seed)));
        arena_free(&arena);
        fixture->renderer->render_map->wall_shadow = 0;
        fixture->world->players[0].weapon = WEAPON_NONE;
        for (int view = 0; view < VIEWS; view++) {
            draw_random_view(fixture, &random);
            draw_expected(fixture);
            int area = fixture->frame.width * fixture->frame.height,
                strays = count_strays(fixture, 1, tolerance, tolerance);
            tally = (Tally){tally.pixels + area, tally.strays + strays,
                            int_max(tally.worst, 1000 * strays / area)};
        }
    }
    return tally;
}

// The tolerance: all but one pixel in 2,000, and 96 % in any one view, are within 12 levels of a textbook
// pixel at most one away. Drawing fails on a gap between spans. One that is drawn over another, or not cut
// off, is of the wrong colour.
static void heights_differ_only_by_filtering(void **state) {
    Tally tally = compare_with_heights(*state, "", 12, expect_the_textbook);
    assert_in_range(tally.strays, 0, tally.pixels / 2000);
    assert_in_range(tally.worst, 0, 40);
}

#define LIT "AMBIENT 120,110,150\nSKYLIGHT 200,180,160\nFOG 30,20,50 20\nDEF 0 floor light=20,16,9\n"

static void so_does_their_light(void **state) {
    Tally tally = compare_with_heights(*state, LIT, 12, expect_the_textbook);
    assert_in_range(tally.strays, 0, tally.pixels / 1000);
    assert_in_range(tally.worst, 0, 40);
}

// Rounding may move a texel's edge by a row, and light is looked up at other rows.
static void wide_vectors_draw_the_same_picture(void **state) {
    RenderFixture *fixture = *state;
    if (!renderer_use_wide_vectors(fixture->renderer, true)) skip();
    assert_int_equal(compare_with_heights(fixture, "", 1, expect_narrow_vectors).strays, 0);
    Tally lit = compare_with_heights(fixture, LIT, 4, expect_narrow_vectors);
    assert_in_range(lit.strays, 0, lit.pixels / 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(the_classic_look_differs_only_by_rounding),
        RENDER_TEST(the_full_look_differs_only_by_filtering), RENDER_TEST(heights_differ_only_by_filtering),
        RENDER_TEST(so_does_their_light), RENDER_TEST(wide_vectors_draw_the_same_picture)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
