// The rules of rivals in one map, and how a map is laid out for them.
#include "game/items.h"
#include "game/player.h"
#include "game/weapons.h"
#include "unit/support/game_fixture.h"

#define WALL "1111111111111111\n"
#define OPEN "1000000000000001\n"
#define HALL WALL "1E00000000000001\n" OPEN OPEN OPEN OPEN OPEN OPEN WALL

static World *lay_out(GameFixture *game, const char *text) {
    game->match.mode = MODE_VERSUS;
    return game_load(game, text);
}

// The game has begun, with no pickups but the map's own. The first two slots face each other along y = 1.5.
static World *duel(GameFixture *game, const char *text) {
    World *world = lay_out(game, text);
    world->pickup_count = 0;
    game_put(game, 0, 1.5f, 1.5f, EAST);
    game_put(game, 1, 4.5f, 1.5f, WEST);
    game_hold(game, STAND, world->countdown);
    return world;
}

static int count_pickups(const World *world, ItemKind kind) {
    int count = 0;
    for (int i = 0; i < world->pickup_count; i++)
        count += world->map->tiles[world->pickups[i].tile].item == kind;
    return count;
}

static void the_countdown_waits_for_a_rival_and_nobody_is_hurt_in_it(void **state) {
    GameFixture *game = *state;
    World *world = lay_out(game, HALL);
    game_put(game, 0, 1.5f, 1.5f, EAST);
    game_hold(game, STAND, SECONDS(10));
    assert_int_equal(world->countdown, COUNTDOWN_TICKS);
    const Player *rival = game_put(game, 1, 4.5f, 1.5f, WEST);
    game_hold(game, FIRE, COUNTDOWN_TICKS - 1);
    assert_int_equal(game->event_counts[EVENT_COUNTDOWN], 4);
    assert_true(world->countdown == 0 && world->clock == 0 && rival->health == PLAYER_HEALTH);
    game_until(game, FIRE, EVENT_PLAYER_HURT, SECONDS(1));
    assert_int_equal(rival->health, PLAYER_HEALTH - LANTERN.damage);
}

static void every_weapon_hurts_a_rival_and_none_fells_at_one_hit(void **state) {
    GameFixture *game = *state;
    for (WeaponId weapon = WEAPON_LANTERN; weapon < WEAPON_KINDS; weapon++) {
        const Player *rival = &duel(game, HALL)->players[1];
        game_arm(game, weapon);
        game_until(game, FIRE, EVENT_PLAYER_HURT, SECONDS(2));
        assert_in_range(PLAYER_HEALTH - rival->health, 1, RIVAL_DAMAGE_LIMIT);
        assert_int_equal(attack_rival(rival->last_hit), 0);
    }
}

static void a_wall_shelters_and_the_nearest_rival_takes_the_shot(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, WALL "1E00000010000001\n" OPEN WALL);
    const Player *behind = game_put(game, 2, 6.5f, 1.5f, WEST),
                 *sheltered = game_put(game, 3, 9.5f, 1.5f, WEST);
    game_tap(game, BUTTON_FIRE);
    assert_true(world->players[1].health < PLAYER_HEALTH && behind->health == PLAYER_HEALTH);
    game_arm(game, WEAPON_HARPOON);
    game_until(game, FIRE, EVENT_SHOT, SECONDS(2));
    assert_true(behind->health < PLAYER_HEALTH && sheltered->health == PLAYER_HEALTH);
}

static void the_fallen_come_back_far_off_with_nothing_and_protected_until_they_fire(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, HALL);
    Player *rival = &world->players[1];
    weapon_give(world->map, rival, WEAPON_MORTAR);
    game_until(game, FIRE, EVENT_PLAYER_DOWN, SECONDS(3));
    assert_true(world->players[0].score == 1 && rival->score == 0 && rival->falls == 1);
    assert_int_equal(game_until(game, STAND, EVENT_PLAYER_RISES, SECONDS(3)), RESPAWN_TICKS);
    assert_true(rival->health == PLAYER_HEALTH && rival->weapons == 1u << WEAPON_LANTERN);
    assert_true(vec_length(vec_sub(rival->position, world->players[0].position)) > 9);
    assert_false(player_can_be_hurt(world, rival));
    game->input.commands[1] = FIRE;
    game_hold(game, STAND, 1);
    assert_true(player_can_be_hurt(world, rival));
}

static void two_who_fell_each_other_at_the_limit_draw(void **state) {
    GameFixture *game = *state;
    game->match.score_limit = 1;
    World *world = duel(game, HALL);
    game->input.commands[1] = FIRE;
    game_until(game, FIRE, EVENT_WON, SECONDS(3));
    assert_true(world->players[0].score == 1 && world->players[1].score == 1);
    assert_int_equal(world->winner, NO_PLAYER);
}

static void the_score_limit_ends_it(void **state) {
    GameFixture *game = *state;
    game->match.score_limit = 2;
    World *world = duel(game, HALL);
    world->players[1].score = 1;
    game->input.commands[1] = FIRE;
    game_until(game, STAND, EVENT_WON, SECONDS(3));
    assert_int_equal(world->winner, 1);
}

static void a_fall_by_no_rival_costs_a_point_and_the_time_limit_ends_it(void **state) {
    GameFixture *game = *state;
    game->match.time_limit = SECONDS(5);
    World *world = duel(game, "DEF ~ floor hurts=100\n" WALL "1E0000000000~001\n" OPEN WALL);
    game_put(game, 0, 12.5f, 1.5f, EAST);
    assert_int_equal(game_until(game, STAND, EVENT_WON, SECONDS(6)), SECONDS(5));
    assert_int_equal(world->players[0].score, -1);
    assert_int_equal(world->winner, 1);
}

