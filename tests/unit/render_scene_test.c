// Light, sky, doors, secrets, sprites and the HUD.

#include "hud/hud.h"
#include "hud/intro.h"
#include "render/icons.h"
#include "render/renderer_internal.h"
#include "unit/support/studio.h"

#include <sanitizer/allocator_interface.h>

#define WALL RGB(0x10, 0x20, 0x30)
#define RED RGB(200, 0, 0)
#define GREEN RGB(0, 200, 0)
#define BLUE RGB(0, 0, 200)
#define GREY RGB(100, 100, 100)
#define PASSAGE(far, near) "MAP\n111\n101\n1" far "1\n1" near "1\n101\n1N1\n111\n"

static void write_colours(void) {
    studio_plain_picture("red.xpm", RED);
    studio_plain_picture("green.xpm", GREEN);
    studio_plain_picture("grey.xpm", GREY);
    studio_picture("half.xpm", 2, 1, (Color[]){BLUE, 0});
}

static int gain_at(const Studio *studio, float x, float y) {
    return color_red(lightmap_gain(&studio->renderer->scenery->lightmap, (Vec2){x, y}));
}

static void a_map_without_lighting_keys_keeps_its_colours(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(studio, SIX_KEYS "FT red.xpm\nCT green.xpm\n" PASSAGE("0", "0"));
    studio_draw(studio, 160, 120);
    assert_int_equal(studio_count(studio, WALL) + studio_count(studio, RED) + studio_count(studio, GREEN),
                     160 * 120);
    assert_int_equal(studio_pixel(studio, 80, 119), RED);
    assert_int_equal(studio_pixel(studio, 80, 0), GREEN);
}

static void a_lamp_fades_with_distance_and_casts_soft_shadows(void **state) {
    Studio *studio = *state;
    studio_load(
        studio, SIX_KEYS
        "AMBIENT 0,0,0\nDEF l light 255,0,0 radius=12\nMAP\n111111111111\n100000000101\n100000000101\n"
        "1l0100000101\n100000000101\n1N0000000101\n111111111111\n");
    assert_true(gain_at(studio, 1.5f, 3.5f) > gain_at(studio, 1.5f, 1.5f));
    assert_true(gain_at(studio, 4.5f, 1.5f) > 40);
    assert_in_range(gain_at(studio, 4.5f, 3.5f), 0, 2);
    assert_int_equal(gain_at(studio, 10.5f, 1.5f), 0);
    assert_int_equal(color_green(lightmap_gain(&studio->renderer->scenery->lightmap, (Vec2){1.5f, 3.5f})), 0);
    int partly_lit = 0;
    for (int i = 0; i < 20; i++)
        partly_lit +=
            gain_at(studio, 5.5f, 1.5f + 0.1f * (float)i) * 10 / gain_at(studio, 5.5f, 1.2f) % 9 > 0;
    assert_true(partly_lit >= 4);
}

static void a_decoration_shadows_the_floor_but_not_the_ceiling(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_plain_picture("nothing.xpm", 0);
    studio_load(studio, SIX_KEYS
                "AMBIENT 255,255,255\nFT grey.xpm\nCT grey.xpm\nDEF t decor nothing.xpm\n" PASSAGE("0", "t"));
    studio_draw(studio, 400, 400);
    assert_true(color_red(studio_pixel(studio, 200, 250)) <
                color_red(studio_pixel(studio, 200, 149)) * 3 / 4);
    assert_in_range(color_red(studio_pixel(studio, 200, 149)) - color_red(studio_pixel(studio, 200, 20)) + 3,
                    0, 6);
}

static void a_glossy_floor_mirrors_the_wall(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(
        studio, SIX_KEYS
        "AMBIENT 255,255,255\nDEF a wall red.xpm\nDEF g floor gloss\nMAP\n1aa1\n1g01\n1g01\n1N01\n1111\n");
    studio->view.camera.position.x = 2;
    studio_draw(studio, 200, 200);
    assert_true(color_red(studio_pixel(studio, 90, 130)) > 50);
    assert_true(color_red(studio_pixel(studio, 110, 130)) <= 10);
    assert_true(color_red(studio_pixel(studio, 90, 170)) <= 10);
}

