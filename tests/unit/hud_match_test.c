// How a game of several looks: the figures, their names, the minimap, the feed, and whose events the HUD
// shows.
#include "hud/feedback.h"
#include "hud/match_hud.h"
#include "raster/glyphs.h"
#include "render/player_colors.h"
#include "unit/support/allocations.h"
#include "unit/support/render_fixture.h"

#include <stdio.h>

// The viewer, in slot 0, faces east down a hall. A wall to their right hides a second one.
#define HALLS "MAP\n111111111111\n1E0000000001\n101111111111\n100000000001\n111111111111\n"
#define IN_VIEW ((Vec2){4.5f, 1.5f})
#define BEHIND_WALL ((Vec2){6.5f, 3.5f})

enum { TWO_PLAYERS = 3, THREE_PLAYERS = 7, EIGHT_PLAYERS = 255 }; // a bit for each slot
enum { COAT_GREEN = 224 };                                        // any brighter, and it would glow
enum { FRIEND = 1, THIRD = 2, WIDTH = 320, HEIGHT = 200 };

typedef struct {
    RenderFixture *fixture;
    World *world;
    Hud *hud;
} Scene;

static void observe(Scene scene, Event event) {
    scene.world->events[0] = event;
    scene.world->event_count = 1;
    hud_observe(scene.hud, scene.world);
}

static void wait_ticks(Scene scene, int ticks) {
    scene.world->event_count = 0;
    while (ticks-- > 0) hud_observe(scene.hud, scene.world);
}

static void put(Scene scene, int slot, Vec2 position) {
    scene.world->players[slot].position = scene.world->players[slot].previous_position = position;
}

// Each frame of the sheet is one texel of the green that is dyed. The game is past its countdown.
static Scene begin(void **state, Mode mode, unsigned present, const char *map) {
    RenderFixture *fixture = *state;
    Color sheet[SHEET_COLUMNS * SHEET_ROWS];
    for (int i = 0; i < COUNT_OF(sheet); i++) sheet[i] = RGB(0, COAT_GREEN, 0);
    fixture_picture("../data/textures/together/lamplighter.xpm", SHEET_COLUMNS, SHEET_ROWS, sheet);
    fixture->sandbox->options.extras.mode = mode;
    fixture_load(fixture, map);
    const Map *loaded = fixture->world->map;
    world_free(fixture->world);
    World *world = fixture->world = world_new_match(loaded, DIFFICULTY_NORMAL, (Match){mode, 0, 10});
    for (int slot = 0; slot < PLAYER_LIMIT; slot++)
        world->profiles[slot] = (Profile){"Somebody with a long name", slot};
    for (int tick = 0; tick < COUNTDOWN_TICKS + TICKS_A_SECOND; tick++)
        world_tick_all(world, &(TickInput){.present = (uint8_t)present});
    Scene scene = {fixture, world, NULL};
    for (int slot = 0; slot < PLAYER_LIMIT; slot++) world->players[slot].idle = 0;
    put(scene, 0, fixture->view.camera.position);
    put(scene, FRIEND, IN_VIEW);
    world->event_count = 0;
    scene.hud = hud_new_match(world);
    fixture->view.figures = hud_figures(scene.hud);
    return scene;
}

static const Sprite *figure_sprite(Scene scene) {
    fixture_draw(scene.fixture, WIDTH, HEIGHT);
    const SpriteList *list = scene.fixture->renderer->sprites;
    for (const Sprite *sprite = list->sprites; sprite < list->sprites + list->count; sprite++)
        if (sprite->figure) return sprite;
    fail_msg("no figure is in view");
    return NULL;
}

static int shown_row(Scene scene) {
    return figure_sprite(scene)->frame / SHEET_COLUMNS;
}

// The panels alone, on black.
static void draw_panels(Scene scene, int width, int height, HudOptions options) {
    RenderFixture *fixture = scene.fixture;
    fixture_draw(fixture, width, height);
    frame_fill(&fixture->frame, 0);
    options.scale = 1;
    hud_draw_panels(scene.hud, fixture->renderer, scene.world, &fixture->view, &options, &fixture->frame);
}

