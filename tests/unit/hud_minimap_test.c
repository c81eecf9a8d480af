// What the minimap shows of a map, and what it keeps to itself.
#include "app/app.h"
#include "hud/explored.h"
#include "unit/support/render_fixture.h"

#include <stdlib.h>

#define LEGEND                                                                                               \
    SIX_KEYS "DEF X exit\nDEF ? secret\nDEF D door\nDEF k key red\nDEF R door lock=red\nDEF | window\n"      \
             "DEF x exit hidden tag=later\nDEF c trigger checkpoint\n"
#define HEIGHTS                                                                                              \
    LEGEND "DEF . floor roof=4\nDEF ^ floor level=2 roof=4\nDEF _ floor level=-3 roof=4\n"                   \
           "DEF a floor level=0.25 roof=4\nDEF U floor level=1 roof=1 to=0 tag=later\n"
#define CORRIDOR(row) "MAP\n1111111111\n" row "\n1111111111\n"

// The second row of the map at the start: ' ' is unexplored, '#' solid and '.' open.
static void expect_row(RenderFixture *fixture, const char *text, const char *expected) {
    fixture_load(fixture, text);
    const World *world = fixture->world;
    void *memory = calloc(1, explored_size(world) + 1);
    Explored explored = explored_new(world, memory);
    char row[64] = "";
    for (int x = 0; x < world->map->width; x++) row[x] = " #."[explored_at(&explored, world, (Cell){x, 1})];
    free(memory);
    assert_string_equal(row, expected);
}

static void sight_ends_at_doors_and_secret_walls_but_not_at_windows(void **state) {
    expect_row(*state, LEGEND CORRIDOR("1E00D000X1"), "#....     ");
    expect_row(*state, LEGEND CORRIDOR("1E00?000X1"), "#...#     ");
    expect_row(*state, LEGEND CORRIDOR("1E00|000X1"), "#........#");
}

static void a_map_with_no_goal_is_explored_from_the_start(void **state) {
    expect_row(*state, SIX_KEYS "DEF D door\n" CORRIDOR("1E00D00101"), "#......#.#");
}

static void heights_hide_what_they_hide_in_the_view(void **state) {
    expect_row(*state, HEIGHTS CORRIDOR("1E.aaa..X1"), "#........#");
    expect_row(*state, HEIGHTS CORRIDOR("1E...^^^X1"), "#.....    ");
    expect_row(*state, HEIGHTS CORRIDOR("1E000^^^X1"), "#....#    ");
    expect_row(*state, HEIGHTS CORRIDOR("1E..a__aX1"), "#....  ..#");
    expect_row(*state, HEIGHTS CORRIDOR("1E00U000X1"), "#...#     ");
}

// Over black, with the view left out.
static uint64_t hash_of_minimap(Hud *hud, const Renderer *renderer, const World *world, bool whole) {
    Frame frame = {0};
    assert_true(frame_resize(&frame, 320, 240));
    frame_fill(&frame, 0);
    View view = {.camera = {world->players[0].position, world->players[0].angle, .fov = 90}, .blend = 1};
    hud_disable_cache(hud);
    hud_draw_panels(hud, renderer, world, &view,
                    &(HudOptions){.scale = 1, .minimap = true, .whole_map = whole}, &frame);
    uint64_t hash = 0;
    for (int i = 0; i < frame.width * frame.height; i++) hash = hash * 31 + frame.pixels[i];
    frame_free(&frame);
    return hash;
}

// After a walk to the east wall, and perhaps a push at it.
static uint64_t minimaps_of(RenderFixture *fixture, const char *text, unsigned button) {
    fixture_load(fixture, text);
    Hud *hud = hud_new(fixture->world);
    for (int tick = 0; tick < 160; tick++) {
        world_tick(fixture->world, (Command){.forward = tick < 50 ? COMMAND_FULL_SPEED : 0,
                                             .buttons = (uint8_t)(tick == 50 ? button : 0)});
        hud_observe(hud, fixture->world);
    }
    fixture_draw(fixture, 64, 48);
    uint64_t hash = hash_of_minimap(hud, fixture->renderer, fixture->world, false) ^
                    hash_of_minimap(hud, fixture->renderer, fixture->world, true);
    hud_free(hud);
    return hash;
}

