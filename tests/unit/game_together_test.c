// The rules of friends in one map.
#include "game/enemies.h"
#include "game/party.h"
#include "game/player.h"
#include "game/weapons.h"
#include "map/reader/manifest.h"
#include "unit/support/game_fixture.h"

#define WALL "11111111111111111111\n"

// A corridor along y = 1.5, whose first cell is at x = 1.5.
static World *corridor(GameFixture *game, const char *legend, const char *cells) {
    Arena arena = {0};
    game->match = (Match){.mode = MODE_TOGETHER};
    const char *rows = arena_printf(&arena, WALL "1%s1\n" WALL, cells);
    World *world =
        legend ? game_load(game, arena_printf(&arena, "%s\nMAP\n%s", legend, rows)) : game_build(game, rows);
    arena_free(&arena);
    return world;
}

static Player *put(GameFixture *game, int slot, float x) {
    return game_put(game, slot, x, 1.5f, EAST);
}

static float apart(const Player *a, const Player *b) {
    return vec_length(vec_sub(a->position, b->position));
}

static void fell(GameFixture *game, Player *player) {
    player->invulnerable_until = player->protected_until = 0;
    player_hurt(game->world, player, (Attack){.kind = ATTACK_FLOOR}, PLAYER_HEALTH, player->position);
    game_hold(game, STAND, 1);
}

static void eight_enter_a_plain_map_side_by_side(void **state) {
    GameFixture *game = *state;
    game->match.mode = MODE_TOGETHER;
    World *world = game_load(game, "1111111\n1000001\n1000001\n100N001\n1000001\n1000001\n1111111\n");
    game->input.present = UINT8_MAX;
    game_hold(game, STAND, SECONDS(1));
    assert_int_equal(game->event_counts[EVENT_PLAYER_ENTERS], PLAYER_LIMIT);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        for (int j = 0; j < i; j++)
            assert_true(apart(&world->players[i], &world->players[j]) >= 2 * PLAYER_RADIUS);
}

static void keys_weapons_and_rounds_are_shared_but_health_is_not(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E0rB=+000R0");
    Player *taker = put(game, 0, 1.5f), *friend = put(game, 1, 9.5f);
    taker->health = friend->health = 40;
    game_hold(game, RUN, SECONDS(1.6));
    assert_int_equal(friend->ammo[WEAPON_BELLOWS], 13);
    assert_int_equal(taker->health, 70);
    assert_int_equal(friend->health, 40);
    assert_int_equal(player_prompt(world, friend).kind, PROMPT_OPEN);
    const Player *late = put(game, 2, 9.5f);
    assert_int_equal(player_prompt(world, late).kind, PROMPT_OPEN);
    assert_int_equal(late->ammo[WEAPON_BELLOWS], 8);
}

static void one_takes_the_medal_and_another_wins_for_all(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E0G00X");
    put(game, 0, 1.5f);
    put(game, 3, 6.5f);
    game_hold(game, STAND, 5);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    game_until(game, RUN, EVENT_WON, SECONDS(0.6));
}

static void friends_shoot_through_one_another(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E000000h");
    put(game, 0, 1.5f);
    const Player *friend = put(game, 1, 3.5f);
    game_arm(game, WEAPON_LANTERN);
    game_until(game, FIRE, EVENT_ENEMY_HURT, SECONDS(1));
    assert_int_equal(friend->health, PLAYER_HEALTH);
    assert_int_equal(world->enemies[0].target, 0);
}

static void a_friend_revives_by_standing_near(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E0000000");
    const Player *helper = put(game, 0, 3.5f);
    Player *fallen = put(game, 1, 5.5f);
    fell(game, fallen);
    game->input.commands[1] = RUN;
    game_hold(game, STAND, SECONDS(3));
    assert_true(fallen->down && fallen->position.x == 5.5f);
    assert_int_equal(player_prompt(world, helper).kind, PROMPT_REVIVE);
    put(game, 0, 4.5f);
    assert_int_equal(game_until(game, STAND, EVENT_PLAYER_RISES, SECONDS(5)), REVIVE_TICKS);
    assert_int_equal(fallen->health, REVIVED_HEALTH);
    assert_false(player_can_be_hurt(world, fallen));
}

static void the_fallen_get_up_unaided_beside_a_friend(void **state) {
    GameFixture *game = *state;
    corridor(game, NULL, "E000000000");
    Player *friend = put(game, 0, 2.5f), *fallen = put(game, 1, 9.5f);
    fell(game, fallen);
    assert_int_equal(game_until(game, STAND, EVENT_PLAYER_RISES, SECONDS(20)), RISE_TICKS);
    assert_int_equal(fallen->health, RISEN_HEALTH);
    assert_true(apart(friend, fallen) < 1.1f);
}