static int painted_in(Scene scene, PixelBox box) {
    int count = 0;
    for (int x = box.left; x < box.right; x++)
        for (int y = box.top; y < box.bottom; y++)
            count += fixture_pixel(scene.fixture, x, y) != RGB(0, 0, 0);
    return count;
}

static int painted_by_panels(Scene scene) {
    hud_disable_cache(scene.hud);
    draw_panels(scene, 960, 540, (HudOptions){0});
    return painted_in(scene, (PixelBox){240, 0, 960, 540});
}

static void only_a_game_of_several_loads_the_figure(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS HALLS);
    assert_null(fixture->world->map->figure.image);
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    assert_true(scene.world->map->figure.sheet);
    hud_free(scene.hud);
}

static void a_figure_wears_its_players_colour(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    for (int color = 0; color < PLAYER_COLORS; color++) {
        scene.world->profiles[FRIEND].color = color;
        wait_ticks(scene, 1);
        renderer_use_wide_vectors(scene.fixture->renderer, color % 2);
        fixture_draw(scene.fixture, WIDTH, HEIGHT);
        assert_int_equal(fixture_pixel(scene.fixture, WIDTH / 2, HEIGHT / 2),
                         color_mix(RGB(0, 0, 0), PLAYER_COLOR_DEFS[color].color, COAT_GREEN + 1));
    }
    hud_free(scene.hud);
}

static void a_figures_colour_can_be_told_in_a_dark_red_room(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS "AMBIENT 90,10,10\n" HALLS);
    fixture_draw(scene.fixture, WIDTH, HEIGHT);
    Color sky = fixture_pixel(scene.fixture, WIDTH / 2, HEIGHT / 2);
    assert_true(color_blue(sky) > 170 && color_green(sky) > 140 && color_red(sky) < 80);
    hud_free(scene.hud);
}

static void a_figure_stands_at_its_players_level(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    scene.world->players[FRIEND].level = scene.world->players[FRIEND].previous_level = 0.25f;
    wait_ticks(scene, 60);
    Extent extent = figure_sprite(scene)->placement.extent;
    // Three cells away, under a right angle of view.
    assert_float_equal(extent.top + extent.height, HEIGHT / 2.0f + 0.25f * WIDTH / 2 / 3, 0.1f);
    hud_free(scene.hud);
}

static void a_figure_turns_and_takes_each_pose(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    Player *friend = &scene.world->players[FRIEND];
    for (int column = 0; column < SHEET_COLUMNS; column++) {
        friend->angle = (Angle)(angle_from_compass(WEST) + column * ANGLE_TURN / SHEET_COLUMNS);
        wait_ticks(scene, 12);
        assert_int_equal(figure_sprite(scene)->frame, SHEET_ATTACK * SHEET_COLUMNS + column);
    }
    unsigned rows = 0;
    for (int tick = 0; tick < 40; tick++) {
        friend->previous_position = friend->position;
        friend->position.x += PLAYER_SPEED / TICKS_A_SECOND;
        wait_ticks(scene, 1);
        rows |= 1u << shown_row(scene);
    }
    assert_int_equal(rows, 0xf);
    put(scene, FRIEND, friend->position);
    observe(scene, (Event){EVENT_PLAYER_HURT, .subject = NO_PLAYER, .player = FRIEND});
    assert_int_equal(shown_row(scene), SHEET_HURT);
    observe(scene, (Event){EVENT_SHOT, .player = FRIEND});
    assert_int_equal(shown_row(scene), SHEET_ATTACK + 1);
    friend->down = true;
    wait_ticks(scene, 40);
    assert_int_equal(shown_row(scene), SHEET_ROWS - 1);
    hud_free(scene.hud);
}