static void a_map_full_of_lamps_gets_smaller_ones(void **state) {
    Studio *studio = *state;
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
        studio_load(studio, text);
        const Lightmap *lightmap = &studio->renderer->scenery->lightmap;
        assert_int_equal(lightmap->shift, crowded ? 0 : 2);
        assert_int_equal(lightmap->radius_limit < 32, crowded);
    }
}

static void light_changes_along_a_wall_of_one_texel(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(
        studio, SIX_KEYS
        "AMBIENT 0,0,0\nDEF l light 255,255,255 radius=3\nDEF a wall grey.xpm\nMAP\n11a11\n1lN01\n11111\n");
    studio_draw(studio, 200, 100);
    assert_true(color_red(studio_pixel(studio, 10, 50)) > color_red(studio_pixel(studio, 190, 50)) + 20);
}

static void a_moving_lamp_leaves_no_trace(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS "AMBIENT 60,60,60\n" PASSAGE("0", "0"));
    int before = gain_at(studio, 1.5f, 2.5f);
    studio->world->missiles[0] = studio->world->missiles[1] =
        (Missile){.position = {1.5f, 2.5f}, .previous_position = {1.5f, 2.5f}};
    studio->world->missile_count = 2;
    studio_draw(studio, 32, 32);
    assert_true(gain_at(studio, 1.5f, 2.5f) > before + 50);
    studio->world->missile_count = 0;
    studio_draw(studio, 32, 32);
    assert_int_equal(gain_at(studio, 1.5f, 2.5f), before);
}

static void a_shot_lights_the_room_unless_the_view_is_calm(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS "WEAPON lantern\n" PASSAGE("0", "0"));
    world_tick(studio->world, (Command){.buttons = BUTTON_FIRE});
    studio_draw(studio, 64, 64);
    assert_true(color_red(studio_pixel(studio, 2, 32)) > color_red(WALL) * 4 / 3);
    studio->view.calm = true;
    studio_draw(studio, 64, 64);
    assert_int_equal(studio_pixel(studio, 2, 32), WALL);
}

static void fog_hides_what_is_far_but_glowing_texels_need_no_light(void **state) {
    Studio *studio = *state;
    studio_plain_picture("bright.xpm", RGB(0, 250, 0));
    studio_load(studio,
                SIX_KEYS "AMBIENT 0,0,0\nFOG 200,0,0 4\nDEF a wall bright.xpm glow\n" PASSAGE("a", "0"));
    studio_draw(studio, 64, 64);
    assert_int_equal(color_green(studio_pixel(studio, 32, 32)), 250);
    assert_int_equal(color_green(studio_pixel(studio, 2, 32)), 0);
    assert_true(color_red(studio_pixel(studio, 32, 32)) > 120);
    assert_true(color_red(studio_pixel(studio, 2, 32)) < 20);
}

static void the_sky_turns_with_the_player_and_shows_through_holes(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_picture("sky.xpm", 4, 1, (Color[]){RED, GREEN, BLUE, GREY});
    studio_picture("low.xpm", 1, 2, (Color[]){0, WALL});
    studio_load(studio, SIX_KEYS "SKY sky.xpm\nDEF a wall low.xpm\nMAP\naaaaa\n10001\n10N01\n10001\n11111\n");
    studio_draw(studio, 120, 90);
    assert_int_equal(studio_pixel(studio, 70, 5), RED);
    assert_int_equal(studio_pixel(studio, 50, 5), GREY);
    assert_int_equal(studio_pixel(studio, 70, 40), RED);
    assert_int_equal(studio_pixel(studio, 70, 50), WALL);
    studio->view.camera.angle = ANGLE_QUARTER;
    studio_draw(studio, 120, 90);
    assert_int_equal(studio_pixel(studio, 70, 5), GREEN);
    assert_int_equal(studio_pixel(studio, 70, 40), WALL);
}

