// Heights in each rule, on small maps.
#include "app/app.h"
#include "bot/bot.h"
#include "game/enemies.h"
#include "game/enemy_senses.h"
#include "game/noise.h"
#include "hud/minimap.h"
#include "replay/path_playback.h"
#include "unit/support/game_fixture.h"

#include <string.h>

// Floors `a` to `d` rise by steps, `z` is just more than one, `p` is a pit and `t` a roof too low to pass.
static const char LEGEND[] =
    "DEF . floor roof=5\nDEF a floor level=0.25 roof=5\nDEF b floor level=0.5 roof=5\n"
    "DEF c floor level=0.75 roof=5\nDEF d floor level=1 roof=5\nDEF z floor level=0.26 roof=5\n"
    "DEF p floor level=-2 roof=5\nDEF t floor roof=0.74\nDEF u floor roof=0.75\n"
    "DEF i floor level=0.25\nDEF j floor level=0.5\nDEF k floor level=0.75\nDEF l floor level=1\n"
    "DEF w wall height=0.5\nDEF x wall height=0.9\nDEF ? secret level=0\nDEF D door\nDEF O door level=1\n"
    "DEF G item medal level=-2\nDEF X exit level=-2\n"
    "DEF H enemy hunter facing=W level=0\nDEF U enemy hunter facing=W level=1 drop=medal\n"
    "DEF T enemy thrower facing=W level=1\nDEF F enemy thrower facing=W\n"
    "DEF C enemy patrol facing=W catches level=-2\nDEF > enemy patrol facing=E level=0.25\nDEF P enemy "
    "level=1\n"
    "DEF Z enemy boss level=1 fights=melee\nDEF m weapon missile=default damage=5\nMAP\n";

// A corridor with this one row.
static const char *corridor_text(const char *row) {
    static const char WALL[] = "11111111111111111111111111";
    static char text[sizeof LEGEND + 100];
    int width = (int)strlen(row) + 2;
    snprintf(text, sizeof text, "%s%.*s\n1%s1\n%.*s\n", LEGEND, width, WALL, row, width, WALL);
    return text;
}

static World *corridor(GameFixture *game, const char *row) {
    return game_load(game, corridor_text(row));
}

static void a_player_climbs_a_quarter_and_fits_under_three(void **state) {
    static const struct {
        const char *row;
        float x, level;
    } WALKS[] = {
        {"E.abcd", 6.75f, 1},    {"E0ijkl", 6.75f, 1},   {"E.z..", 2.75f, 0}, {"E.t..", 2.75f, 0},
        {"E.u..", 5.75f, 0},     {"E.ua.", 3.75f, 0},    {"E.w..", 2.75f, 0}, {"E.p..", 3.75f, -2},
        {"E.aca", 3.75f, 0.25f}, {"E0ijkji0", 8.75f, 0},
    };
    for (int i = 0; i < COUNT_OF(WALKS); i++) {
        const Player *player = &corridor(*state, WALKS[i].row)->players[0];
        game_hold(*state, RUN, SECONDS(2.1));
        if (fabsf(player->position.x - WALKS[i].x) > 0.01f || player->level != WALKS[i].level)
            fail_msg("%s ends at %g, level %g", WALKS[i].row, player->position.x, player->level);
    }
}

static void a_fall_speeds_up_and_does_no_harm(void **state) {
    const Player *player = &corridor(*state, "E.pppp")->players[0];
    while (player->level == 0) game_hold(*state, RUN, 1);
    assert_true(player->position.x >= 3 + PLAYER_RADIUS);
    Ticks ticks = 1;
    for (; player->level > -2; ticks++) game_hold(*state, STAND, 1);
    assert_int_equal(ticks, (Ticks)(sqrtf(2 * 2 / GRAVITY) * TICKS_A_SECOND));
    assert_true(player->level == -2 && player->health == PLAYER_HEALTH);
}

static void the_camera_rises_steadily_on_stairs(void **state) {
    const Player *player = &corridor(*state, "E.abcd")->players[0];
    for (int tick = 0; tick < SECONDS(2); tick++) {
        float before = player_view_level(player, 1);
        game_hold(*state, RUN, 1);
        assert_true(player_view_level(player, 0) == before);
        float rise = player_view_level(player, 1) - before;
        assert_true(rise >= 0 && rise < 0.016f);
    }
    assert_true(player_view_level(player, 1) == 1);
}

