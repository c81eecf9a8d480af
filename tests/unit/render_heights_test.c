// What heights hide, and where their light reaches. The eye is half a cell up, with a right angle of view.

#include "render/renderer_internal.h"
#include "unit/support/render_fixture.h"

#define RED RGB(200, 0, 0)
#define GREEN RGB(0, 200, 0)

enum { SIDE = 240, MIDDLE = SIDE / 2 };

static int count_in_middle_column(const RenderFixture *fixture, Color color) {
    int count = 0;
    for (int y = 0; y < SIDE; y++) count += fixture_pixel(fixture, MIDDLE, y) == color;
    return count;
}

// The sprite is four cells away and 30 rows high. The cell between has `options`.
static int rows_of_sprite_behind(RenderFixture *fixture, const char *options) {
    char text[512];
    fixture_plain_picture("red.xpm", RED);
    snprintf(text, sizeof text,
             SIX_KEYS "DEF t decor red.xpm\nDEF b floor %s\nMAP\n111\n101\n1t1\n101\n1b1\n101\n1N1\n111\n",
             options);
    fixture_load(fixture, text);
    fixture_draw(fixture, SIDE, SIDE);
    return count_in_middle_column(fixture, RED);
}

static void a_ledge_or_a_lintel_cuts_off_the_sprite_behind_it(void **state) {
    assert_int_equal(rows_of_sprite_behind(*state, "level=-1 roof=1"), 30);
    // The far edge, 2.5 cells away, is 0.25 from the eye's level: 12 rows, of the sprite's 15 on that side.
    assert_int_equal(rows_of_sprite_behind(*state, "level=0.25 roof=1"), 27);
    assert_int_equal(rows_of_sprite_behind(*state, "roof=0.75"), 27);
    assert_int_equal(rows_of_sprite_behind(*state, "level=0.5 roof=1"), 15);
}

static void a_tall_wall_repeats_its_picture_without_stretching_it(void **state) {
    RenderFixture *fixture = *state;
    fixture_picture("bands.xpm", 1, 2, (Color[]){RED, GREEN});
    fixture_load(fixture, SIX_KEYS "DEF 0 floor roof=3\nDEF 2 wall bands.xpm "
                                   "height=3\nMAP\n121\n101\n101\n101\n101\n101\n101\n101\n1N1\n111\n");
    fixture_draw(fixture, SIDE, SIDE);
    // At 7.5 cells a storey is 16 rows, and the floor is 8 below the middle.
    for (int band = 0; band < 6; band++)
        assert_int_equal(fixture_pixel(fixture, MIDDLE, MIDDLE + 4 - 8 * band), band % 2 ? RED : GREEN);
}

static int red_light_at(const RenderFixture *fixture, float x) {
    return color_red(lightmap_gain(&fixture->renderer->render_map->lightmap, (Vec2){x, 1.5f}));
}

static void a_lamp_in_a_pit_leaves_the_gallery_dark(void **state) {
    RenderFixture *fixture = *state;
#define PIT(level)                                                                                           \
    SIX_KEYS "AMBIENT 0,0,0\nDEF l light 255,0,0 radius=8 level=" level " roof=1\nDEF p floor level=" level  \
             " roof=1\nMAP\n11111111\n1lpp00N1\n11111111\n"
    fixture_load(fixture, PIT("0"));
    assert_true(red_light_at(fixture, 4.7f) > 30);
    fixture_load(fixture, PIT("-2"));
    assert_true(red_light_at(fixture, 3.3f) > 60);
    assert_in_range(red_light_at(fixture, 4.7f), 0, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(a_ledge_or_a_lintel_cuts_off_the_sprite_behind_it),
        RENDER_TEST(a_tall_wall_repeats_its_picture_without_stretching_it),
        RENDER_TEST(a_lamp_in_a_pit_leaves_the_gallery_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
