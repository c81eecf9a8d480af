// Light, sky, doors, secrets, sprites and the HUD.

#include "hud/hud.h"
#include "hud/intro.h"
#include "hud/key_icon.h"
#include "render/renderer_internal.h"
#include "unit/support/allocations.h"
#include "unit/support/render_fixture.h"

#define WALL RGB(0x10, 0x20, 0x30)
#define RED RGB(200, 0, 0)
#define GREEN RGB(0, 200, 0)
#define BLUE RGB(0, 0, 200)
#define GREY RGB(100, 100, 100)
#define PASSAGE(far, near) "MAP\n111\n101\n1" far "1\n1" near "1\n101\n1N1\n111\n"

static void write_colours(void) {
    fixture_plain_picture("red.xpm", RED);
    fixture_plain_picture("green.xpm", GREEN);
    fixture_plain_picture("grey.xpm", GREY);
    fixture_picture("half.xpm", 2, 1, (Color[]){BLUE, 0});
}

static int gain_at(const RenderFixture *fixture, float x, float y) {
    return color_red(lightmap_gain(&fixture->renderer->render_map->lightmap, (Vec2){x, y}));
}

static void a_map_without_lighting_keys_keeps_its_colours(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(fixture, SIX_KEYS "FT red.xpm\nCT green.xpm\n" PASSAGE("0", "0"));
    fixture_draw(fixture, 160, 120);
    assert_int_equal(fixture_count(fixture, WALL) + fixture_count(fixture, RED) +
                         fixture_count(fixture, GREEN),
                     160 * 120);
    assert_int_equal(fixture_pixel(fixture, 80, 119), RED);
    assert_int_equal(fixture_pixel(fixture, 80, 0), GREEN);
}

static void a_lamp_fades_with_distance_and_casts_soft_shadows(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(
        fixture, SIX_KEYS
        "AMBIENT 0,0,0\nDEF l light 255,0,0 radius=12\nMAP\n111111111111\n100000000101\n100000000101\n"
        "1l0100000101\n100000000101\n1N0000000101\n111111111111\n");
    assert_true(gain_at(fixture, 1.5f, 3.5f) > gain_at(fixture, 1.5f, 1.5f));
    assert_true(gain_at(fixture, 4.5f, 1.5f) > 40);
    assert_in_range(gain_at(fixture, 4.5f, 3.5f), 0, 2);
    assert_int_equal(gain_at(fixture, 10.5f, 1.5f), 0);
    assert_int_equal(color_green(lightmap_gain(&fixture->renderer->render_map->lightmap, (Vec2){1.5f, 3.5f})),
                     0);
    int partly_lit = 0;
    for (int i = 0; i < 20; i++)
        partly_lit +=
            gain_at(fixture, 5.5f, 1.5f + 0.1f * (float)i) * 10 / gain_at(fixture, 5.5f, 1.2f) % 9 > 0;
    assert_true(partly_lit >= 4);
}

static void a_decoration_shadows_the_floor_but_not_the_ceiling(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_plain_picture("nothing.xpm", 0);
    fixture_load(
        fixture, SIX_KEYS
        "AMBIENT 255,255,255\nFT grey.xpm\nCT grey.xpm\nDEF t decor nothing.xpm\n" PASSAGE("0", "t"));
    fixture_draw(fixture, 400, 400);
    assert_true(color_red(fixture_pixel(fixture, 200, 250)) <
                color_red(fixture_pixel(fixture, 200, 149)) * 3 / 4);
    assert_in_range(
        color_red(fixture_pixel(fixture, 200, 149)) - color_red(fixture_pixel(fixture, 200, 20)) + 3, 0, 6);
}

static void a_glossy_floor_mirrors_the_wall(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(
        fixture, SIX_KEYS
        "AMBIENT 255,255,255\nDEF a wall red.xpm\nDEF g floor gloss\nMAP\n1aa1\n1g01\n1g01\n1N01\n1111\n");
    fixture->view.camera.position.x = 2;
    fixture_draw(fixture, 200, 200);
    assert_true(color_red(fixture_pixel(fixture, 90, 130)) > 50);
    assert_true(color_red(fixture_pixel(fixture, 110, 130)) <= 10);
    assert_true(color_red(fixture_pixel(fixture, 90, 170)) <= 10);
}

static void a_map_full_of_lamps_gets_smaller_ones(void **state) {
    RenderFixture *fixture = *state;
    enum { SIDE = 100 };
    static char text[256 + SIDE * (SIDE + 1)];
    const char symbols[] = "0l";
    for (int crowded = 0; crowded < 2; crowded++) {
        char *end = stpcpy(text, SIX_KEYS "DEF l light 9,9,9 radius=32\nMAP\n");
        for (int y = 0; y < SIDE; y++, *end++ = '\n')
            for (int x = 0; x < SIDE; x++)
                *end++ = (char)(x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ? '1'
                                : x * y == 1                               ? 'N'
                                                                           : symbols[crowded || x * y == 4]);
        fixture_load(fixture, text);
        const Lightmap *lightmap = &fixture->renderer->render_map->lightmap;
        assert_int_equal(lightmap->shift, crowded ? 0 : 2);
        assert_int_equal(lightmap->radius_limit < 32, crowded);
    }
}

