// How a map's own enemies, weapons and items look.
#include "base/numbers.h"
#include "game/enemies.h"
#include "hud/hud.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>
#include <string.h>

#define HALL "MAP\n11111\n10e01\n10001\n10N01\n11111\n"
#define EMPTY_HALL "DEF e floor\n" HALL

#define RED RGB(200, 0, 0)
#define GREEN RGB(0, 200, 0)
#define BLUE RGB(0, 0, 200)

enum { WIDTH = 320, HEIGHT = 180 };

// Each character of the rows is a square of `scale` pixels: r, g, b, or a dot for none.
static void draw_picture(const char *path, int scale, const char *rows) {
    int columns = (int)strcspn(rows, "|"), width = columns * scale,
        height = ((int)strlen(rows) + 1) / (columns + 1) * scale;
    Color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        char c = rows[i / width / scale * (columns + 1) + i % width / scale];
        pixels[i] = c == 'r' ? RED : c == 'g' ? GREEN : c == 'b' ? BLUE : 0;
    }
    fixture_picture(path, width, height, pixels);
    free(pixels);
}

static void draw_all(RenderFixture *fixture) {
    fixture->view.calm = true;
    fixture_draw(fixture, WIDTH, HEIGHT);
    Hud *hud = hud_new(fixture->world);
    hud_draw(hud, fixture->renderer, fixture->world, &fixture->view, &(HudOptions){.scale = 1},
             &fixture->frame);
    hud_free(hud);
}

typedef struct {
    int left, top, right, bottom;
} Area;

static Area area_of(RenderFixture *fixture, Color color) {
    Area area = {WIDTH, HEIGHT, 0, 0};
    draw_all(fixture);
    for (int x = 0; x < WIDTH; x++)
        for (int y = 0; y < HEIGHT; y++)
            if (fixture_pixel(fixture, x, y) == color)
                area =
                    (Area){int_min(area.left, x), int_min(area.top, y), x + 1, int_max(area.bottom, y + 1)};
    return area;
}

static bool shows(RenderFixture *fixture, Color color) {
    return area_of(fixture, color).right > 0;
}

static void play(RenderFixture *fixture, unsigned buttons, Ticks ticks) {
    while (ticks-- > 0) world_tick(fixture->world, (Command){.buttons = (uint8_t)buttons});
}

static void a_pose_plays_once_at_the_scale_of_the_walk_and_the_last_frame_stays(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("walk.xpm", 4, "r|r|r|r");
    draw_picture("fall.xpm", 4, "ggbb");
    fixture_load(fixture, SIX_KEYS "DEF e enemy hunter walk.xpm defeat=fall.xpm frames=2\n" HALL);
    Area standing = area_of(fixture, RED);
    enemy_hurt(fixture->world, &fixture->world->players[0], fixture->world->enemies, 100, (Vec2){0, 0});
    assert_true(shows(fixture, GREEN) && !shows(fixture, BLUE));
    play(fixture, 0, 5 * TICKS_A_SECOND);
    Area fallen = area_of(fixture, BLUE);
    assert_int_equal(fallen.bottom, standing.bottom);
    assert_int_equal(4 * (fallen.bottom - fallen.top), standing.bottom - standing.top);
    assert_int_equal(fallen.right - fallen.left, 2 * (standing.right - standing.left));
}

static void a_walk_stops_with_the_enemy_and_a_lone_animation_does_not(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("walk.xpm", 4, "rg");
    fixture_load(fixture,
                 SIX_KEYS "DEF e enemy hunter facing=N walk.xpm frames=2 fps=1 hurt=wall.xpm\n" HALL);
    play(fixture, 0, 90);
    assert_true(shows(fixture, RED));
    fixture->world->enemies->previous_position.x += 0.01f;
    assert_true(shows(fixture, GREEN));
    fixture_load(fixture, SIX_KEYS "DEF e enemy hunter facing=N walk.xpm frames=2 fps=1\n" HALL);
    play(fixture, 0, 90);
    assert_true(shows(fixture, GREEN));
}

static void a_still_shrinks_away_and_leaves_its_drop(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("still.xpm", 4, "r");
    draw_picture("key.xpm", 4, "g");
    fixture_load(fixture, SIX_KEYS "DEF e enemy hunter still.xpm drop=k\nDEF k key key.xpm\n" HALL);
    assert_false(shows(fixture, GREEN));
    enemy_hurt(fixture->world, &fixture->world->players[0], fixture->world->enemies, 100, (Vec2){0, 0});
    play(fixture, 0, TICKS_A_SECOND);
    Area drop = area_of(fixture, GREEN);
    assert_true(!shows(fixture, RED) && drop.left < WIDTH / 2 && drop.left + drop.right == WIDTH);
}