static void a_placed_player_stands_on_a_floor_with_room(void **state) {
    World *world = corridor(*state, "E.dtt.p");
    game_place(*state, 3.5f, 1.5f, EAST);
    assert_true(world->players[0].level == 1 && player_view_level(&world->players[0], 0) == 1);
    assert_true(world_place_player(world, (Vec2){5.6f, 1.5f}, 0));
    assert_true(cell_of(world->players[0].position).x == 6 && world->players[0].level == 0);
    assert_true(world_place_player(world, (Vec2){7.1f, 1.5f}, 0));
    assert_true(world->players[0].position.x > 7.25f && world->players[0].level == -2);
}

static void shots_and_looks_pass_over_a_low_wall_and_find_their_slope(void **state) {
    static const struct {
        const char *row;
        bool is_hit;
    } SHOTS[] = {{"E.w.F", true}, {"E.x.F", false}, {"E..T", true}, {"E.ddT", false}, {"E.d.F", false}};
    for (int i = 0; i < COUNT_OF(SHOTS); i++)
        for (WeaponId weapon = WEAPON_LANTERN; weapon <= WEAPON_KINDS; weapon++) {
            GameFixture *game = *state;
            World *world = corridor(game, SHOTS[i].row);
            game_arm(game, weapon);
            game_tap(game, BUTTON_FIRE);
            game_hold(game, STAND, SECONDS(0.6));
            if ((world->enemies[0].health < THROWER.health) != SHOTS[i].is_hit)
                fail_msg("%s with weapon %d", SHOTS[i].row, weapon);
        }
}

static void a_thrower_hits_from_a_gallery_and_over_a_low_wall(void **state) {
    static const char *const ROWS[] = {"E....T", "E..w.F"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        World *world = corridor(*state, ROWS[i]);
        float level = world->enemies[0].level;
        game_until(*state, STAND, EVENT_PLAYER_HURT, SECONDS(4));
        assert_true(world->players[0].last_hit.kind == ATTACK_MISSILE && world->enemies[0].level == level);
    }
}

static void nobody_strikes_or_catches_up_a_cliff(void **state) {
    GameFixture *game = *state;
    static const char *const ROWS[] = {"EdH", "E.C"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        World *world = corridor(game, ROWS[i]);
        game_place(game, 2.99f, 1.5f, EAST);
        world->enemies[0].position.x = 3.31f;
        enemy_give_chase(world, &world->players[0], &world->enemies[0]);
        game_hold(game, STAND, SECONDS(3));
        assert_int_equal(game->event_counts[EVENT_PLAYER_HURT], 0);
    }
}

static void noise_crosses_ledges_and_low_walls_but_not_solid_ground(void **state) {
    World *world = corridor(*state, "EwdpH1.");
    noise_make(world, &world->players[0], NOISE_SHOT, (Cell){1, 1});
    assert_true(noise_reaches(world, world->noises, (Cell){5, 1}));
    assert_false(noise_reaches(world, world->noises, (Cell){7, 1}));
    world = corridor(*state, "E0l0H");
    noise_make(world, &world->players[0], NOISE_SHOT, (Cell){1, 1});
    assert_false(noise_reaches(world, world->noises, (Cell){3, 1}));
}

static void doors_and_secret_walls_must_be_at_hand_and_have_room(void **state) {
    GameFixture *game = *state;
    static const struct {
        const char *row;
        EventKind event;
        bool happens;
    } TRIES[] = {
        {"E.abcOd", EVENT_DOOR_OPENS, true}, {"E.Od", EVENT_DOOR_OPENS, false},
        {"E.?..d", EVENT_SECRET, true},      {"E0?ii", EVENT_SECRET, false},
        {"E0?u0", EVENT_SECRET, false},
    };
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        corridor(game, TRIES[i].row);
        game_hold(game, RUN, SECONDS(2));
        game_tap(game, BUTTON_USE);
        if ((game->event_counts[TRIES[i].event] > 0) != TRIES[i].happens) fail_msg("%s", TRIES[i].row);
    }
}

static void items_and_exits_below_wait_for_the_end_of_the_fall(void **state) {
    World *world = corridor(*state, "E.G");
    game_until(*state, RUN, EVENT_PICKUP, SECONDS(2));
    assert_true(world->players[0].level <= -1.5f && world->players[0].previous_level > -1.5f);
    world = corridor(*state, "E.X");
    game_until(*state, RUN, EVENT_WON, SECONDS(2));
    assert_true(world->players[0].level <= -1.75f && world->players[0].previous_level > -1.75f);
}

static void chasers_take_stairs_and_drops(void **state) {
    static const char *const ROWS[] = {"E..abcdU", "E...ddU", "E0ijklU", "E.ddZ"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        World *world = corridor(*state, ROWS[i]);
        enemy_give_chase(world, &world->players[0], &world->enemies[0]);
        game_until(*state, STAND, EVENT_PLAYER_HURT, SECONDS(5));
        assert_true(world->enemies[0].level <= 0.25f);
    }
}