static void light_changes_along_a_wall_of_one_texel(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(
        fixture, SIX_KEYS
        "AMBIENT 0,0,0\nDEF l light 255,255,255 radius=3\nDEF a wall grey.xpm\nMAP\n11a11\n1lN01\n11111\n");
    fixture_draw(fixture, 200, 100);
    assert_true(color_red(fixture_pixel(fixture, 10, 50)) > color_red(fixture_pixel(fixture, 190, 50)) + 20);
}

static void a_moving_lamp_leaves_no_trace(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS "AMBIENT 60,60,60\n" PASSAGE("0", "0"));
    int before = gain_at(fixture, 1.5f, 2.5f);
    fixture->world->missiles[0] = fixture->world->missiles[1] =
        (Missile){.position = {1.5f, 2.5f}, .previous_position = {1.5f, 2.5f}, .weapon = WEAPON_LANTERN};
    fixture->world->missile_count = 2;
    fixture_draw(fixture, 32, 32);
    assert_true(gain_at(fixture, 1.5f, 2.5f) > before + 50);
    fixture->world->missile_count = 0;
    fixture_draw(fixture, 32, 32);
    assert_int_equal(gain_at(fixture, 1.5f, 2.5f), before);
}

static void a_shot_lights_the_room_unless_the_view_is_calm(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS "WEAPON lantern\n" PASSAGE("0", "0"));
    world_tick(fixture->world, (Command){.buttons = BUTTON_FIRE});
    fixture_draw(fixture, 64, 64);
    assert_true(color_red(fixture_pixel(fixture, 2, 32)) > color_red(WALL) * 4 / 3);
    fixture->view.calm = true;
    fixture_draw(fixture, 64, 64);
    assert_int_equal(fixture_pixel(fixture, 2, 32), WALL);
}

static void fog_hides_what_is_far_but_glowing_texels_need_no_light(void **state) {
    RenderFixture *fixture = *state;
    fixture_plain_picture("bright.xpm", RGB(0, 250, 0));
    fixture_load(fixture,
                 SIX_KEYS "AMBIENT 0,0,0\nFOG 200,0,0 4\nDEF a wall bright.xpm glow\n" PASSAGE("a", "0"));
    fixture_draw(fixture, 64, 64);
    assert_int_equal(color_green(fixture_pixel(fixture, 32, 32)), 250);
    assert_int_equal(color_green(fixture_pixel(fixture, 2, 32)), 0);
    assert_true(color_red(fixture_pixel(fixture, 32, 32)) > 120);
    assert_true(color_red(fixture_pixel(fixture, 2, 32)) < 20);
}

static void the_sky_turns_with_the_player_and_shows_through_holes(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_picture("sky.xpm", 4, 1, (Color[]){RED, GREEN, BLUE, GREY});
    fixture_picture("low.xpm", 1, 2, (Color[]){0, WALL});
    fixture_load(fixture,
                 SIX_KEYS "SKY sky.xpm\nDEF a wall low.xpm\nMAP\naaaaa\n10001\n10N01\n10001\n11111\n");
    fixture_draw(fixture, 120, 90);
    assert_int_equal(fixture_pixel(fixture, 70, 5), RED);
    assert_int_equal(fixture_pixel(fixture, 50, 5), GREY);
    assert_int_equal(fixture_pixel(fixture, 70, 40), RED);
    assert_int_equal(fixture_pixel(fixture, 70, 50), WALL);
    fixture->view.camera.angle = ANGLE_QUARTER;
    fixture_draw(fixture, 120, 90);
    assert_int_equal(fixture_pixel(fixture, 70, 5), GREEN);
    assert_int_equal(fixture_pixel(fixture, 70, 40), WALL);
}

static void a_sky_that_is_no_panorama_repeats_mirrored_and_animates(void **state) {
    RenderFixture *fixture = *state;
    fixture_plain_picture("blue.xpm", BLUE);
    fixture_picture("sky.xpm", 2, 2, (Color[]){RED, GREEN, RED, GREEN});
    fixture_picture("low.xpm", 1, 2, (Color[]){0, WALL});
    fixture_load(fixture,
                 SIX_KEYS "SKY sky.xpm;blue.xpm fps=1\nNO low.xpm\nSO low.xpm\nWE low.xpm\nEA low.xpm\n"
                          "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111\n");
    // A square goes round six times, so each of its two columns takes 30 degrees.
    for (int i = 0; i < 12; i++) {
        fixture->view.camera.angle = angle_from_degrees(15 + 30 * (float)i);
        fixture_draw(fixture, 120, 90);
        assert_int_equal(fixture_pixel(fixture, 60, 5), (i + 1) / 2 % 2 ? GREEN : RED);
    }
    fixture->world->tick = 3 * TICKS_A_SECOND / 2;
    fixture_draw(fixture, 120, 90);
    assert_int_equal(fixture_pixel(fixture, 60, 5), BLUE);
}