static void a_correction_glides_but_a_teleport_jumps(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    const Figure *figure = &hud_figures(scene.hud)[FRIEND];
    put(scene, FRIEND, (Vec2){5.5f, 1.5f});
    for (int tick = 0; tick < 24; tick++) {
        float before = figure->position.x;
        wait_ticks(scene, 1);
        assert_true(figure->previous_position.x == before);
        assert_true(figure->position.x > before && figure->position.x < before + 0.2f);
    }
    assert_float_equal(figure->position.x, 5.5f, 0.02f);
    put(scene, FRIEND, (Vec2){9.5f, 1.5f});
    wait_ticks(scene, 1);
    assert_true(figure->previous_position.x == 9.5f && figure->position.x == 9.5f);
    hud_free(scene.hud);
}

// Whether more is painted than without the figure.
static bool name_shows_in(void **state, const char *map, Mode mode, Vec2 position, bool is_down) {
    Scene scene = begin(state, mode, TWO_PLAYERS, map);
    put(scene, FRIEND, position);
    scene.world->players[FRIEND].down = is_down;
    wait_ticks(scene, 60);
    int with = painted_by_panels(scene);
    scene.fixture->view.figures = NULL;
    int without = painted_by_panels(scene);
    hud_free(scene.hud);
    return with > without;
}

static bool name_shows(void **state, Mode mode, Vec2 position, bool is_down) {
    return name_shows_in(state, SIX_KEYS HALLS, mode, position, is_down);
}

static void a_decoration_hides_a_rivals_name_only_where_it_covers_the_face(void **state) {
#define BEHIND(picture) SIX_KEYS "DEF t decor " picture "\nMAP\n111111111111\n1E0t00000001\n111111111111\n"
    fixture_picture("low.xpm", 1, 4, (Color[4]){[3] = RGB(9, 9, 9)});
    assert_false(name_shows_in(state, BEHIND("wall.xpm"), MODE_VERSUS, IN_VIEW, false));
    assert_true(name_shows_in(state, BEHIND("low.xpm"), MODE_VERSUS, IN_VIEW, false));
}

static void walls_hide_a_rivals_name_but_not_a_friends(void **state) {
    assert_true(name_shows(state, MODE_VERSUS, IN_VIEW, false));
    assert_false(name_shows(state, MODE_VERSUS, BEHIND_WALL, false));
    assert_true(name_shows(state, MODE_TOGETHER, BEHIND_WALL, false));
}

static void only_a_friend_who_is_down_is_pointed_at_from_the_side(void **state) {
    const Vec2 beside = {1.5f, 3.5f};
    assert_false(name_shows(state, MODE_TOGETHER, beside, false));
    assert_true(name_shows(state, MODE_TOGETHER, beside, true));
    assert_false(name_shows(state, MODE_VERSUS, beside, true));
}

static bool minimap_has_other(Scene scene) {
    draw_panels(scene, 960, 540, (HudOptions){.minimap = true});
    Color color = PLAYER_COLOR_DEFS[FRIEND].color;
    for (int x = 780; x < 960; x++)
        for (int y = 0; y < 180; y++)
            if (fixture_pixel(scene.fixture, x, y) == color) return true;
    return false;
}

static void the_minimap_has_friends_always_and_rivals_when_they_fire(void **state) {
    Scene scene = begin(state, MODE_TOGETHER, TWO_PLAYERS, SIX_KEYS HALLS);
    wait_ticks(scene, 1);
    assert_true(minimap_has_other(scene));
    hud_free(scene.hud);

    scene = begin(state, MODE_VERSUS, TWO_PLAYERS, SIX_KEYS HALLS);
    wait_ticks(scene, 1);
    assert_false(minimap_has_other(scene));
    observe(scene, (Event){EVENT_SHOT, IN_VIEW, .player = FRIEND});
    assert_true(minimap_has_other(scene));
    wait_ticks(scene, 2 * TICKS_A_SECOND);
    assert_false(minimap_has_other(scene));
    hud_free(scene.hud);
}

