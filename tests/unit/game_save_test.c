// Saves: checkpoints, and the loadout that goes from level to level.
#include "game/enemies.h"
#include "game/save.h"
#include "game/weapons.h"
#include "unit/support/busy_level.h"
#include "unit/support/game_fixture.h"
#include "unit/support/invariants.h"
#include "unit/support/random_input.h"

#include <string.h>

#define CARRY_ALL (CARRY_HEALTH | CARRY_WEAPONS | CARRY_AMMO)
#define ROOM "MAP\n11111\n1E0X1\n11111\n"

static World *restored(const World *like, Save save) {
    World *world = world_new(like->map, like->difficulty);
    const char *problem = save_restore(save, world, &world->players[0]);
    if (problem) fail_msg("%s", problem);
    return world;
}

static void expect_same_progress(const World *a, const World *b) {
    const Player *one = &a->players[0], *other = &b->players[0];
    assert_true(one->health == other->health && one->keys == other->keys && one->angle == other->angle);
    assert_true(one->weapons == other->weapons && one->weapon == other->weapon);
    assert_memory_equal(one->ammo, other->ammo, sizeof one->ammo);
    assert_true(vec_length(vec_sub(one->position, other->position)) < 2 * PLAYER_RADIUS);
    assert_int_equal(world_time(a), world_time(b));
    assert_true(a->medals_taken == b->medals_taken && a->treasure_taken == b->treasure_taken);
    assert_true(a->secrets_found == b->secrets_found && a->bosses_left == b->bosses_left);
    assert_memory_equal(a->triggers.tiles, b->triggers.tiles, sizeof a->triggers.tiles);
    assert_memory_equal(a->triggers.moved, b->triggers.moved, sizeof a->triggers.moved);
    assert_memory_equal(a->wired_flags, b->wired_flags, (size_t)a->map->wired_cell_count);
    for (int i = 0; i < a->item_count; i++) assert_int_equal(a->items[i].taken, b->items[i].taken);
    for (int i = 0; i < a->enemy_count; i++) {
        const Enemy *first = &a->enemies[i], *second = &b->enemies[i];
        assert_true(first->health == second->health && first->alert == second->alert);
        assert_true(first->dormant == second->dormant && first->drop_taken == second->drop_taken);
    }
}

static void play_randomly(World *world, RandomInput *input, Ticks ticks) {
    for (; ticks > 0; ticks--) {
        world_tick(world, random_input_next(input));
        const char *fault = invariants_check(world);
        if (fault) fail_msg("at tick %d: %s", world_time(world), fault);
    }
}

// Each stretch of play goes on from the last one's checkpoint, so whatever one of them loses would show.
static void any_moment_can_be_saved_and_played_on_from(void **state) {
    const World *start = game_load(*state, BUSY_LEVEL);
    int defeated = 0, secrets = 0, lifts = 0;
    for (int seed = 1; seed <= 24; seed++) {
        RandomInput input = {.random = {(uint64_t)seed}};
        World *world = restored(start, (Save){0});
        for (int stretch = 0; stretch < 60; stretch++) {
            play_randomly(world, &input, 97);
            if (world->outcome != OUTCOME_PLAYING) break;
            Save save = save_checkpoint(world, &world->players[0]);
            assert_true(save.size < 160);
            World *next = restored(start, save);
            expect_same_progress(world, next);
            lifts += next->triggers.moved[next->map->cells[3 * next->map->width + 1]] > 0;
            world_free(world);
            save_free(&save);
            world = next;
        }
        for (int i = 0; i < world->enemy_count; i++) defeated += !enemy_is_alive(&world->enemies[i]);
        secrets += world->secrets_found;
        world_free(world);
    }
    assert_true(defeated > 0 && secrets > 0 && lifts > 0);
}

// Takes the key, the weapon and the treasure, pulls the switch, and pushes the secret wall.
static World *play_a_while(GameFixture *game) {
    World *world = game_load(game, BUSY_LEVEL);
    game_until(game, RUN, EVENT_CHECKPOINT, SECONDS(3));
    game_place(game, 4.5f, 1.5f, NORTH);
    game_tap(game, BUTTON_USE);
    game_place(game, 8.5f, 1.5f, EAST);
    game_tap(game, BUTTON_USE);
    enemy_hurt(world, &world->players[0], &world->enemies[2], 20, (Vec2){0, 0});
    game_hold(game, STAND, SECONDS(1));
    return world;
}