static void a_door_stands_mid_cell_and_hides_what_it_still_covers(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(fixture, SIX_KEYS "DO red.xpm\nDEF t decor green.xpm\n" PASSAGE("t", "D"));
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, RED), 30 * 30);
    assert_int_equal(fixture_count(fixture, GREEN), 0);
    fixture->world->doors[0].openness = 0.5f;
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, RED), 15 * 30);
    assert_int_equal(fixture_count(fixture, GREEN), 10 * 20);
    assert_int_equal(fixture_pixel(fixture, 55, 60), RED);
}

static void a_secret_looks_like_a_wall_until_it_slides(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(fixture, SIX_KEYS "DEF s secret red.xpm\n" PASSAGE("0", "s"));
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, RED), 40 * 40);
    fixture->world->secrets[0].offset.y = -1.5f;
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, RED), 20 * 20);
}

static void sprites_and_grates_cover_each_other_by_distance(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
#define THINGS SIX_KEYS "DEF t decor green.xpm\nDEF r decor red.xpm size=0.5\nDEF g grate half.xpm\n"
    fixture_load(fixture, THINGS PASSAGE("t", "g"));
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, BLUE), 15 * 30);
    assert_int_equal(fixture_count(fixture, GREEN), 10 * 20);
    fixture_load(fixture, THINGS PASSAGE("g", "t"));
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_count(fixture, BLUE), 0);
    fixture_load(fixture, THINGS PASSAGE("t", "r"));
    fixture_draw(fixture, 120, 120);
    assert_int_equal(fixture_pixel(fixture, 60, 65), RED);
    assert_int_equal(fixture_pixel(fixture, 60, 55), GREEN);
}

static int black_seen(RenderFixture *fixture, const char *text) {
    fixture_load(fixture, text);
    fixture_draw(fixture, 120, 120);
    assert_true(fixture_count(fixture, RED) > 0);
    return fixture_count(fixture, RGB(0, 0, 0));
}

static void black_is_clear_only_in_an_opaque_sprite_of_the_2020_subject(void **state) {
    fixture_picture("opaque.xpm", 2, 1, (Color[]){RED, RGB(0, 0, 0)});
    fixture_picture("holed.xpm", 1, 3, (Color[]){RED, RGB(0, 0, 0), 0});
    assert_int_equal(black_seen(*state, SIX_KEYS "S opaque.xpm\n" PASSAGE("0", "2")), 0);
    assert_true(black_seen(*state, SIX_KEYS "DEF 2 decor opaque.xpm\n" PASSAGE("0", "2")) > 0);
    assert_true(black_seen(*state, SIX_KEYS "S holed.xpm\n" PASSAGE("0", "2")) > 0);
}

static void an_enemy_shows_the_side_that_faces_the_eye(void **state) {
    RenderFixture *fixture = *state;
    Color sheet[SHEET_COLUMNS * SHEET_ROWS];
    for (int i = 0; i < COUNT_OF(sheet); i++) sheet[i] = RGB(i % SHEET_COLUMNS, i / SHEET_COLUMNS, 99);
    fixture_picture("sheet.xpm", SHEET_COLUMNS, SHEET_ROWS, sheet);
    fixture_load(fixture, SIX_KEYS "DEF e enemy thrower sheet.xpm sheet\n" PASSAGE("0", "e"));
    Enemy *enemy = fixture->world->enemies;
    for (int turn = 0; turn < SHEET_COLUMNS; turn++) {
        enemy->angle = (Angle)(ANGLE_HALF + turn * ANGLE_TURN / SHEET_COLUMNS);
        fixture_draw(fixture, 64, 64);
        assert_int_equal(fixture_pixel(fixture, 32, 34), RGB(turn, SHEET_WALK, 99));
    }
    fixture->world->missiles[0].position = fixture->world->missiles[0].previous_position =
        vec_mix(fixture->view.camera.position, enemy->position, 0.5f);
    fixture->world->missiles[0].level = fixture->world->missiles[0].previous_level = 0.45f;
    fixture->world->missile_count = 1;
    fixture_draw(fixture, 64, 64);
    assert_int_not_equal(color_blue(fixture_pixel(fixture, 32, 34)), 99);
    fixture->view.killer = enemy;
    fixture_draw(fixture, 64, 64);
    assert_int_equal(fixture_pixel(fixture, 32, 34), RGB(0, SHEET_WALK, 99));
    enemy->pose = POSE_DEFEAT;
    enemy->pose_ticks = 1000;
    fixture_draw(fixture, 64, 64);
    assert_int_equal(color_green(fixture_pixel(fixture, 32, 34)), SHEET_ROWS - 1);
}