static void a_placed_pickup_shows_on_a_plain_map_until_it_is_taken(void **state) {
    Scene scene = begin(state, MODE_VERSUS, TWO_PLAYERS, SIX_KEYS HALLS);
    World *world = scene.world;
    assert_true(world->pickup_count > 0);
    world->pickup_count = 1;
    world->pickups[0].cell = (Cell){3, 1};
    for (int taken = 0; taken < 2; taken++) {
        world->pickups[0].return_in = taken * TICKS_A_SECOND;
        fixture_draw(scene.fixture, WIDTH, HEIGHT);
        assert_int_equal(scene.fixture->renderer->sprites->count, 2 - taken);
    }
    hud_free(scene.hud);
}

static Feedback feedback_after(World *world, Event event) {
    Feedback feedback = {0};
    world->events[0] = event;
    world->event_count = 1;
    feedback_observe(&feedback, world);
    return feedback;
}

static bool shakes_view(Scene scene, Event event) {
    observe(scene, event);
    View view = scene.fixture->view;
    hud_shake_view(scene.hud, scene.world, &view);
    wait_ticks(scene, TICKS_A_SECOND);
    return view.camera.pitch != 0;
}

static void anothers_wounds_shots_and_finds_are_not_the_viewers(void **state) {
    Scene scene = begin(state, MODE_VERSUS, THREE_PLAYERS, SIX_KEYS HALLS);
    World *world = scene.world;
    for (int slot = 0; slot <= FRIEND; slot++) {
        Event hurt = {EVENT_PLAYER_HURT, IN_VIEW, 20, THIRD, .player = slot};
        Event find = {EVENT_PICKUP, .subject = world->pickups[0].tile, .player = slot};
        assert_int_equal(feedback_after(world, hurt).indicators[0].left > 0, slot == 0);
        assert_int_equal(feedback_after(world, hurt).mark, MARK_NONE);
        assert_int_equal(feedback_after(world, find).message_left > 0, slot == 0);
        assert_int_equal(shakes_view(scene, hurt), slot == 0);
        assert_int_equal(shakes_view(scene, (Event){EVENT_SHOT, .player = slot}), slot == 0);
    }
    assert_int_equal(feedback_after(world, (Event){EVENT_PLAYER_HURT, .player = FRIEND}).mark, MARK_HIT);
    assert_int_equal(feedback_after(world, (Event){EVENT_PLAYER_DOWN, .player = FRIEND}).mark, MARK_DEFEAT);
    hud_free(scene.hud);
}

static void expect_line(const World *world, EventKind kind, int player, int subject, const char *expected) {
    static const PlayerName NAMES[PLAYER_LIMIT] = {{.text = "Ada"}, {.text = "Bob"}, {.text = "Cy"}};
    Feed feed = {0};
    feed_add_event(&feed, world, &(Event){kind, .subject = subject, .player = player}, NAMES);
    char line[256] = "";
    if (feed.count > 0)
        snprintf(line, sizeof line, "%s %s%s%s", feed.lines->actor.text, feed.lines->words,
                 *feed.lines->object.text ? " " : "", feed.lines->object.text);
    assert_string_equal(line, expected);
}

