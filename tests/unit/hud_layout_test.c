// The parts of the HUD keep out of each other's way, and out of the player's, on every screen.
#include "app/app.h"
#include "raster/paint.h"
#include "unit/support/render_fixture.h"

#include <string.h>

#define TEN_WORDS "Some words that go on and on and on "
#define LONG_HINT TEN_WORDS TEN_WORDS TEN_WORDS TEN_WORDS TEN_WORDS
#define LONG_PAGE LONG_HINT LONG_HINT LONG_HINT
#define WIDE_MAP(ending)                                                                                     \
    SIX_KEYS "NAME The Long Name of a Level\nHINT " LONG_HINT "\nWEAPON bellows\nDEF t item treasure\n"      \
             "DEF v floor hurts=1\nDEF s sign say=\"" LONG_PAGE ending "\"\n"                                \
             "MAP\n1s11111111111111\n1N00000000000tv1\n1000000000000001\n1000000000000001\n"                 \
             "1000000000000001\n1000000000000001\n1000000000000001\n1000000000000001\n1111111111111111\n"

static const struct {
    int width, height;
    bool touch;
} SCREENS[] = {{320, 568, true},  {390, 844, true},  {844, 390, true},  {568, 320, true},
               {640, 480, false}, {960, 540, false}, {500, 800, false}, {1920, 1080, false}};

static Frame draw(RenderFixture *fixture, Hud *hud, int screen, HudOptions options) {
    Frame frame = {0};
    assert_true(frame_resize(&frame, SCREENS[screen].width, SCREENS[screen].height));
    frame_fill(&frame, 0);
    options.scale = 1;
    options.touch = SCREENS[screen].touch;
    hud_disable_cache(hud);
    hud_draw_panels(hud, fixture->renderer, fixture->world, &fixture->view, &options, &frame);
    return frame;
}

// The box round what `more` adds to `less`, none of which may be covered. It frees both.
static PixelBox added_box(Frame less, Frame more) {
    PixelBox box = {less.width, less.height, 0, 0};
    int covered = 0;
    for (int x = 0; x < less.width; x++)
        for (int y = 0; y < less.height; y++) {
            Color before = frame_column(&less, x)[y];
            if (before == frame_column(&more, x)[y]) continue;
            covered += before != 0;
            box = (PixelBox){int_min(box.left, x), int_min(box.top, y), x + 1, int_max(box.bottom, y + 1)};
        }
    frame_free(&less), frame_free(&more);
    assert_int_equal(covered, 0);
    assert_true(box.right > box.left);
    return box;
}

static void the_title_stays_above_the_middle_and_the_weapon(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, WIDE_MAP(""));
    Hud *hud = hud_new(fixture->world);
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        PixelBox title = added_box(draw(fixture, hud, i, (HudOptions){.minimap = true, .hides_title = true}),
                                   draw(fixture, hud, i, (HudOptions){.minimap = true}));
        // A weapon reaches up to 0.44 of the height.
        assert_in_range(title.bottom, 1, SCREENS[i].height * 44 / 100);
    }
    hud_free(hud);
}

static void the_whole_map_covers_nothing_that_the_player_has(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, WIDE_MAP(""));
    fixture->world->players[0].angle += ANGLE_HALF;
    fixture->view.camera.position = (Vec2){8, 4};
    Hud *hud = hud_new(fixture->world);
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        added_box(draw(fixture, hud, i, (HudOptions){.holstered = true, .hides_title = true}),
                  draw(fixture, hud, i, (HudOptions){.holstered = true, .whole_map = true}));
    hud_free(hud);
}

static Frame draw_sign(RenderFixture *fixture, const char *text, int screen) {
    fixture_load(fixture, text);
    Hud *hud = hud_new(fixture->world);
    world_tick(fixture->world, (Command){.buttons = BUTTON_USE});
    hud_observe(hud, fixture->world);
    Frame frame = draw(fixture, hud, screen, (HudOptions){.minimap = true});
    hud_free(hud);
    return frame;
}

static void the_longest_page_shows_to_its_last_letter(void **state) {
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Frame a = draw_sign(*state, WIDE_MAP("1"), i), b = draw_sign(*state, WIDE_MAP("2"), i);
        assert_true(memcmp(a.pixels, b.pixels, sizeof(Color) * (size_t)(a.width * a.height)) != 0);
        frame_free(&a), frame_free(&b);
    }
}

static void speech_ends_when_its_map_is_loaded_again(void **state) {
    RenderFixture *fixture = *state;
    sandbox_write("sign.cub", WIDE_MAP(""));
    App app = {.settings = settings_default()};
    const LoadOptions *loading = &fixture->sandbox->options;
    assert_null(app_open(&app, map_load("sign.cub", loading), &(OpenOptions){.screen = SCREEN_PLAYING}));
    app_key(&app, "Space", true);
    app_advance(&app, 0.1f, NULL);
    assert_true(frame_resize(&fixture->frame, 640, 480));
    Color behind[2];
    for (int i = 0; i < 2; i++) {
        app_draw(&app, (HudOptions){.scale = 1}, &fixture->frame, &fixture->frame);
        behind[i] = fixture_pixel(fixture, 300, 445);
        assert_null(app_open(&app, map_load("sign.cub", loading), &(OpenOptions){.keep_run = true}));
    }
    assert_int_not_equal(behind[0], behind[1]);
    app_close(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(the_title_stays_above_the_middle_and_the_weapon),
        RENDER_TEST(the_whole_map_covers_nothing_that_the_player_has),
        RENDER_TEST(the_longest_page_shows_to_its_last_letter),
        RENDER_TEST(speech_ends_when_its_map_is_loaded_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