static void a_door_stands_mid_cell_and_hides_what_it_still_covers(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(studio, SIX_KEYS "DO red.xpm\nDEF t decor green.xpm\n" PASSAGE("t", "D"));
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, RED), 30 * 30);
    assert_int_equal(studio_count(studio, GREEN), 0);
    studio->world->doors[0].openness = 0.5f;
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, RED), 15 * 30);
    assert_int_equal(studio_count(studio, GREEN), 10 * 20);
    assert_int_equal(studio_pixel(studio, 55, 60), RED);
}

static void a_secret_looks_like_a_wall_until_it_slides(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(studio, SIX_KEYS "DEF s secret red.xpm\n" PASSAGE("0", "s"));
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, RED), 40 * 40);
    studio->world->secrets[0].offset.y = -1.5f;
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, RED), 20 * 20);
}

static void sprites_and_grates_cover_each_other_by_distance(void **state) {
    Studio *studio = *state;
    write_colours();
#define THINGS SIX_KEYS "DEF t decor green.xpm\nDEF r decor red.xpm size=0.5\nDEF g grate half.xpm\n"
    studio_load(studio, THINGS PASSAGE("t", "g"));
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, BLUE), 15 * 30);
    assert_int_equal(studio_count(studio, GREEN), 10 * 20);
    studio_load(studio, THINGS PASSAGE("g", "t"));
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_count(studio, BLUE), 0);
    studio_load(studio, THINGS PASSAGE("t", "r"));
    studio_draw(studio, 120, 120);
    assert_int_equal(studio_pixel(studio, 60, 65), RED);
    assert_int_equal(studio_pixel(studio, 60, 55), GREEN);
}

static int black_seen(Studio *studio, const char *text) {
    studio_load(studio, text);
    studio_draw(studio, 120, 120);
    assert_true(studio_count(studio, RED) > 0);
    return studio_count(studio, RGB(0, 0, 0));
}

static void black_is_clear_only_in_an_opaque_sprite_of_the_2020_subject(void **state) {
    studio_picture("opaque.xpm", 2, 1, (Color[]){RED, RGB(0, 0, 0)});
    studio_picture("holed.xpm", 1, 3, (Color[]){RED, RGB(0, 0, 0), 0});
    assert_int_equal(black_seen(*state, SIX_KEYS "S opaque.xpm\n" PASSAGE("0", "2")), 0);
    assert_true(black_seen(*state, SIX_KEYS "DEF 2 decor opaque.xpm\n" PASSAGE("0", "2")) > 0);
    assert_true(black_seen(*state, SIX_KEYS "S holed.xpm\n" PASSAGE("0", "2")) > 0);
}

static void an_enemy_shows_the_side_that_faces_the_eye(void **state) {
    Studio *studio = *state;
    Color sheet[SHEET_COLUMNS * SHEET_ROWS];
    for (int i = 0; i < COUNT_OF(sheet); i++) sheet[i] = RGB(i % SHEET_COLUMNS, i / SHEET_COLUMNS, 99);
    studio_picture("sheet.xpm", SHEET_COLUMNS, SHEET_ROWS, sheet);
    studio_load(studio, SIX_KEYS "DEF e enemy patrol sheet.xpm sheet\n" PASSAGE("0", "e"));
    Enemy *enemy = studio->world->enemies;
    for (int turn = 0; turn < SHEET_COLUMNS; turn++) {
        enemy->angle = (Angle)(ANGLE_HALF + turn * ANGLE_TURN / SHEET_COLUMNS);
        studio_draw(studio, 64, 64);
        assert_int_equal(studio_pixel(studio, 32, 34), RGB(turn, SHEET_WALK, 99));
    }
    enemy->pose = POSE_DEFEAT;
    enemy->pose_ticks = 1000;
    studio_draw(studio, 64, 64);
    assert_int_equal(color_green(studio_pixel(studio, 32, 34)), SHEET_ROWS - 1);
}

static void draw_with_hud(Studio *studio, Hud *hud, HudOptions options) {
    options.scale = 1;
    studio_draw(studio, 640, 480);
    hud_draw(hud, studio->renderer, studio->world, &studio->view, &options, &studio->frame);
}