static void the_feed_says_who_did_what_to_whom(void **state) {
    Scene scene = begin(state, MODE_VERSUS, THREE_PLAYERS, SIX_KEYS HALLS);
    expect_line(scene.world, EVENT_PLAYER_DOWN, FRIEND, THIRD, "Cy got Bob");
    expect_line(scene.world, EVENT_PLAYER_DOWN, FRIEND, 0, "You got Bob");
    expect_line(scene.world, EVENT_PLAYER_DOWN, 0, FRIEND, "Bob got you");
    expect_line(scene.world, EVENT_PLAYER_DOWN, FRIEND, NO_PLAYER, "Bob fell, and lost a point");
    expect_line(scene.world, EVENT_PLAYER_RISES, FRIEND, NO_PLAYER, "");
    expect_line(scene.world, EVENT_PICKUP, FRIEND, scene.world->pickups[0].tile, "");
    hud_free(scene.hud);

    scene = begin(state, MODE_TOGETHER, THREE_PLAYERS,
                  SIX_KEYS "DEF k key red\nMAP\n1111111\n1E000k1\n1111111\n");
    const Map *map = scene.world->map;
    expect_line(scene.world, EVENT_PICKUP, FRIEND, (int)(map_tile(map, (Cell){5, 1}) - map->tiles),
                "Bob found the red round key");
    expect_line(scene.world, EVENT_PLAYER_DOWN, FRIEND, NO_PLAYER, "Bob is down");
    expect_line(scene.world, EVENT_PLAYER_RISES, 0, THIRD, "Cy revived you");
    expect_line(scene.world, EVENT_PLAYER_ENTERS, THIRD, 0, "Cy joined");
    expect_line(scene.world, EVENT_PLAYER_LEAVES, THIRD, 0, "Cy left");
    scene.world->tick = 1;
    expect_line(scene.world, EVENT_PLAYER_ENTERS, THIRD, 0, "");
    hud_free(scene.hud);
}

static void the_feed_keeps_its_newest_lines_for_a_while(void **state) {
    (void)state;
    Feed feed = {0};
    for (char letter[] = "a"; *letter <= 'z'; ++*letter) feed_announce(&feed, letter);
    assert_int_equal(feed.count, FEED_LINES);
    assert_string_equal(feed.lines[FEED_LINES - 1].words, "z");
    for (int tick = 0; tick < FEED_TICKS; tick++) feed_tick(&feed);
    assert_int_equal(feed.count, 0);
}

static void any_name_can_be_drawn(void **state) {
    (void)state;
    static const struct {
        Profile profile;
        const char *shown;
    } CASES[] = {
        {{.name = "Ada"}, "Ada"},
        {{.name = "  Zoé  %s? "}, "Zoé %s?"},
        {{.name = "Zoe\u0301 🎉 ❤️"}, "Zoe\u0301"},
        {{.name = "Наташа Її"}, "Наташа Її"},
        {{.name = "Ελευθέριος Βενιζέλος"}, "Ελευθέριος Βεν.."},
        {{.name = "小明"}, "Orange"},
        {{.name = "محمد 7", .color = 1}, "Sky"},
        {{.name = "🎉", .color = -1}, "Magenta"},
        {{.name = ""}, "Orange"},
        {{.name = "a\nb\x1b\xff\xe2\x80"}, "ab"},
        {{.name = "Sixteen letters."}, "Sixteen letters."},
        {{.name = "Seventeen letters"}, "Seventeen lett.."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(player_name_of(&CASES[i].profile).text, CASES[i].shown);

    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Profile profile = {0};
        // With no end, and rich in the first bytes of Cyrillic.
        for (int i = 0; i < PLAYER_NAME_SIZE; i++)
            profile.name[i] = (char)(round % 2 && i % 2 == 0 ? 0xd1 : 1 + (int)(random_unit(&random) * 255));
        PlayerName name = player_name_of(&profile);
        assert_true(name.text[0]);
        for (const char *at = name.text; *at;) assert_int_not_equal(glyph_next(&at).kind, GLYPH_MISSING);
    }
}

// The page's buttons and its stick, in CSS pixels.
static void expect_clear_of_touch_controls(Scene scene, int width, int height) {
    draw_panels(scene, width, height, (HudOptions){.minimap = true, .touch = true, .hides_title = true});
    assert_int_equal(painted_in(scene, (PixelBox){0, 0, 116, 58}), 0);
    assert_int_equal(painted_in(scene, (PixelBox){0, height - 142, 138, height}), 0);
    assert_int_equal(painted_in(scene, (PixelBox){width - 176, height - 84, width, height}), 0);
    assert_int_equal(painted_in(scene, (PixelBox){width - 102, height - 186, width, height}), 0);
    assert_int_equal(
        painted_in(scene, (PixelBox){width / 2 - 60, height / 2 - 20, width / 2 + 60, height / 2 - 5}), 0);
}

static void eight_players_and_a_full_feed_fit_a_phone(void **state) {
    static const Cell SCREENS[] = {{320, 568}, {390, 844}, {844, 390}, {568, 320}};
    for (Mode mode = MODE_TOGETHER; mode <= MODE_VERSUS; mode++) {
        Scene scene = begin(state, mode, EIGHT_PLAYERS, SIX_KEYS HALLS);
        scene.fixture->view.figures = NULL;
        for (int i = 0; i < FEED_LINES; i++)
            observe(scene, (Event){EVENT_PLAYER_DOWN, .subject = THIRD, .player = FRIEND});
        for (int i = 0; i < 2 * COUNT_OF(SCREENS); i++) {
            scene.world->players[0].down = i % 2;
            expect_clear_of_touch_controls(scene, SCREENS[i / 2].x, SCREENS[i / 2].y);
        }
        hud_free(scene.hud);
    }
}

static void the_whole_map_leaves_the_scoreboard_as_it_is(void **state) {
    static const Cell SCREENS[] = {{390, 844}, {568, 320}, {960, 540}};
    Scene scene = begin(state, MODE_VERSUS, EIGHT_PLAYERS, SIX_KEYS HALLS);
    scene.fixture->view.figures = NULL;
    hud_disable_cache(scene.hud);
    Color own_border = player_name_of(&scene.world->profiles[0]).text_color;
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        draw_panels(scene, SCREENS[i].x, SCREENS[i].y, (HudOptions){.touch = i < 2});
        int alone = fixture_count(scene.fixture, own_border);
        draw_panels(scene, SCREENS[i].x, SCREENS[i].y, (HudOptions){.touch = i < 2, .whole_map = true});
        assert_true(alone > 0);
        assert_int_equal(fixture_count(scene.fixture, own_border), alone);
    }
    hud_free(scene.hud);
}

