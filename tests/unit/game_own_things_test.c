// How a map's own weapons, enemies and items play.
#include "base/numbers.h"
#include "game/enemies.h"
#include "unit/support/game_fixture.h"

#include <stdio.h>
#include <string.h>

enum { OWN = WEAPON_KINDS }; // the first of the map's weapons

// A corridor that the player looks along, with `e` five cells ahead and `i` at the far end.
static World *corridor(GameFixture *game, const char *legend) {
    char text[1024];
    snprintf(text, sizeof text, "DEF e floor\nDEF i floor\n%s\nMAP\n1111111111\n1E0000e0i1\n1111111111\n",
             legend);
    return game_load(game, text);
}

#define TARGET "DEF e enemy health=100 speed=0 fights=never\n"

static const char *sound_of(GameFixture *game, Command command, EventKind kind, const char *const *names) {
    game_until(game, command, kind, SECONDS(10));
    const Event *event = game->world->events;
    while (event->kind != kind) event++;
    return names[event->sound];
}

static void a_weapon_fires_at_its_rate_for_its_damage_until_it_is_empty(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, TARGET "WEAPON p\nDEF p weapon damage=7 rate=10 ammo=8");
    game_hold(game, FIRE, SECONDS(0.5));
    assert_true(world->enemies->health == 100 - 5 * 7 && world->players[0].ammo[OWN] == 3);
    game_hold(game, FIRE, SECONDS(1));
    assert_true(world->enemies->health == 100 - 8 * 7 && game->event_counts[EVENT_SHOT] == 8);
}

static void beams_blasts_and_missiles_stop_at_their_range(void **state) {
    static const char *const WAYS[] = {"", "spread=20", "missile=default", "missile=default speed=20"};
    GameFixture *game = *state;
    for (int way = 0; way < COUNT_OF(WAYS); way++)
        for (int range = 4; range <= 6; range += 2) {
            char legend[128];
            snprintf(legend, sizeof legend, TARGET "WEAPON gun.xpm range=%d %s", range, WAYS[way]);
            World *world = corridor(game, legend);
            game_tap(game, BUTTON_FIRE);
            game_hold(game, STAND, SECONDS(1));
            assert_int_equal(world->enemies->health < 100, range == 6);
            assert_int_equal(world->missile_count, 0);
        }
}

static void the_players_missile_takes_time_and_harms_only_an_enemy(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, TARGET "WEAPON gun.xpm missile=default speed=5 damage=33");
    game_tap(game, BUTTON_FIRE);
    assert_in_range(game_until(game, STAND, EVENT_ENEMY_HURT, SECONDS(2)), SECONDS(0.85), SECONDS(0.95));
    assert_true(world->enemies->health == 67 && world->players[0].health == PLAYER_HEALTH);
}

static void hands_do_nothing(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, TARGET "WEAPON hands.xpm damage=0 ammo=5");
    game_hold(game, FIRE, 3);
    for (int kind = 0; kind < EVENT_KINDS; kind++) assert_int_equal(game->event_counts[kind], 0);
    assert_true(world->players[0].weapon == OWN && world->players[0].reload == 0 && world->puffs->left == 0);
}

static void switching_goes_round_all_that_is_held(void **state) {
    GameFixture *game = *state;
    char legend[512] = "WEAPON bellows 2 3 4 5 6 7 8 9\nDEF x weapon\n";
    for (int symbol = 2; symbol <= 9; symbol++) sprintf(legend + strlen(legend), "DEF %d weapon\n", symbol);
    World *world = corridor(game, legend);
    for (int i = 1; i <= 9; i++) {
        game_tap(game, BUTTON_SWITCH);
        assert_int_equal(world->players[0].weapon, i < 9 ? OWN + i : WEAPON_BELLOWS);
    }
}

static void an_empty_weapon_gives_way_to_the_next_that_can_fire(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "WEAPON p q r s\nDEF p weapon ammo=0\nDEF q weapon damage=0\nDEF r weapon "
                                  "ammo=0\nDEF s weapon ammo=1");
    game_hold(game, FIRE, SECONDS(2));
    assert_true(world->players[0].weapon == OWN + 3 && game->event_counts[EVENT_SHOT] == 1);
    assert_int_equal(game->event_counts[EVENT_SWITCH], 1);
}

static void ammunition_loads_its_own_weapon_or_else_all(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "WEAPON p q\nDEF p weapon ammo=1\nDEF q weapon ammo=1 capacity=12\n"
                                  "DEF e item ammo for=p amount=3\nDEF i item ammo amount=20");
    game_until(game, RUN, EVENT_PICKUP, SECONDS(2));
    assert_true(world->players[0].ammo[OWN] == 4 && world->players[0].ammo[OWN + 1] == 1);
    game_until(game, RUN, EVENT_PICKUP, SECONDS(2));
    assert_true(world->players[0].ammo[OWN] == 24 && world->players[0].ammo[OWN + 1] == 12);
}