static void the_minimap_shows_a_key_only_once_it_has_been_seen(void **state) {
    Studio *studio = *state;
    write_colours();
    studio_load(studio, SIX_KEYS "DEF k key blue\n" PASSAGE("k", "D"));
    Hud *hud = hud_new(studio->world);
    const HudOptions plans[] = {{.minimap = true}, {.whole_map = true}};
    for (int step = 0; step < 3; step++) {
        studio->world->doors[0].openness = step == 1 ? 1 : 0;
        for (int i = 0; i < COUNT_OF(plans); i++) {
            draw_with_hud(studio, hud, plans[i]);
            assert_int_equal(studio_count(studio, icon_key_color(KEY_BLUE)) > 0, step > 0);
        }
    }
    hud_free(hud);
}

static int allocations;

static void count_allocation(const volatile void *memory, size_t size) {
    (void)memory;
    (void)size;
    allocations++;
}

static void ignore_free(const volatile void *memory) {
    (void)memory;
}

static void a_frame_of_any_size_allocates_nothing(void **state) {
    Studio *studio = *state;
    studio_load(studio, SIX_KEYS "AMBIENT 90,90,90\nWEAPON both\nNAME Caf\xc3\xa9 \xe2\x80\x99\xf0\x9f\nHINT "
                                 "a b\nSTORY One | two\nINTRO wall.xpm\n"
                                 "DEF h enemy hunter\nMAP\n1111111\n1hGDPG1\n1x0N0y1\n1111111\n");
    Hud *hud = hud_new(studio->world);
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
    const int sizes[][2] = {{1, 1}, {3, 200}, {200, 3}, {320, 240}};
    for (int i = 0; i < 40; i++) {
        assert_true(frame_resize(&studio->frame, sizes[i % 4][0], sizes[i % 4][1]));
        allocations = 0;
        world_tick(studio->world, (Command){.turn = 3000, .buttons = BUTTON_FIRE});
        hud_observe(hud, studio->world);
        studio->view.camera.angle = studio->world->player.angle;
        renderer_draw(studio->renderer, studio->world, &studio->view, &studio->frame);
        HudOptions options = {.scale = 2,
                              .minimap = true,
                              .whole_map = i % 3 == 0,
                              .sound_cues = true,
                              .status = "1 ms",
                              .banner = i % 5 ? NULL : "Paused"};
        hud_draw(hud, studio->renderer, studio->world, &studio->view, &options, &studio->frame);
        intro_draw(studio->renderer, studio->world->map, (float)i / 4, false, "Space", &studio->frame);
        assert_int_equal(allocations, 0);
    }
    hud_free(hud);
    assert_non_null(hud = hud_new(studio->world));
    assert_int_equal(allocations, 1);
    hud_free(hud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_map_without_lighting_keys_keeps_its_colours),
        STUDIO_TEST(a_lamp_fades_with_distance_and_casts_soft_shadows),
        STUDIO_TEST(a_decoration_shadows_the_floor_but_not_the_ceiling),
        STUDIO_TEST(a_glossy_floor_mirrors_the_wall),
        STUDIO_TEST(a_map_full_of_lamps_gets_smaller_ones),
        STUDIO_TEST(light_changes_along_a_wall_of_one_texel),
        STUDIO_TEST(a_moving_lamp_leaves_no_trace),
        STUDIO_TEST(a_shot_lights_the_room_unless_the_view_is_calm),
        STUDIO_TEST(fog_hides_what_is_far_but_glowing_texels_need_no_light),
        STUDIO_TEST(the_sky_turns_with_the_player_and_shows_through_holes),
        STUDIO_TEST(a_door_stands_mid_cell_and_hides_what_it_still_covers),
        STUDIO_TEST(a_secret_looks_like_a_wall_until_it_slides),
        STUDIO_TEST(sprites_and_grates_cover_each_other_by_distance),
        STUDIO_TEST(black_is_clear_only_in_an_opaque_sprite_of_the_2020_subject),
        STUDIO_TEST(an_enemy_shows_the_side_that_faces_the_eye),
        STUDIO_TEST(the_minimap_shows_a_key_only_once_it_has_been_seen),
        STUDIO_TEST(a_frame_of_any_size_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