static void draw_with_hud(RenderFixture *fixture, Hud *hud, HudOptions options) {
    options.scale = 1;
    fixture_draw(fixture, 640, 480);
    hud_draw(hud, fixture->renderer, fixture->world, &fixture->view, &options, &fixture->frame);
}

static void the_minimap_shows_a_key_only_once_it_has_been_seen(void **state) {
    RenderFixture *fixture = *state;
    write_colours();
    fixture_load(fixture, SIX_KEYS "DEF k key blue\n" PASSAGE("k", "D"));
    Hud *hud = hud_new(fixture->world);
    const HudOptions plans[] = {{.minimap = true}, {.whole_map = true}};
    for (int step = 0; step < 3; step++) {
        fixture->world->doors[0].openness = step == 1 ? 1 : 0;
        for (int i = 0; i < COUNT_OF(plans); i++) {
            draw_with_hud(fixture, hud, plans[i]);
            assert_int_equal(fixture_count(fixture, key_icon_color(KEY_BLUE)) > 0, step > 0);
        }
    }
    hud_free(hud);
}

static void a_frame_of_any_size_allocates_nothing(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture,
                 SIX_KEYS "AMBIENT 90,90,90\nWEAPON both\nNAME Caf\xc3\xa9 \xe2\x80\x99\xf0\x9f\nHINT "
                          "a b\nSTORY One | two\nINTRO wall.xpm\n"
                          "DEF h enemy hunter\nMAP\n1111111\n1hGDPG1\n1x0N0y1\n1111111\n");
    Hud *hud = hud_new(fixture->world);
    const int sizes[][2] = {{1, 1}, {3, 200}, {200, 3}, {320, 240}};
    for (int i = 0; i < 40; i++) {
        assert_true(frame_resize(&fixture->frame, sizes[i % 4][0], sizes[i % 4][1]));
        allocations_take_count();
        world_tick(fixture->world, (Command){.turn = 3000, .buttons = BUTTON_FIRE});
        hud_observe(hud, fixture->world);
        fixture->view.camera.angle = fixture->world->players[0].angle;
        renderer_draw(fixture->renderer, fixture->world, &fixture->view, &fixture->frame);
        HudOptions options = {.scale = 2,
                              .minimap = true,
                              .whole_map = i % 3 == 0,
                              .sound_cues = true,
                              .status = "1 ms",
                              .banner = i % 5 ? NULL : "Paused"};
        hud_draw(hud, fixture->renderer, fixture->world, &fixture->view, &options, &fixture->frame);
        intro_draw(fixture->renderer, intro_of(fixture->world->map), (float)i / 4, false, "Space",
                   &fixture->frame);
        assert_int_equal(allocations_take_count(), 0);
    }
    hud_free(hud);
    assert_non_null(hud = hud_new(fixture->world));
    assert_int_equal(allocations_take_count(), 1);
    hud_free(hud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(a_map_without_lighting_keys_keeps_its_colours),
        RENDER_TEST(a_lamp_fades_with_distance_and_casts_soft_shadows),
        RENDER_TEST(a_decoration_shadows_the_floor_but_not_the_ceiling),
        RENDER_TEST(a_glossy_floor_mirrors_the_wall),
        RENDER_TEST(a_map_full_of_lamps_gets_smaller_ones),
        RENDER_TEST(light_changes_along_a_wall_of_one_texel),
        RENDER_TEST(a_moving_lamp_leaves_no_trace),
        RENDER_TEST(a_shot_lights_the_room_unless_the_view_is_calm),
        RENDER_TEST(fog_hides_what_is_far_but_glowing_texels_need_no_light),
        RENDER_TEST(the_sky_turns_with_the_player_and_shows_through_holes),
        RENDER_TEST(a_sky_that_is_no_panorama_repeats_mirrored_and_animates),
        RENDER_TEST(a_door_stands_mid_cell_and_hides_what_it_still_covers),
        RENDER_TEST(a_secret_looks_like_a_wall_until_it_slides),
        RENDER_TEST(sprites_and_grates_cover_each_other_by_distance),
        RENDER_TEST(black_is_clear_only_in_an_opaque_sprite_of_the_2020_subject),
        RENDER_TEST(an_enemy_shows_the_side_that_faces_the_eye),
        RENDER_TEST(the_minimap_shows_a_key_only_once_it_has_been_seen),
        RENDER_TEST(a_frame_of_any_size_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