static void any_kind_of_enemy_fights_in_any_way(void **state) {
    static const char *const KINDS[] = {"wanderer", "patrol", "hunter", "thrower", "boss"};
    static const char *const WAYS[] = {[ATTACK_NONE] = "never",
                                       [ATTACK_CATCH] = "catch",
                                       [ATTACK_MELEE] = "melee",
                                       [ATTACK_MISSILE] = "missile"};
    GameFixture *game = *state;
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++)
        for (AttackKind way = ATTACK_NONE; way <= ATTACK_MISSILE; way++) {
            char legend[128];
            snprintf(legend, sizeof legend, "DEF e enemy %s facing=W fights=%s damage=3", KINDS[kind],
                     WAYS[way]);
            const World *world = corridor(game, legend);
            while (world->tick < SECONDS(10) && world->players[0].health == PLAYER_HEALTH)
                game_hold(game, STAND, 1);
            assert_int_equal(world->players[0].last_hit.kind, way);
            assert_int_equal(world->players[0].health, way == ATTACK_NONE    ? 100
                                                       : way == ATTACK_CATCH ? 0
                                                                             : 97);
        }
}

static void an_enemy_keeps_its_speed_and_rate(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF e enemy hunter facing=W speed=1 rate=0.25");
    game_until(game, STAND, EVENT_ENEMY_STEP, SECONDS(3));
    float walked = world->enemies->walked;
    game_hold(game, STAND, SECONDS(1));
    assert_float_equal(world->enemies->walked - walked, 1, 0.02f);
    game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(5));
    assert_in_range(game_until(game, STAND, EVENT_ENEMY_ATTACK, SECONDS(6)), SECONDS(4), SECONDS(5));
}

static void a_dropped_medal_lies_where_the_enemy_fell_and_wins(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "WEAPON lantern\nDEF e enemy hunter facing=W health=1 drop=medal");
    game_until(game, STAND, EVENT_ENEMY_STEP, SECONDS(3));
    assert_true(world->medal_count == 1 && !enemy_drop(world, world->enemies));
    game_tap(game, BUTTON_FIRE);
    game_hold(game, STAND, SECONDS(1));
    float fell = world->enemies->position.x;
    game_until(game, RUN, EVENT_PICKUP, SECONDS(3));
    assert_true(fell < 6 && world->outcome == OUTCOME_WON && !enemy_drop(world, world->enemies));
    assert_float_equal(world->players[0].position.x, fell - 0.68f, 0.05f);
}

static void treasure_is_counted_and_never_needed(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF e item treasure amount=50\nDEF i exit");
    assert_true(world->treasure_total == 50 && world_exit_is_open(world));
    world = corridor(game, "DEF e item treasure amount=50\nDEF i item treasure");
    game_hold(game, RUN, SECONDS(3));
    assert_true(world->treasure_taken == 51 && world->outcome == OUTCOME_PLAYING);
}

// Sounds are numbered in the order in which the lines name them.
static void events_carry_the_maps_sounds(void **state) {
    static const char *const NAMES[] = {"built-in", "growl", "ouch", "fall", "coin", "bang"};
    GameFixture *game = *state;
    corridor(game,
             "DEF e enemy hunter facing=W sound=growl.wav hurt-sound=ouch.wav defeat-sound=fall.wav drop=c\n"
             "DEF c item treasure sound=coin.wav\nWEAPON gun.xpm sound=bang.wav");
    assert_string_equal(sound_of(game, STAND, EVENT_ENEMY_ALERT, NAMES), "growl");
    assert_string_equal(sound_of(game, STAND, EVENT_ENEMY_STEP, NAMES), "built-in");
    assert_string_equal(sound_of(game, STAND, EVENT_ENEMY_ATTACK, NAMES), "growl");
    assert_string_equal(sound_of(game, FIRE, EVENT_SHOT, NAMES), "bang");
    assert_string_equal(sound_of(game, FIRE, EVENT_ENEMY_HURT, NAMES), "ouch");
    assert_string_equal(sound_of(game, FIRE, EVENT_ENEMY_DEFEATED, NAMES), "fall");
    game_hold(game, STAND, 30);
    game_place(game, game->world->enemies->position.x, 1.5f, EAST);
    assert_string_equal(sound_of(game, STAND, EVENT_PICKUP, NAMES), "coin");
    assert_int_equal(game->world->events[0].detail, ITEM_MEDAL);
}

static void a_door_has_its_own_sound(void **state) {
    static const char *const NAMES[] = {"built-in", "door"};
    GameFixture *game = *state;
    corridor(game, "DEF e door sound=door.wav");
    game_place(game, 5.5f, 1.5f, EAST);
    assert_string_equal(sound_of(game, (Command){.buttons = BUTTON_USE}, EVENT_DOOR_OPENS, NAMES), "door");
    game_place(game, 1.5f, 1.5f, EAST);
    assert_string_equal(sound_of(game, STAND, EVENT_DOOR_CLOSES, NAMES), "door");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_weapon_fires_at_its_rate_for_its_damage_until_it_is_empty),
        GAME_TEST(beams_blasts_and_missiles_stop_at_their_range),
        GAME_TEST(the_players_missile_takes_time_and_harms_only_an_enemy),
        GAME_TEST(hands_do_nothing),
        GAME_TEST(switching_goes_round_all_that_is_held),
        GAME_TEST(an_empty_weapon_gives_way_to_the_next_that_can_fire),
        GAME_TEST(ammunition_loads_its_own_weapon_or_else_all),
        GAME_TEST(any_kind_of_enemy_fights_in_any_way),
        GAME_TEST(an_enemy_keeps_its_speed_and_rate),
        GAME_TEST(a_dropped_medal_lies_where_the_enemy_fell_and_wins),
        GAME_TEST(treasure_is_counted_and_never_needed),
        GAME_TEST(events_carry_the_maps_sounds),
        GAME_TEST(a_door_has_its_own_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