static void a_checkpoint_of_version_1_keeps_opening(void **state) {
    static uint8_t bytes[] = {
        1,   100, 2,  7,   108, 97,  110, 116, 101, 114, 110, 3,  0,   1,   119, 15, 9, 1, 127, 159, 133,
        190, 111, 45, 232, 68,  123, 3,   0,   0,   27,  31,  3,  0,   0,   0,   0,  3, 0, 0,   0,   0,
        0,   0,   0,  0,   0,   0,   0,   0,   0,   0,   0,   0,  0,   0,   0,   0,  0, 0, 0,   0,   0,
        1,   0,   0,  0,   7,   2,   0,   0,   1,   2,   1,   0,  1,   1,   1,   1,  1, 1, 0,   2,   128,
        17,  128, 3,  128, 128, 1,   2,   2,   131, 13,  177, 3,  201, 110, 40,  5,  3, 2, 1,   4,   128,
        15,  128, 7,  128, 128, 2,   2,   1,   207, 8,   128, 11, 128, 128, 1,   40, 4, 5, 1,   0};
    World *played = play_a_while(*state);
    World *world = restored(played, (Save){bytes, sizeof bytes});
    assert_true(world->players[0].keys == 1u << KEY_RED && world->treasure_taken > 0);
    assert_int_equal(world->players[0].ammo[WEAPON_KINDS], 9);
    assert_float_equal(world->players[0].position.x, 8.5f, 0);
    assert_float_equal(world_door_at(world, (Cell){9, 3})->openness, 1, 0);
    assert_int_equal(terrain_at(&world->terrain, (Cell){9, 1}), 0);
    assert_int_equal(terrain_at(&world->terrain, (Cell){11, 1}), TERRAIN_WALL);
    assert_false(world->enemies[1].dormant);
    assert_non_null(enemy_drop(world, &world->enemies[2]));
    world_free(world);
}

static void a_save_that_does_not_fit_is_refused(void **state) {
    World *world = play_a_while(*state);
    Save save = save_checkpoint(world, &world->players[0]);
    for (size_t size = 1; size < save.size; size++) {
        World *fresh = restored(world, (Save){0});
        assert_non_null(strstr(save_restore((Save){save.bytes, size}, fresh, &fresh->players[0]), "damaged"));
        world_free(fresh);
    }
    world = game_load(*state, "DEF X exit\n" ROOM);
    assert_false(save_is_checkpoint_of(save, world->map));
    assert_non_null(strstr(save_restore(save, world, &world->players[0]), "another map"));
    save.bytes[0] = SAVE_VERSION + 1;
    assert_non_null(strstr(save_restore(save, world, &world->players[0]), "newer version"));
    save_free(&save);
}

static void a_player_on_the_edge_of_a_ledge_stays_up(void **state) {
    World *world = game_load(*state, "DEF v floor level=-3 roof=1\nMAP\n111111\n1E00v1\n111111\n");
    world->players[0].position.x = 4.2f;
    Save save = save_checkpoint(world, &world->players[0]);
    World *again = restored(world, save);
    assert_float_equal(again->players[0].level, 0, 0);
    world_free(again);
    save_free(&save);
}

// Leaves the fixture's level for one with this text, which a game with CARRY would make ready for any weapon.
static Player *go_on(GameFixture *game, unsigned carry, Save *entry, const char *text) {
    Save loadout = save_loadout(game->world, &game->world->players[0], carry, *entry);
    save_free(entry);
    *entry = loadout;
    World *world = game_load(game, text);
    game->loaded->map.weapons_to_carry = ~0u;
    assert_null(save_restore(loadout, world, &world->players[0]));
    return &world->players[0];
}

static void only_what_the_game_names_is_carried(void **state) {
    for (unsigned carry = 0; carry <= CARRY_ALL; carry++) {
        Player *player = &game_load(*state, "WEAPON bellows\n" ROOM)->players[0];
        player->health = 40, player->ammo[WEAPON_BELLOWS] = 3, player->keys = 1u << KEY_RED;
        Save entry = {0};
        player = go_on(*state, carry, &entry, "WEAPON lantern\n" ROOM);
        assert_int_equal(player->health, carry & CARRY_HEALTH ? 40 : PLAYER_HEALTH);
        assert_int_equal(player->weapon, carry & CARRY_WEAPONS ? WEAPON_BELLOWS : WEAPON_LANTERN);
        assert_true(player_has_weapon(player, WEAPON_LANTERN) && player->keys == 0);
        assert_int_equal(player->ammo[WEAPON_BELLOWS], carry & CARRY_AMMO      ? 3
                                                       : carry & CARRY_WEAPONS ? BELLOWS.ammo
                                                                               : 0);
        save_free(&entry);
    }
}

static void own_weapons_go_by_symbol_and_skip_a_level_that_lacks_them(void **state) {
    game_load(*state, "WEAPON é\nDEF é weapon ammo=9\n" ROOM)->players[0].ammo[WEAPON_KINDS] = 7;
    Save entry = {0};
    assert_int_equal(go_on(*state, CARRY_ALL, &entry, "DEF v weapon\n" ROOM)->weapons, 0);
    const Player *player =
        go_on(*state, CARRY_ALL, &entry, "DEF v weapon\nDEF é weapon ammo=2 capacity=5\n" ROOM);
    assert_int_equal(player->weapons, 1u << (WEAPON_KINDS + 1));
    assert_int_equal(player->weapon, WEAPON_KINDS + 1);
    assert_int_equal(player->ammo[player->weapon], 5);
    save_free(&entry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(any_moment_can_be_saved_and_played_on_from),
        GAME_TEST(a_checkpoint_of_version_1_keeps_opening),
        GAME_TEST(a_save_that_does_not_fit_is_refused),
        GAME_TEST(a_player_on_the_edge_of_a_ledge_stays_up),
        GAME_TEST(only_what_the_game_names_is_carried),
        GAME_TEST(own_weapons_go_by_symbol_and_skip_a_level_that_lacks_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