static void a_tick_and_a_frame_allocate_nothing(void **state) {
    Scene scene = begin(state, MODE_VERSUS, EIGHT_PLAYERS, SIX_KEYS HALLS);
    draw_panels(scene, WIDTH, HEIGHT, (HudOptions){.minimap = true});
    allocations_take_count();
    observe(scene, (Event){EVENT_PLAYER_DOWN, .player = FRIEND});
    hud_announce(scene.hud, "The host has left");
    draw_panels(scene, WIDTH, HEIGHT, (HudOptions){.minimap = true});
    assert_int_equal(allocations_take_count(), 0);
    hud_free(scene.hud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(only_a_game_of_several_loads_the_figure),
        RENDER_TEST(a_figure_wears_its_players_colour),
        RENDER_TEST(a_figures_colour_can_be_told_in_a_dark_red_room),
        RENDER_TEST(a_figure_stands_at_its_players_level),
        RENDER_TEST(a_figure_turns_and_takes_each_pose),
        RENDER_TEST(a_correction_glides_but_a_teleport_jumps),
        RENDER_TEST(a_decoration_hides_a_rivals_name_only_where_it_covers_the_face),
        RENDER_TEST(walls_hide_a_rivals_name_but_not_a_friends),
        RENDER_TEST(only_a_friend_who_is_down_is_pointed_at_from_the_side),
        RENDER_TEST(the_minimap_has_friends_always_and_rivals_when_they_fire),
        RENDER_TEST(a_placed_pickup_shows_on_a_plain_map_until_it_is_taken),
        RENDER_TEST(anothers_wounds_shots_and_finds_are_not_the_viewers),
        RENDER_TEST(the_feed_says_who_did_what_to_whom),
        cmocka_unit_test(the_feed_keeps_its_newest_lines_for_a_while),
        cmocka_unit_test(any_name_can_be_drawn),
        RENDER_TEST(eight_players_and_a_full_feed_fit_a_phone),
        RENDER_TEST(the_whole_map_leaves_the_scoreboard_as_it_is),
        RENDER_TEST(a_tick_and_a_frame_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