static void calm_enemies_keep_off_ledges(void **state) {
    World *world = corridor(*state, "E1pa>bcp1pdPdp");
    float highest = 0;
    for (int tick = 0; tick < SECONDS(30); tick++) {
        game_hold(*state, STAND, 1);
        assert_true(world->enemies[0].level >= 0.25f && world->enemies[1].level == 1);
        highest = float_max(highest, world->enemies[0].level);
    }
    assert_true(highest == 0.75f);
}

static void a_blast_knocks_an_enemy_and_its_drop_off_a_ledge(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "EddUpp");
    game_place(game, 3.5f, 1.5f, EAST);
    world->enemies[0].health = 1;
    game_arm(game, WEAPON_BELLOWS);
    game_tap(game, BUTTON_FIRE);
    game_hold(game, STAND, SECONDS(2));
    assert_true(world->enemies[0].level == -2 && enemy_drop(world, &world->enemies[0]));
    game_until(game, RUN, EVENT_PICKUP, SECONDS(2));
    assert_true(world->players[0].level <= -1.5f);
}

static uint64_t hash_of(const char *legend, LoadOptions options) {
    char text[256];
    snprintf(text, sizeof text, "%s\nMAP\n11w11\n1Eab1\n11111\n", legend);
    LoadedMap *loaded = map_load_text("test.cub", text, strlen(text), &options);
    assert_true(loaded && loaded->playable && loaded->map.has_relief);
    uint64_t hash = loaded->map.hash;
    map_unload(loaded);
    return hash;
}

static void the_hash_covers_the_heights_that_bear_on_play(void **state) {
    (void)state;
    static const char BASE[] = "DEF a floor level=0.25 roof=3\nDEF b floor roof=1\nDEF w wall height=4";
    const LoadOptions names = {.names_only = true};
    uint64_t base = hash_of(BASE, names);
    assert_true(hash_of(BASE, (LoadOptions){0}) == base);
    assert_true(hash_of(BASE, (LoadOptions){.names_only = true, .extras.sky = true}) == base);
    assert_true(hash_of("DEF a floor level=0.25 roof=9\nDEF b floor roof=1\nDEF w wall height=20", names) ==
                base);
    assert_true(hash_of("DEF a floor level=0.2 roof=3\nDEF b floor roof=1\nDEF w wall height=4", names) !=
                base);
    assert_true(hash_of("DEF a floor level=0.25 roof=3\nDEF b floor roof=0.9\nDEF w wall height=4", names) !=
                base);
    assert_true(hash_of("DEF a floor level=0.25 roof=3\nDEF b floor roof=1\nDEF w wall height=0.5", names) !=
                base);
}

static void the_bot_wins_with_relief_and_its_path_keeps_to_the_floors(void **state) {
    (void)state;
    LoadedMap *loaded = map_load("tests/replays/relief.cub", &(LoadOptions){.names_only = true});
    assert_true(loaded && loaded->playable);
    Recording recording = {0};
    BotResult result = bot_play(&loaded->map, "relief.cub", (BotOptions){.attempts = 20}, &recording);
    assert_true(result.end == BOT_WON && result.player.level < -2.5f);

    World *played = world_new(&loaded->map, DIFFICULTY_NORMAL),
          *followed = world_new(&loaded->map, DIFFICULTY_NORMAL);
    path_playback_begin(followed);
    int near = 0;
    for (int tick = 0; tick < recording.ticks; tick++) {
        world_tick(played, recording.commands[tick]);
        path_playback_tick(&recording, followed);
        float ghost = replay_ghost_level(&recording, &played->terrain, (float)tick + 1),
              level = played->players[0].level;
        near +=
            fabsf(ghost - level) <= STEP_HEIGHT && fabsf(followed->players[0].level - level) <= STEP_HEIGHT;
        assert_true(followed->players[0].level >=
                    body_standing(&followed->terrain, followed->players[0].position, 0).level - STEP_HEIGHT);
    }
    // The path does not say when a fall began.
    assert_true(near > recording.ticks * 9 / 10);
    world_free(played);
    world_free(followed);
    recording_free(&recording);
    map_unload(loaded);
}