static void a_level_has_no_enemies_locks_or_ends(void **state) {
    GameFixture *game = *state;
    World *world = duel(
        game,
        "DEF X exit\nDEF R door lock=red\nDEF g door tag=never\nDEF t trigger ends\nDEF Z enemy boss\n" WALL
        "1E0000GXtgR00Z01\n" WALL);
    assert_int_equal(world->enemy_count, 0);
    const Player *player = game_put(game, 0, 5.5f, 1.5f, EAST);
    game_hold(game, RUN, SECONDS(2));
    game_tap(game, BUTTON_USE);
    game_hold(game, RUN, SECONDS(1));
    assert_true(player->position.x > 11);
    assert_true(world->outcome == OUTCOME_PLAYING && world->medals_taken == 0);
}

static void an_item_of_the_map_comes_back(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "DEF + item health\n" WALL "1E000000+0000001\n" WALL);
    Player *player = game_put(game, 0, 8.5f, 1.5f, EAST);
    player->health = 10;
    game_hold(game, STAND, PICKUP_RETURN_TICKS - 1);
    assert_int_equal(player->health, 40);
    game_hold(game, STAND, 1);
    assert_int_equal(player->health, 70);
    assert_int_equal(world->pickup_count, 1);
}

static void one_who_is_stuck_may_go_to_a_start(void **state) {
    GameFixture *game = *state;
    World *world = duel(game, "DEF p floor level=-2\n" WALL "1E000000000000p1\n" OPEN WALL);
    const Player *player = game_put(game, 0, 14.5f, 1.5f, WEST);
    // The countdown has not counted.
    game_hold(game, STAND, IDLE_TICKS - 1);
    assert_int_equal(player_prompt(world, player).kind, PROMPT_NONE);
    game_hold(game, STAND, 1);
    assert_int_equal(player_prompt(world, player).kind, PROMPT_RESPAWN);
    game_tap(game, BUTTON_USE);
    assert_true(player->level == 0);
}

static void a_plain_map_gets_starts_weapons_and_health(void **state) {
    World *world = lay_out(*state, HALL);
    assert_int_equal(world->start_count, PLAYER_LIMIT);
    for (int i = 0; i < world->start_count; i++)
        for (int j = 0; j < i; j++)
            assert_true(vec_length(vec_sub(cell_middle(world->starts[i].cell),
                                           cell_middle(world->starts[j].cell))) >= 3);
    for (ItemKind kind = ITEM_RIVETER; kind <= ITEM_MORTAR; kind++)
        assert_int_equal(count_pickups(world, kind), 1);
    assert_int_equal(count_pickups(world, ITEM_HEALTH), 2);
}

static void a_map_of_one_cell_is_played(void **state) {
    GameFixture *game = *state;
    World *world = lay_out(game, "111\n1N1\n111\n");
    game->input.present = UINT8_MAX;
    game_hold(game, FIRE, SECONDS(5));
    assert_true(world->start_count == 1 && world->pickup_count == 0);
}

static void nothing_is_placed_in_a_pit_on_a_ledge_or_behind_a_wall(void **state) {
    World *world = lay_out(
        *state,
        "DEF . floor roof=4\nDEF p floor level=-2 roof=4\nDEF u floor level=2\nDEF s start level=2\n" WALL
        "1su.......pp1001\n1uu.......pp1001\n1uu.......pp1001\n" WALL);
    assert_true(world->start_count > 4 && world->pickup_count > 0);
    for (int i = 1; i < world->start_count; i++) assert_in_range(world->starts[i].cell.x, 3, 9);
    for (int i = 0; i < world->pickup_count; i++) assert_in_range(world->pickups[i].cell.x, 3, 9);
}

static void an_arena_keeps_its_own_starts_and_weapons(void **state) {
    World *world = lay_out(*state, "DEF a spawn facing=W\nDEF m item mortar\nDEF = item ammo\n" WALL
                                   "1E00000m=00000a1\n" OPEN OPEN OPEN "10000000000000a1\n" WALL);
    assert_int_equal(world->start_count, 3);
    assert_true(cell_equal(world->starts[2].cell, (Cell){14, 5}) && world->starts[2].facing == WEST);
    assert_true(world->pickup_count > 0);
    assert_int_equal(count_pickups(world, ITEM_HEALTH), world->pickup_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_countdown_waits_for_a_rival_and_nobody_is_hurt_in_it),
        GAME_TEST(every_weapon_hurts_a_rival_and_none_fells_at_one_hit),
        GAME_TEST(a_wall_shelters_and_the_nearest_rival_takes_the_shot),
        GAME_TEST(the_fallen_come_back_far_off_with_nothing_and_protected_until_they_fire),
        GAME_TEST(two_who_fell_each_other_at_the_limit_draw),
        GAME_TEST(the_score_limit_ends_it),
        GAME_TEST(a_fall_by_no_rival_costs_a_point_and_the_time_limit_ends_it),
        GAME_TEST(a_level_has_no_enemies_locks_or_ends),
        GAME_TEST(an_item_of_the_map_comes_back),
        GAME_TEST(one_who_is_stuck_may_go_to_a_start),
        GAME_TEST(a_plain_map_gets_starts_weapons_and_health),
        GAME_TEST(a_map_of_one_cell_is_played),
        GAME_TEST(nothing_is_placed_in_a_pit_on_a_ledge_or_behind_a_wall),
        GAME_TEST(an_arena_keeps_its_own_starts_and_weapons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
