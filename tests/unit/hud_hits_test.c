// Every hit is felt: marks, sparks, shaking, a boss's bar and the strip of weapons.
#include "game/enemies.h"
#include "game/weapons.h"
#include "hud/feedback.h"
#include "hud/layout.h"
#include "hud/shake.h"
#include "unit/support/game_fixture.h"
#include "unit/support/render_fixture.h"

#define RANGE(legend, row) "WEAPON lantern\n" legend "MAP\n111111111\n" row "\n111111111\n"

static HitMark mark_of_shot(GameFixture *game, const char *text) {
    World *world = game_load(game, text);
    Feedback feedback = {0};
    world_tick(world, FIRE);
    feedback_observe(&feedback, world);
    HitMark mark = feedback.mark;
    for (int i = 0; i < MARK_TICKS; i++) {
        world_tick(world, STAND);
        feedback_observe(&feedback, world);
    }
    assert_int_equal(feedback.mark, MARK_NONE);
    return mark;
}

static void a_miss_a_hit_a_defeat_and_a_block_are_told_apart(void **state) {
    assert_int_equal(mark_of_shot(*state, RANGE("", "1E0000001")), MARK_NONE);
    assert_int_equal(mark_of_shot(*state, RANGE("DEF e enemy hunter\n", "1E0000e01")), MARK_HIT);
    assert_int_equal(mark_of_shot(*state, RANGE("DEF e enemy hunter health=1\n", "1E0000e01")), MARK_DEFEAT);
    assert_int_equal(mark_of_shot(*state, RANGE("DEF e enemy shield facing=W\n", "1E0000e01")), MARK_BLOCKED);
}

// The farthest that the camera is turned aside in the two seconds after a shot. By then it is at rest.
static int widest_shake(GameFixture *game, const char *text, bool calm) {
    World *world = game_load(game, text);
    Shake shake = {0};
    int widest = 0;
    for (int tick = 0; tick < SECONDS(2); tick++) {
        world_tick(world, tick ? STAND : FIRE);
        shake_observe(&shake, world);
        View view = {.calm = calm};
        shake_apply(&shake, world, &view);
        if (tick == 0) assert_true((view.camera.pitch > 0) != calm);
        widest = int_max(widest, angle_between(0, view.camera.angle));
    }
    assert_true(shake.kick == 0 && shake.tremor == 0);
    return widest;
}

static void a_near_blast_shakes_more_than_a_far_one_and_none_a_calm_view(void **state) {
    const char *near = RANGE("DEF k explosive\n", "1E000k001"),
               *far = RANGE("DEF k explosive\n", "1E00000k1");
    assert_int_equal(widest_shake(*state, RANGE("", "1E0000001"), false), 0);
    assert_in_range(widest_shake(*state, far, false), 1, widest_shake(*state, near, false) - 1);
    assert_int_equal(widest_shake(*state, near, true), 0);
}

// How many pixels of this colour the HUD draws on black.
static int count_in_hud(RenderFixture *fixture, Hud *hud, Color color) {
    fixture_draw(fixture, 640, 480);
    frame_fill(&fixture->frame, 0);
    hud_disable_cache(hud);
    hud_draw(hud, fixture->renderer, fixture->world, &fixture->view, &(HudOptions){.scale = 1},
             &fixture->frame);
    return fixture_count(fixture, color);
}

static void observe(RenderFixture *fixture, Hud *hud, Command command, Ticks ticks) {
    for (; ticks > 0; ticks--) {
        world_tick(fixture->world, command);
        hud_observe(hud, fixture->world);
    }
}

static void a_boss_loses_its_bar_phase_by_phase_and_sparks_unless_calm(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture,
                 SIX_KEYS "DEF Z enemy boss wall.xpm health=300\nMAP\n11111111\n1E0000Z1\n11111111\n");
    World *world = fixture->world;
    Hud *hud = hud_new(world);
    observe(fixture, hud, STAND, 1);
    int firsts[3], lasts[3];
    for (int i = 0; i < 3; i++) {
        enemy_hurt(world, &world->players[0], &world->enemies[0], i ? 50 : 1, (Vec2){0, 0});
        observe(fixture, hud, STAND, 1);
        firsts[i] = count_in_hud(fixture, hud, GOLD);
        lasts[i] = count_in_hud(fixture, hud, DANGER);
    }
    assert_true(firsts[0] > 1000 && firsts[2] == 0 && lasts[0] > 1000 && lasts[2] == lasts[0]);
    assert_in_range(firsts[1], firsts[0] * 45 / 100, firsts[0] * 55 / 100);

    int dark = count_in_hud(fixture, hud, RGB(0, 0, 0));
    fixture->view.calm = true;
    assert_true(count_in_hud(fixture, hud, RGB(0, 0, 0)) > dark + 20);
    hud_free(hud);
}

static void the_strip_shows_for_a_while_after_a_switch(void **state) {
    RenderFixture *fixture = *state;
    fixture_load(fixture, SIX_KEYS "WEAPON both\n" SMALL_ROOM);
    Hud *hud = hud_new(fixture->world);
    assert_int_equal(count_in_hud(fixture, hud, GOLD), 0);
    const int sides[] = {[WEAPON_LANTERN] = 250, [WEAPON_BELLOWS] = 390};
    for (WeaponId weapon = WEAPON_BELLOWS; weapon > WEAPON_NONE; weapon--) {
        observe(fixture, hud, (Command){.pick = (uint8_t)weapon}, 1);
        count_in_hud(fixture, hud, GOLD);
        assert_int_equal(fixture_pixel(fixture, sides[weapon], 21), GOLD);
        assert_int_not_equal(fixture_pixel(fixture, 640 - sides[weapon], 21), GOLD);
    }
    observe(fixture, hud, STAND, SECONDS(2));
    assert_int_equal(count_in_hud(fixture, hud, GOLD), 0);
    hud_free(hud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_miss_a_hit_a_defeat_and_a_block_are_told_apart),
        GAME_TEST(a_near_blast_shakes_more_than_a_far_one_and_none_a_calm_view),
        RENDER_TEST(a_boss_loses_its_bar_phase_by_phase_and_sparks_unless_calm),
        RENDER_TEST(the_strip_shows_for_a_while_after_a_switch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
