#include "bot/bot.h"
#include "bot/perception.h"
#include "game/missiles.h"
#include "generator/generator.h"
#include "unit/support/game_fixture.h"

#include <glob.h>
#include <stdlib.h>

// Checks the win in a fresh world, which the bot has never had its hands on.
static void expect_win(const Map *map, const char *name) {
    Recording recording = {0};
    BotResult result = bot_play(map, name, (BotOptions){.attempts = BOT_USUAL_ATTEMPTS}, &recording);
    if (result.end != BOT_WON)
        fail_msg("%s: the bot ends at %.1f,%.1f", name, result.player.position.x, result.player.position.y);
    for (int i = 0; i < recording.ticks; i++) assert_true(abs(recording.commands[i].turn) <= KEYBOARD_TURN);
    World *world = world_new(map, DIFFICULTY_NORMAL);
    assert_true(replay_run(&recording, world) && world->outcome == OUTCOME_WON);
    world_free(world);
    recording_free(&recording);
}

static void it_wins_every_campaign_level(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob("maps/*-[0-9].cub", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (strstr(found.gl_pathv[i], "arena-")) continue; // it has no goal
        LoadedMap *loaded = map_load(found.gl_pathv[i], &(LoadOptions){.names_only = true});
        assert_true(loaded->playable);
        expect_win(&loaded->map, found.gl_pathv[i]);
        map_unload(loaded);
    }
    globfree(&found);
}

static void it_wins_two_hundred_generated_maps(void **state) {
    GameFixture *game = *state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        GeneratorOptions options = {seed, 16 + (int)(seed * 5 % 23), 16 + (int)(seed * 3 % 19),
                                    (Theme)(seed % 2)};
        char *text = generate_map(options), name[96];
        snprintf(name, sizeof name, "--seed %u --size %dx%d --theme %s", seed, options.width, options.height,
                 THEME_NAMES[options.theme]);
        expect_win(game_load(game, text)->map, name);
        free(text);
    }
}

static void it_wins_generated_harbours(void **state) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        char *text = generate_map((GeneratorOptions){seed, seed ? 32 : 48, seed > 1 ? 32 : 48, THEME_TIDE});
        const Map *map = game_load(*state, text)->map;
        expect_win(map, map->name);
        free(text);
    }
}

static void it_pushes_a_secret_wall_when_there_is_no_other_way(void **state) {
    GameFixture *game = *state;
    expect_win(game_build(game, "1111111\n1N0?001\n1111G11\n1111111\n")->map, "secret");
}

static void it_uses_a_maps_own_weapon_to_get_a_dropped_key(void **state) {
    const World *world =
        game_load(*state, "DEF p weapon missile=default ammo=20\nDEF R door lock=red\nDEF X exit\n"
                          "DEF g enemy hunter drop=red\nMAP\n"
                          "1111111111\n1XREp00001\n1110000g01\n1111111111\n");
    expect_win(world->map, "drop");
}

static void it_says_when_a_map_cannot_be_won(void **state) {
    GameFixture *game = *state;
    Recording recording = {0};
    BotOptions options = {.attempts = 3};
    assert_int_equal(bot_play(game_build(game, "111111\n1ERrG1\n111111\n")->map, "", options, &recording).end,
                     BOT_NO_WAY);
    assert_int_equal(bot_play(game_build(game, "111111\n1E0CG1\n111111\n")->map, "", options, &recording).end,
                     BOT_LOST);
    recording_free(&recording);
}

static void it_knows_of_an_enemy_a_quarter_second_after_seeing_it(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111\n1H00E00h1\n111111111\n");
    Memory *memories = ARENA_NEW(&world->arena, Memory, 2);
    for (int tick = 0; tick <= SECONDS(0.25); tick++) {
        assert_false(memories[1].known.alive);
        world_tick(world, STAND);
        perception_observe(memories, world);
    }
    assert_true(memories[1].known.alive && !memories[0].known.alive);
}

static void a_sound_tells_it_only_the_cell(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111\n1<0000E01\n111111111\n");
    Memory memory = {0};
    for (int tick = 0; tick < SECONDS(6) && !memory.known.alive; tick++) {
        world_tick(world, STAND);
        perception_observe(&memory, world);
    }
    assert_true(memory.known.alive && !memory.known.patrolling && vec_length(memory.known.velocity) == 0);
    assert_true(memory.known.position.x == cell_middle(cell_of(memory.known.position)).x);
}

static void it_knows_only_of_missiles_that_it_saw_a_quarter_second_ago(void **state) {
    GameFixture *game = *state;
    World *world = game_build(game, "111111111\n1000E0001\n111111111\n");
    game_throw(game, 1.5f, 1.5f, EAST);
    game_throw(game, 7.5f, 1.5f, WEST);
    Incoming incoming = {0};
    for (int tick = 0; tick <= SECONDS(0.25); tick++) {
        assert_int_equal(incoming.known.count, 0);
        world_tick(world, STAND);
        perception_watch_missiles(&incoming, world);
    }
    assert_int_equal(incoming.known.count, 1);
    assert_float_equal(incoming.known.missiles[0].position.x, world->missiles[1].position.x, 0.01f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_wins_every_campaign_level),
        GAME_TEST(it_wins_two_hundred_generated_maps),
        GAME_TEST(it_wins_generated_harbours),
        GAME_TEST(it_pushes_a_secret_wall_when_there_is_no_other_way),
        GAME_TEST(it_uses_a_maps_own_weapon_to_get_a_dropped_key),
        GAME_TEST(it_says_when_a_map_cannot_be_won),
        GAME_TEST(it_knows_of_an_enemy_a_quarter_second_after_seeing_it),
        GAME_TEST(a_sound_tells_it_only_the_cell),
        GAME_TEST(it_knows_only_of_missiles_that_it_saw_a_quarter_second_ago),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