static Area held_area(RenderFixture *fixture, int scale, const char *rows, const char *options) {
    static int count;
    char path[32], text[256];
    snprintf(path, sizeof path, "held%d.xpm", count++);
    draw_picture(path, scale, rows);
    snprintf(text, sizeof text, SIX_KEYS "WEAPON %s %s\n" EMPTY_HALL, path, options);
    fixture_load(fixture, text);
    Area area = area_of(fixture, RED);
    assert_int_equal(area.bottom, HEIGHT);
    return area;
}

static void a_held_picture_is_placed_by_its_shape(void **state) {
    Area upright = held_area(*state, 4, ".....|..r..|.rrr.|.rrr.|.....", "");
    assert_true(upright.left + upright.right == WIDTH && upright.top > HEIGHT / 2);
    Area leaning = held_area(*state, 4, ".r...|.rr..|..rr.|..rr.|...r.", "");
    assert_true(leaning.left > WIDTH / 2 && leaning.right < WIDTH - 40);
    assert_int_equal(held_area(*state, 4, "....|.r..|rr..|r...", "").left, 0);
    Area pair = held_area(*state, 4, ".....|.r...|.r.r.|.r.r.|.r.r.", "");
    assert_int_equal(pair.left + pair.right, WIDTH);
    Area overlay = held_area(*state, 40, "........|........|........|.r....r.", "");
    assert_true(overlay.left == WIDTH / 8 && overlay.right == WIDTH * 7 / 8);
}

static void size_and_place_correct_it(void **state) {
    const char *rows = ".....|..r..|.rrr.|.rrr.|.rrr.";
    Area plain = held_area(*state, 4, rows, ""), large = held_area(*state, 4, rows, "size=2");
    assert_in_range(large.right - large.left - 2 * (plain.right - plain.left) + 2, 0, 4);
    assert_true(held_area(*state, 4, rows, "place=left").right < WIDTH / 2);
    assert_true(held_area(*state, 4, rows, "place=right").left > WIDTH / 2);
}

static void a_shot_plays_every_frame_before_the_next_however_fast(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("gun.xpm", 4, ".........|.r..g..b.|.r..g..b.");
    fixture_load(fixture, SIX_KEYS "WEAPON gun.xpm rate=10\n" EMPTY_HALL);
    assert_true(shows(fixture, RED) && !shows(fixture, GREEN));
    const Color frames[] = {GREEN, BLUE, RED, GREEN};
    for (int i = 0; i < COUNT_OF(frames); i++) {
        play(fixture, BUTTON_FIRE, 2);
        assert_true(shows(fixture, frames[i]));
    }
}

static void hands_lose_their_background_keep_moving_and_have_no_crosshair(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("hands.xpm", 4, "bbbbbb|brbbgb|brbbgb");
    fixture_load(fixture, SIX_KEYS "WEAPON hands.xpm frames=2 fps=2 damage=0\n" EMPTY_HALL);
    fixture_draw(fixture, WIDTH, HEIGHT);
    Color wall = fixture_pixel(fixture, WIDTH / 2, HEIGHT / 2 - 1);
    assert_true(shows(fixture, RED) && !shows(fixture, BLUE));
    play(fixture, BUTTON_FIRE, 70);
    assert_true(shows(fixture, GREEN));
    assert_int_equal(fixture_pixel(fixture, WIDTH / 2, HEIGHT / 2 - 1), wall);
}

static void the_hud_shows_treasure_medals_and_keys_in_their_own_pictures(void **state) {
    RenderFixture *fixture = *state;
    draw_picture("coin.xpm", 4, "....|....|....|.r..");
    draw_picture("medal.xpm", 4, "g");
    draw_picture("key.xpm", 4, "b");
    fixture_load(fixture,
                 SIX_KEYS "DEF c item treasure coin.xpm\nDEF m item medal medal.xpm\nDEF k key key.xpm\n"
                          "MAP\n111111\n1N1111\n1cmmk1\n111111\n");
    Area coin = area_of(fixture, RED), medal = area_of(fixture, GREEN);
    assert_true(coin.right > 0 && coin.left == medal.left && coin.right == medal.right &&
                !shows(fixture, BLUE));
    fixture->world->players[0].keys = 1 << KEY_RED;
    assert_true(shows(fixture, BLUE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(a_pose_plays_once_at_the_scale_of_the_walk_and_the_last_frame_stays),
        RENDER_TEST(a_walk_stops_with_the_enemy_and_a_lone_animation_does_not),
        RENDER_TEST(a_still_shrinks_away_and_leaves_its_drop),
        RENDER_TEST(a_held_picture_is_placed_by_its_shape),
        RENDER_TEST(size_and_place_correct_it),
        RENDER_TEST(a_shot_plays_every_frame_before_the_next_however_fast),
        RENDER_TEST(hands_lose_their_background_keep_moving_and_have_no_crosshair),
        RENDER_TEST(the_hud_shows_treasure_medals_and_keys_in_their_own_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
