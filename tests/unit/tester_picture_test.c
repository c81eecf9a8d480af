// The judges of `cubcast test`, on pictures from the cub3D in tests/cub3d.
#include "base/numbers.h"
#include "cub3d/draw.h"
#include "tester/picture/faults.h"
#include "tester/picture/motion.h"
#include "tester/picture/room.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { CARD_SIDE = 64 };

typedef struct {
    const char *switches;
    int width, height;
} Style;

static const Style STYLES[] = {
    {"", 320, 240},
    {"other-reading shading minimap weapon", 427, 240},
    {"narrow fog equal-angles", 300, 300},
    {"wide square-walls corner-start", 640, 360},
};

static void use_switches(const Style *style, const char *more, Arena *arena) {
    setenv("CUB3D", arena_printf(arena, "%s %s", style->switches, more), true);
}

// Between cubcast's order of channels and MiniLibX's.
static uint32_t other_order(uint32_t color) {
    return RGBA(color_blue(color), color_green(color), color_red(color), 0);
}

static Scene scene_of(Room room, Arena *arena) {
    Scene scene = {.floor = other_order(label_color(LABEL_FLOOR)),
                   .ceiling = other_order(label_color(LABEL_CEILING)),
                   .facing = room.facing};
    for (Compass side = NORTH; side < COMPASS_POINTS; side++) {
        Image card = {CARD_SIDE, CARD_SIDE, .pixels = ARENA_NEW(arena, Color, CARD_SIDE * CARD_SIDE)};
        test_card_draw(side, &card);
        for (int i = 0; i < CARD_SIDE * CARD_SIDE; i++) card.pixels[i] = other_order(card.pixels[i]);
        scene.textures[side] = (Bitmap){CARD_SIDE, CARD_SIDE, card.pixels};
    }
    for (const char *row = strstr(room_text(room, WALL_KEYS, arena), "\n1") + 1; *row;
         row = strchr(row, '\n') + 1) {
        size_t length = strcspn(row, "\n"), start = strcspn(row, "NESW");
        if (start < length) scene.start = (Cell){(int)start, scene.row_count};
        scene.rows = ARENA_GROW(arena, char *, scene.rows, scene.row_count);
        scene.rows[scene.row_count++] = arena_string(arena, row, length);
    }
    return scene;
}

static void survey_view(const Style *style, const Scene *scene, const Player *player, Survey *survey) {
    int area = style->width * style->height;
    Bitmap screen = {style->width, style->height, test_calloc((size_t)area, sizeof(Color))};
    draw_view(scene, player, &screen);
    for (int i = 0; i < area; i++) screen.pixels[i] = other_order(screen.pixels[i]) | RGB(0, 0, 0);
    survey_picture(&(Image){screen.width, screen.height, .pixels = screen.pixels}, survey);
    test_free(screen.pixels);
}

static void gather(const Style *style, Evidence *evidence, Arena *arena) {
    *evidence = (Evidence){.close_facing = EAST, .pointer_is_still = true};
    for (int view = 0; view < VIEW_COUNT; view++) {
        Scene scene =
            scene_of(view == VIEW_CLOSE ? (Room){ROOM_CLOSE, EAST} : (Room){ROOM_STEP, (Compass)view}, arena);
        Player player = player_start(&scene);
        if (view == VIEW_CLOSE)
            player.position.x = (float)scene.start.x + (strstr(style->switches, "wide") ? 0.7f : 0.45f);
        survey_view(style, &scene, &player, &evidence->views[view]);
    }
}

// "name: detail" for each check with this verdict.
static const char *findings(const Evidence *evidence, Verdict verdict, Arena *arena) {
    const char *text = "";
    for (Check check = 0; check < CHECK_COUNT; check++) {
        int view;
        Result result = judge_picture(check, evidence, &view, arena);
        if (result.verdict == verdict)
            text = arena_printf(arena, "%s%s: %s\n", text, result.name, result.detail);
    }
    return text;
}

static void expect(const Style *style, const char *switches, Verdict verdict, const char *due) {
    Arena arena = {0};
    Evidence evidence;
    use_switches(style, switches, &arena);
    gather(style, &evidence, &arena);
    const char *found = findings(&evidence, verdict, &arena);
    if (strcmp(found, due) != 0) fail_msg("with \"%s\":\n%sin place of\n%s", getenv("CUB3D"), found, due);
    if (verdict != VERDICT_FAIL) assert_string_equal(findings(&evidence, VERDICT_FAIL, &arena), "");
    arena_free(&arena);
}

static void every_allowed_style_passes_every_check(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(STYLES); i++) expect(&STYLES[i], "", VERDICT_UNJUDGED, "");
}