// Each cell is 16 pixels wide.
static Color minimap_pixel(const World *world, float x, float y) {
    Frame frame = {0};
    assert_true(frame_resize(&frame, 16 * world->map->width, 16 * world->map->height));
    paint_all(&frame, RGB(0, 0, 0));
    View view = {.camera = {.position = world->players[0].position, .fov = 1}};
    Layout layout = {&frame, .world = world, .unit = 1,
                     .safe = {-10, -10, (float)frame.width + 10, (float)frame.height + 10}};
    Explored all = {.high = {world->map->width - 1, world->map->height - 1}, .enemies = (bool[1]){false}};
    minimap_draw_whole(&layout, &view, (MinimapContents){.explored = &all}, layout.safe,
                       (Box){-10, -10, -10, -10});
    Color color = frame_column(&frame, (int)(16 * x))[(int)(16 * y)];
    frame_free(&frame);
    return color;
}

static int minimap_green(const World *world, float x) {
    return (int)(minimap_pixel(world, x, 1.5f) >> 8 & 0xff);
}

static void the_minimap_shows_levels_ledges_and_drops(void **state) {
    World *world = corridor(*state, "E..aa.p..dUd");
    assert_true(minimap_green(world, 4.5f) > minimap_green(world, 3.5f));
    assert_true(minimap_green(world, 7.5f) < minimap_green(world, 3.5f));
    assert_int_equal(minimap_green(world, 4), minimap_green(world, 4.5f));
    assert_true(minimap_green(world, 7) > 2 * minimap_green(world, 6.5f));
    assert_int_equal(minimap_green(world, 11.7f), minimap_green(world, 12.5f));
    enemy_hurt(world, &world->players[0], &world->enemies[0], 999, (Vec2){0, 0});
    game_hold(*state, STAND, SECONDS(1));
    assert_true(minimap_green(world, 11.7f) > 180);
}

static void open_app(App *app, const char *row, Screen screen) {
    const char *text = corridor_text(row);
    *app = (App){.settings = settings_default()};
    assert_null(app_open(app, map_load_text("test.cub", text, strlen(text), &(LoadOptions){0}),
                         &(OpenOptions){.screen = screen}));
}

static void the_editors_walk_goes_on_to_the_end_of_a_fall(void **state) {
    (void)state;
    static App app;
    open_app(&app, "E.pp", SCREEN_EDITOR);
    assert_true(app_place(&app, (Vec2){3.5f, 1.5f}, 0));
    app.run.world->players[0].level = 4;
    app.run.world->players[0].fall_speed = 0.001f;
    app.preview_ticks_left = 1;
    for (int i = 0; i < 12; i++) app_advance(&app, 0.25f, NULL);
    assert_true(app_view(&app, &(Frame){.width = 16, .height = 9}).camera.level == -2 &&
                !app_is_moving(&app));
    app_close(&app);
}

static void the_kill_cam_looks_up_at_a_thrower_on_a_gallery(void **state) {
    (void)state;
    static App app;
    open_app(&app, "E...T", SCREEN_PLAYING);
    app.run.world->players[0].health = 1;
    for (int i = 0; i < 40; i++) app_advance(&app, 0.25f, NULL);
    assert_int_equal(app.screen, SCREEN_LOST);
    Camera camera = app_view(&app, &(Frame){.width = 16, .height = 9}).camera;
    float distance = vec_length(vec_sub(app_killer(&app)->position, camera.position));
    assert_true(camera.level == 0);
    assert_float_equal(camera.pitch * distance, 1, 0.01f);
    app_close(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_player_climbs_a_quarter_and_fits_under_three),
        GAME_TEST(a_fall_speeds_up_and_does_no_harm),
        GAME_TEST(the_camera_rises_steadily_on_stairs),
        GAME_TEST(a_placed_player_stands_on_a_floor_with_room),
        GAME_TEST(shots_and_looks_pass_over_a_low_wall_and_find_their_slope),
        GAME_TEST(a_thrower_hits_from_a_gallery_and_over_a_low_wall),
        GAME_TEST(nobody_strikes_or_catches_up_a_cliff),
        GAME_TEST(noise_crosses_ledges_and_low_walls_but_not_solid_ground),
        GAME_TEST(doors_and_secret_walls_must_be_at_hand_and_have_room),
        GAME_TEST(items_and_exits_below_wait_for_the_end_of_the_fall),
        GAME_TEST(chasers_take_stairs_and_drops),
        GAME_TEST(calm_enemies_keep_off_ledges),
        GAME_TEST(a_blast_knocks_an_enemy_and_its_drop_off_a_ledge),
        cmocka_unit_test(the_hash_covers_the_heights_that_bear_on_play),
        cmocka_unit_test(the_bot_wins_with_relief_and_its_path_keeps_to_the_floors),
        GAME_TEST(the_minimap_shows_levels_ledges_and_drops),
        cmocka_unit_test(the_editors_walk_goes_on_to_the_end_of_a_fall),
        cmocka_unit_test(the_kill_cam_looks_up_at_a_thrower_on_a_gallery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