static void the_fallen_keep_a_place_that_no_friend_can_reach(void **state) {
    GameFixture *game = *state;
    corridor(game, NULL, "E000#00000");
    put(game, 0, 2.5f);
    Player *fallen = put(game, 1, 9.5f);
    fell(game, fallen);
    game_until(game, STAND, EVENT_PLAYER_RISES, RISE_TICKS);
    assert_true(fallen->position.x == 9.5f);
}

static void a_catch_fells_one_and_the_game_is_lost_with_the_last(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E0000000C");
    const Player *far = put(game, 0, 1.5f), *near = put(game, 1, 6.5f);
    game_until(game, STAND, EVENT_PLAYER_DOWN, SECONDS(5));
    assert_true(near->down && !far->down);
    assert_int_equal(world->outcome, OUTCOME_PLAYING);
    game_until(game, STAND, EVENT_LOST, SECONDS(5));
    assert_int_equal(far->last_hit.kind, ATTACK_CATCH);
}

static void one_who_is_down_gets_up_when_the_last_friend_leaves(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E0000000");
    put(game, 0, 1.5f);
    fell(game, put(game, 1, 7.5f));
    game->input.present = 2;
    game_hold(game, STAND, 1);
    assert_true(player_is_standing(&world->players[1]));
}

static void an_enemy_goes_for_the_nearest_and_turns_from_one_who_leaves(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E000000H");
    const Player *far = put(game, 0, 1.5f), *near = put(game, 6, 4.5f);
    game_until(game, STAND, EVENT_PLAYER_HURT, SECONDS(4));
    assert_true(near->health < PLAYER_HEALTH && far->health == PLAYER_HEALTH);
    game->input.present = 1;
    game_until(game, STAND, EVENT_PLAYER_HURT, SECONDS(4));
    assert_int_equal(world->enemies[0].target, 0);
}

static void an_enemy_hears_a_shot_of_any_slot(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E00D000h");
    put(game, 0, 1.5f);
    weapon_give(world->map, put(game, 7, 2.5f), WEAPON_LANTERN);
    game->input.commands[7] = FIRE;
    game_until(game, STAND, EVENT_ENEMY_ALERT, SECONDS(1));
    assert_int_equal(world->enemies[0].target, 7);
}

static void no_door_or_secret_wall_closes_on_a_friend(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "ED000?000");
    const Player *first = put(game, 0, 1.5f);
    game_tap(game, BUTTON_USE);
    game_hold(game, STAND, SECONDS(1));
    put(game, 1, 2.5f);
    assert_int_equal(player_prompt(world, first).kind, PROMPT_NONE);
    put(game, 0, 5.5f);
    game_hold(game, (Command){.right = 1}, SECONDS(8));
    assert_true(world->doors[0].opening);
    put(game, 1, 7.5f);
    game_tap(game, BUTTON_USE);
    assert_int_equal(world->secrets_found, 0);
    put(game, 1, 9.5f);
    game_tap(game, BUTTON_USE);
    assert_int_equal(world->secrets_found, 1);
}

static void one_who_comes_back_has_their_things_and_a_newcomer_does_not(void **state) {
    GameFixture *game = *state;
    corridor(game, NULL, "E0000000000");
    Player *friend = put(game, 0, 9.5f), *player = put(game, 1, 1.5f);
    player->health = 55;
    game->input.present = 1;
    game_hold(game, STAND, 5);
    game->input.present = 3;
    game_hold(game, STAND, 1);
    assert_int_equal(player->health, 55);
    assert_true(apart(friend, player) < 1.1f);
    game->input.newcomer = 2;
    game_hold(game, STAND, 1);
    assert_int_equal(player->health, PLAYER_HEALTH);
}

static void an_empty_map_waits_where_the_last_one_left(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, NULL, "E000000000#>00");
    put(game, 0, 8.5f);
    float enemy_x = world->enemies[0].position.x;
    game->input.present = 0;
    game_hold(game, STAND, SECONDS(1));
    assert_true(world->enemies[0].position.x == enemy_x);
    game->input.present = 4;
    game_hold(game, STAND, 1);
    assert_true(world->players[2].position.x == 8.5f);
}

static void a_door_that_shuts_for_good_brings_in_those_outside_or_in_it(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF g door open tag=lock\nDEF t trigger fires=lock", "E00g00t000000");
    const Player *outside = put(game, 1, 1.5f), *in_door = put(game, 2, 4.5f), *inside = put(game, 3, 12.5f);
    put(game, 0, 7.5f);
    game_hold(game, STAND, 3);
    assert_false(world->doors[0].opening);
    assert_true(outside->position.x > 6 && in_door->position.x > 6 && inside->position.x == 12.5f);
}