static void each_fault_is_named_and_nothing_else(void **state) {
    (void)state;
    static const char *const FAULTS[][2] = {
        {"mirrored", "wall-mirrored: starting south or west, the wall's texture is mirrored\n"},
        {"view-mirrored", "view-mirrored: the opening on the right is drawn on the left\n"},
        {"upside-down", "wall-upside-down: the wall's texture is upside down\n"},
        {"sideways", "wall-upside-down: the wall's texture lies on its side\n"},
        {"floor-swapped", "floor-and-ceiling: the floor and the ceiling are swapped\n"},
        {"wall-channels", "color-channels: red and blue are swapped on the walls\n"},
        {"floor-channels", "color-channels: red and blue are swapped on the floor and the ceiling\n"},
        {"fish-eye", "fish-eye: a flat wall bulges in the middle\n"},
        {"squeezed", "close-squeezed: up close, the texture is squeezed into the window's height\n"},
        {"slides", "close-slides: up close, the texture slides down the wall\n"},
        {"start-direction",
         "start-direction: starting north, the view is of the wall to the south, going by its "
         "texture; starting south, the view is of the wall to the north, going by its texture\n"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        for (int k = 0; k < COUNT_OF(STYLES); k++)
            expect(&STYLES[k], FAULTS[i][0], VERDICT_FAIL, FAULTS[i][1]);
    expect(STYLES, "shifted", VERDICT_FAIL, "wall-shifted: the texture does not end where the wall does\n");
    expect(
        STYLES, "sides-swapped", VERDICT_FAIL,
        "wall-sides: starting east, the wall has WE's texture in place of EA's; starting west, the wall has "
        "EA's texture in place of WE's\n");
}

static void faults_do_not_hide_each_other(void **state) {
    (void)state;
    expect(STYLES, "upside-down wall-channels floor-channels floor-swapped fish-eye squeezed", VERDICT_FAIL,
           "wall-upside-down: the wall's texture is upside down\n"
           "floor-and-ceiling: the floor and the ceiling are swapped\n"
           "color-channels: red and blue are swapped everywhere\n"
           "fish-eye: a flat wall bulges in the middle\n"
           "close-squeezed: up close, the texture is squeezed into the window's height\n");
}

static void ragged_edges_are_no_fish_eye(void **state) {
    (void)state;
    expect(STYLES, "marching", VERDICT_FAIL, "");
    expect(&STYLES[2], "marching", VERDICT_FAIL, "");
    expect(STYLES, "marching fish-eye", VERDICT_FAIL, "fish-eye: a flat wall bulges in the middle\n");
}

static void a_sky_is_not_judged(void **state) {
    (void)state;
    expect(STYLES, "sky", VERDICT_UNJUDGED,
           "floor-and-ceiling: the ceiling has neither of the map's colours, and may be a picture\n");
}

static void artwork_of_any_size_is_no_test_card(void **state) {
    (void)state;
    static const Cell SIZES[] = {{1, 1}, {3, 2}, {640, 1}, {2, 500}, {640, 480}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Bitmap screen = {SIZES[i].x, SIZES[i].y,
                         calloc((size_t)SIZES[i].x * (size_t)SIZES[i].y, sizeof(Color))};
        draw_artwork(&screen, (Cell){0, 0}, SIZES[i]);
        Image picture = {screen.width, screen.height, .pixels = screen.pixels};
        Survey survey;
        survey_picture(&picture, &survey);
        assert_int_equal(survey.shape, SHAPE_NONE);
        assert_false(shows_map_colors(&picture));
        free(screen.pixels);
    }
}

// The controls are in the order of the motions. Each is held for longer and longer.
static void expect_motions(const Style *style, const char *switches) {
    Arena arena = {0};
    use_switches(style, switches, &arena);
    Scene scene = scene_of((Room){ROOM_STEP, SOUTH}, &arena);
    Player start = player_start(&scene);
    Survey before, after;
    survey_view(style, &scene, &start, &before);
    assert_true(can_measure_motion(&before));
    assert_int_equal(motion_between(&before, &before), MOTION_NONE);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        bool was_named = false;
        for (int doublings = 0; doublings < 7; doublings++) {
            Player player = start;
            player_move(&player, &scene, control, 0.015f * (float)(1 << doublings));
            survey_view(style, &scene, &player, &after);
            Motion motion = motion_between(&before, &after);
            was_named |= motion == (Motion)control;
            if (motion < MOTION_NONE && motion != (Motion)control)
                fail_msg("with \"%s\", control %d after %d doublings is motion %d", getenv("CUB3D"), control,
                         doublings, motion);
        }
        if (!was_named) fail_msg("with \"%s\", control %d is never named", getenv("CUB3D"), control);
    }
    arena_free(&arena);
}

static void a_motion_of_any_length_is_named_right_or_not_at_all(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(STYLES); i++) expect_motions(&STYLES[i], "");
    expect_motions(STYLES, "fish-eye mirrored upside-down");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allowed_style_passes_every_check),
        cmocka_unit_test(each_fault_is_named_and_nothing_else),
        cmocka_unit_test(faults_do_not_hide_each_other),
        cmocka_unit_test(ragged_edges_are_no_fish_eye),
        cmocka_unit_test(a_sky_is_not_judged),
        cmocka_unit_test(artwork_of_any_size_is_no_test_card),
        cmocka_unit_test(a_motion_of_any_length_is_named_right_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
