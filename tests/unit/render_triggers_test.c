#include "unit/support/render_fixture.h"

#define RED RGB(255, 0, 0)
#define GREEN RGB(0, 255, 0)
#define BLUE RGB(0, 0, 255)
#define WHITE RGB(255, 255, 255)

enum { SIDE = 64, MIDDLE = SIDE / 2 };

static void load(RenderFixture *fixture, const char *lines) {
    char text[1024];
    fixture_plain_picture("white.xpm", WHITE);
    fixture_plain_picture("blue.xpm", BLUE);
    fixture_picture("off.xpm", 3, 3, (Color[9]){[4] = RED});
    fixture_picture("on.xpm", 3, 3, (Color[9]){[4] = GREEN});
    snprintf(text, sizeof text,
             "NO white.xpm\nSO white.xpm\nWE white.xpm\nEA white.xpm\nF 90,90,90\nC 0,0,0\n%s", lines);
    fixture_load(fixture, text);
    fixture_draw(fixture, SIDE, SIDE);
}

static void use_and_wait(RenderFixture *fixture) {
    world_tick(fixture->world, (Command){.buttons = BUTTON_USE});
    for (int i = 0; i < 2 * TICKS_A_SECOND; i++) world_tick(fixture->world, (Command){0});
    fixture_draw(fixture, SIDE, SIDE);
}

static void a_switch_hangs_on_the_wall_beside_it_and_shows_that_it_is_on(void **state) {
    static const char *const HEIGHTS[] = {"", "DEF 0 floor level=2 roof=5\n"};
    RenderFixture *fixture = *state;
    for (int i = 0; i < 2; i++) {
        char lines[256];
        snprintf(lines, sizeof lines,
                 "%sDEF # wall blue.xpm\nDEF s switch off.xpm on=on.xpm\nMAP\n##s##\n10001\n10N01\n11111\n",
                 HEIGHTS[i]);
        load(fixture, lines);
        world_place_player(fixture->world, (Vec2){2.5f, 2}, 0);
        fixture->view.camera.position = fixture->world->players[0].position;
        fixture->view.camera.level = fixture->world->players[0].level;
        fixture_draw(fixture, SIDE, SIDE);
        assert_int_equal(fixture_pixel(fixture, MIDDLE, MIDDLE), RED);
        assert_int_equal(fixture_pixel(fixture, MIDDLE + 12, MIDDLE), BLUE);
        use_and_wait(fixture);
        assert_int_equal(fixture_pixel(fixture, MIDDLE, MIDDLE), GREEN);
    }
}

static void a_floor_is_drawn_where_it_has_moved_to(void **state) {
    load(*state, "DEF s switch off.xpm fires=up\nDEF L floor to=0.75 roof=1 tag=up side=blue.xpm\n"
                 "MAP\n11111\n10001\n10L01\n10001\n10N01\n11s11\n");
    RenderFixture *fixture = *state;
    assert_int_equal(fixture_count(fixture, BLUE), 0);
    fixture->world->players[0].angle = angle_from_compass(SOUTH);
    use_and_wait(fixture);
    assert_int_equal(fixture_pixel(fixture, MIDDLE, MIDDLE), BLUE);
}

static void a_light_comes_on_and_goes_out_without_a_trace(void **state) {
    RenderFixture *fixture = *state;
    load(fixture,
         "AMBIENT 40,40,40\nDEF s switch off.xpm repeat fires=a\nDEF l light 255,255,255 off toggle tag=a\n"
         "MAP\n11s11\n1lNl1\n11111\n");
    Color dark = fixture_pixel(fixture, 2, MIDDLE);
    use_and_wait(fixture);
    assert_true(color_green(fixture_pixel(fixture, 2, MIDDLE)) > 2 * color_green(dark));
    use_and_wait(fixture);
    assert_int_equal(fixture_pixel(fixture, 2, MIDDLE), dark);
}

static void a_floors_light_goes_out_when_it_stops_hurting(void **state) {
    RenderFixture *fixture = *state;
    load(fixture, "AMBIENT 40,40,40\nDEF s switch off.xpm fires=a\nDEF l light 255,255,255 hurts=5 tag=a\n"
                  "MAP\n11s11\n1lNl1\n11111\n");
    Color lit = fixture_pixel(fixture, 2, MIDDLE);
    use_and_wait(fixture);
    assert_true(2 * color_green(fixture_pixel(fixture, 2, MIDDLE)) < color_green(lit));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(a_switch_hangs_on_the_wall_beside_it_and_shows_that_it_is_on),
        RENDER_TEST(a_floor_is_drawn_where_it_has_moved_to),
        RENDER_TEST(a_light_comes_on_and_goes_out_without_a_trace),
        RENDER_TEST(a_floors_light_goes_out_when_it_stops_hurting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