static void a_teleport_takes_all_only_if_it_works_once(void **state) {
    GameFixture *game = *state;
    corridor(game, "DEF t trigger fires=far\nDEF u trigger repeat fires=far\nDEF a arrival tag=far",
             "E0t0u1000a00");
    const Player *friend = put(game, 0, 1.5f), *player = put(game, 4, 5.5f);
    game_hold(game, STAND, 2);
    assert_true(player->position.x == 10.5f && friend->position.x == 1.5f);
    put(game, 4, 3.5f);
    game_hold(game, STAND, 2);
    assert_true(player->position.x == 10.5f && friend->position.x > 9);
}

static void a_bridge_that_falls_for_good_brings_over_those_behind(void **state) {
    GameFixture *game = *state;
    corridor(game, "DEF b floor tag=fall to=-2 speed=4\nDEF t trigger fires=fall", "E00bb00t00");
    const Player *behind = put(game, 1, 1.5f), *on_it = put(game, 2, 5);
    put(game, 0, 8.5f);
    game_hold(game, STAND, SECONDS(1));
    assert_true(behind->position.x > 7 && on_it->position.x > 7 && on_it->level == 0);
}

static void one_who_waits_at_a_shut_door_may_join_a_friend(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF g door tag=never", "E0g00000");
    const Player *player = put(game, 0, 2.5f), *friend = put(game, 1, 7.5f);
    game_tap(game, BUTTON_USE);
    assert_int_equal(player_prompt(world, player).kind, PROMPT_NEEDS_TAG);
    game_hold(game, STAND, IDLE_TICKS);
    assert_int_equal(player_prompt(world, player).kind, PROMPT_JOIN);
    game_tap(game, BUTTON_USE);
    assert_true(apart(player, friend) < 1.1f);
    game_hold(game, STAND, IDLE_TICKS);
    assert_int_equal(player_prompt(world, player).kind, PROMPT_NONE);
}

// Of a player who enters a new world with it.
static Player restored(const Map *map, Save save) {
    World *world = world_new_match(map, DIFFICULTY_NORMAL, (Match){.mode = MODE_TOGETHER});
    assert_null(save_restore(save, world, &world->entrant));
    world_tick_all(world, &(TickInput){.present = 1 << 5});
    Player player = world->players[5];
    world_free(world);
    save_free(&save);
    return player;
}

static void all_go_on_with_the_best_that_any_has(void **state) {
    GameFixture *game = *state;
    World *world = corridor(game, "DEF c trigger checkpoint\nDEF B item bellows\nDEF r key red", "E0B0r00c0");
    Player *first = put(game, 0, 3.5f), *second = put(game, 1, 5.5f);
    game_hold(game, STAND, 1);
    assert_int_equal(party_checkpoint(world).size, 0);
    first->health = 20, second->health = 60;
    first->ammo[WEAPON_BELLOWS] = 21;
    put(game, 1, 8.5f);
    game_until(game, STAND, EVENT_CHECKPOINT, 2);

    Player player = restored(world->map, party_checkpoint(world));
    assert_true(player.position.x == 8.5f && player.keys == 1u << KEY_RED);
    assert_true(player.health == 60 && player.ammo[WEAPON_BELLOWS] == 21);
    player = restored(world->map, party_loadout(world, CARRY_WEAPONS | CARRY_AMMO, (Save){0}));
    assert_true(player.position.x == 1.5f && player.keys == 0);
    assert_true(player.health == PLAYER_HEALTH && player.ammo[WEAPON_BELLOWS] == 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(eight_enter_a_plain_map_side_by_side),
        GAME_TEST(keys_weapons_and_rounds_are_shared_but_health_is_not),
        GAME_TEST(one_takes_the_medal_and_another_wins_for_all),
        GAME_TEST(friends_shoot_through_one_another),
        GAME_TEST(a_friend_revives_by_standing_near),
        GAME_TEST(the_fallen_get_up_unaided_beside_a_friend),
        GAME_TEST(the_fallen_keep_a_place_that_no_friend_can_reach),
        GAME_TEST(a_catch_fells_one_and_the_game_is_lost_with_the_last),
        GAME_TEST(one_who_is_down_gets_up_when_the_last_friend_leaves),
        GAME_TEST(an_enemy_goes_for_the_nearest_and_turns_from_one_who_leaves),
        GAME_TEST(an_enemy_hears_a_shot_of_any_slot),
        GAME_TEST(no_door_or_secret_wall_closes_on_a_friend),
        GAME_TEST(one_who_comes_back_has_their_things_and_a_newcomer_does_not),
        GAME_TEST(an_empty_map_waits_where_the_last_one_left),
        GAME_TEST(a_door_that_shuts_for_good_brings_in_those_outside_or_in_it),
        GAME_TEST(a_teleport_takes_all_only_if_it_works_once),
        GAME_TEST(a_bridge_that_falls_for_good_brings_over_those_behind),
        GAME_TEST(one_who_waits_at_a_shut_door_may_join_a_friend),
        GAME_TEST(all_go_on_with_the_best_that_any_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