static void a_map_with_secrets_has_the_minimap_of_one_without(void **state) {
    const char *plain = LEGEND "MAP\n11111\n10001\n1E001\n10001\n11D11\n11X11\n11111\n";
    // One of the room's corners is no wall, but the secret room's floor.
    const char *secret =
        LEGEND "MAP\n111111111\n100010R01\n1E0x?0001\n1000100k1\n11D100111\n1X011111\n11111\n";
    assert_true(minimaps_of(*state, plain, 0) == minimaps_of(*state, secret, 0));
    assert_true(minimaps_of(*state, plain, BUTTON_USE) != minimaps_of(*state, secret, BUTTON_USE));
}

static void a_checkpoint_keeps_the_minimap_and_a_restart_clears_it(void **state) {
    RenderFixture *fixture = *state;
    sandbox_write("long.cub", LEGEND "MAP\n1111111\n1Ec0001\n1111101\n1X00001\n1111111\n");
    App app = {.settings = settings_default()};
    assert_null(app_open(&app, map_load("long.cub", &fixture->sandbox->options),
                         &(OpenOptions){.screen = SCREEN_PLAYING}));
    uint64_t minimaps[3];
    const char *const walks[][2] = {{"KeyW", "KeyW"}, {"KeyW", "KeyD"}, {"KeyW", "KeyW"}};
    for (int attempt = 0; attempt < 3; attempt++) {
        if (attempt == 2) assert_true(app_retry(&app));
        for (int leg = 0; leg < 2; leg++) {
            app_key(&app, walks[attempt][leg], true);
            for (int i = 0; i < 6; i++) app_advance(&app, 0.25f, NULL);
            app_release(&app);
        }
        assert_true(app_return_to_checkpoint(&app) && app.run.from_checkpoint);
        minimaps[attempt] = hash_of_minimap(app.run.hud, app.renderer, app.run.world, true);
    }
    assert_true(minimaps[0] != minimaps[1] && minimaps[0] == minimaps[2]);
    app_close(&app);
}

static void a_checkpoint_from_another_visit_shows_where_items_were_taken(void **state) {
    RenderFixture *fixture = *state;
    sandbox_write("long.cub", LEGEND "MAP\n1111111\n1Ec0001\n1111101\n1X0k001\n1111111\n");
    App app = {.settings = settings_default()};
    OpenOptions options = {.screen = SCREEN_PLAYING};
    uint64_t minimaps[2];
    assert_null(app_open(&app, map_load("long.cub", &fixture->sandbox->options), &options));
    app.run.world->items[0].taken = true;
    options.checkpoint = save_checkpoint(app.run.world, &app.run.world->players[0]);
    minimaps[0] = hash_of_minimap(app.run.hud, app.renderer, app.run.world, true);
    assert_null(app_open(&app, map_load("long.cub", &fixture->sandbox->options), &options));
    minimaps[1] = hash_of_minimap(app.run.hud, app.renderer, app.run.world, true);
    assert_true(minimaps[0] != minimaps[1]);
    save_free(&options.checkpoint);
    app_close(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RENDER_TEST(sight_ends_at_doors_and_secret_walls_but_not_at_windows),
        RENDER_TEST(a_map_with_no_goal_is_explored_from_the_start),
        RENDER_TEST(heights_hide_what_they_hide_in_the_view),
        RENDER_TEST(a_map_with_secrets_has_the_minimap_of_one_without),
        RENDER_TEST(a_checkpoint_keeps_the_minimap_and_a_restart_clears_it),
        RENDER_TEST(a_checkpoint_from_another_visit_shows_where_items_were_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
