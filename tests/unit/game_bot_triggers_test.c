// The bot on small maps, each of which can be won only by working what it is named after.
#include "bot/bot.h"
#include "bot/perception.h"
#include "unit/support/game_fixture.h"

#include <stdio.h>
#include <string.h>

static const Map *load(GameFixture *game, const char *text) {
    char whole[1024];
    snprintf(whole, sizeof whole, "WEAPON lantern\nDEF X exit\n%s", text);
    return game_load(game, whole)->map;
}

// Leaves the fixture's world as the run ended.
static BotResult play(GameFixture *game, const char *text, BotOptions options) {
    Recording recording = {0};
    BotResult result = bot_play(load(game, text), "", options, &recording);
    assert_true(replay_run(&recording, game->world));
    recording_free(&recording);
    return result;
}

static const struct {
    const char *name, *text;
} PUZZLES[] = {
    {"three switches for one door",
     "DEF s switch fires=gate\nDEF g door tag=gate needs=all\nMAP\n1s111s1111\ns00E000gX1\n1111111111\n"},
    {"a door that shuts again",
     "DEF s switch repeat fires=gate\nDEF g door tag=gate returns=3\nDEF G item medal\nMAP\n"
     "1s1111111s11\n1E0000g00G01\n1X1111111111\n111111111111\n"},
    {"two doors that take turns",
     "DEF s switch repeat fires=swap\nDEF a door tag=swap toggle\n"
     "DEF b door open tag=swap toggle\nMAP\n1s111s1111\n1E0a000bX1\n1111111111\n"},
    {"a target behind a grate", "DEF t target fires=gate\nDEF g door tag=gate\nDEF # grate\nMAP\n"
                                "1111111111\n1XgE0#00t1\n1111111111\n"},
    {"a keg in the way", "DEF k explosive\nMAP\n1111111111\n10000EkX01\n1111111111\n"},
    {"a hall that locks",
     "DEF t trigger fires=lock\nDEF g door open tag=lock reset=clear\nDEF d door tag=clear\n"
     "DEF h enemy hunter hidden tag=lock fires=clear\nDEF n enemy thrower fires=clear\nMAP\n"
     "1111111111111\n111100000h111\n1E0g00t000dX1\n1111011110111\n111100n100111\n1111111111111\n"},
    {"a lift that rises when stood on",
     "DEF L trigger repeat delay=0.5 fires=lift tag=lift level=0 to=2 roof=3 returns=3\nDEF u floor level=2\n"
     "DEF G item medal level=2\nMAP\n11111111\n1X0ELuG1\n11111111\n"},
    {"a lift that is called down",
     "DEF s switch repeat fires=call\nDEF u floor level=2\nDEF Y exit level=2\n"
     "DEF L floor tag=call level=2 to=0 roof=3 returns=2\nMAP\n1s111111\n1E00LuY1\n11111111\n"},
    {"steps up from a floor that could move",
     "DEF m floor tag=never to=-1 roof=3\nDEF a floor level=0.25 roof=3\nDEF b floor level=0.5 roof=3\nDEF Y "
     "exit level=0.5 roof=3\nMAP\n111111111\n1YbbammE1\n111111111\n"},
    {"a slow bridge", "DEF s switch fires=span delay=6\nDEF b floor tag=span from=-2 speed=0.3\nMAP\n"
                      "1s111111\n1E0bbbX1\n11111111\n"},
    {"two teleports",
     "DEF t trigger repeat fires=far\nDEF a arrival tag=far\nDEF u trigger repeat fires=home\n"
     "DEF b arrival tag=home\nDEF r key red\nDEF R door lock=red\nMAP\n"
     "1111111111111\n1XRbE0t1r0au1\n1111111111111\n"},
    {"a way round a floor that hurts",
     "DEF ~ floor hurts=30\nMAP\n1111111\n1E~~~X1\n1011101\n1000001\n1111111\n"},
    {"a switch that drains it", "DEF ~ floor hurts=30 tag=dry returns=4\nDEF s switch repeat fires=dry\nMAP\n"
                                "1s1111111\n100E~~~X1\n111111111\n"},
    {"a key behind a secret wall, above a drop",
     "DEF ? secret\nDEF r key red\nDEF v floor level=-1 roof=1\nDEF R door lock=red level=-1\nDEF Y exit "
     "level=-1\n"
     "DEF w weapon bellows level=-1\nMAP\n11111111111\n100?0EvwRY1\n111r1111111\n11111111111\n"},
};

static void it_solves_each_puzzle_unhurt_by_any_floor(void **state) {
    GameFixture *game = *state;
    for (int i = 0; i < COUNT_OF(PUZZLES); i++) {
        BotResult result = play(game, PUZZLES[i].text, (BotOptions){.attempts = 4});
        if (result.end != BOT_WON || result.player.floor_hurts_at > 0)
            fail_msg("%s: it ends at %.1f,%.1f\n%s", PUZZLES[i].name, result.player.position.x,
                     result.player.position.y, result.why);
    }
}

static void it_names_what_keeps_it_from_the_exit(void **state) {
    BotResult result =
        play(*state, "DEF s switch fires=gate\nDEF g door tag=gate\nMAP\n1111s11\n1E0g0X1\n1111111\n",
             (BotOptions){.attempts = 1});
    assert_int_equal(result.end, BOT_NO_WAY);
    assert_non_null(strstr(result.why, "the door `g` at 3,1 is shut; it answers `gate`"));
    assert_non_null(strstr(result.why, "the switch `s` at 4,0 has not fired `gate`"));
}

static void it_visits_secrets_only_when_asked(void **state) {
    GameFixture *game = *state;
    const char *text = "DEF ? secret\nDEF $ item treasure\nMAP\n111111111\n100?00EX1\n111$11111\n111111111\n";
    play(game, text, (BotOptions){.attempts = 1});
    assert_true(game->world->outcome == OUTCOME_WON && game->world->secrets_found == 0);
    play(game, text, (BotOptions){.attempts = 1, .all_secrets = true});
    assert_true(game->world->outcome == OUTCOME_WON && game->world->treasure_taken == 1);
}

static void for_all_secrets_it_wades_before_a_door_shuts_for_good(void **state) {
    GameFixture *game = *state;
    play(game,
         "DEF $ item treasure\nDEF ~ floor hurts=5\nDEF t trigger fires=shut\nDEF g door open "
         "tag=shut\nMAP\n11111111111\n1$0~Eg00tX1\n11111111111\n",
         (BotOptions){.attempts = 2, .all_secrets = true});
    assert_true(game->world->outcome == OUTCOME_WON && game->world->treasure_taken == 1);
}

static void it_perceives_neither_hidden_enemies_nor_props(void **state) {
    GameFixture *game = *state;
    load(game, "DEF h enemy hunter hidden tag=never\nDEF t target\nDEF p enemy "
               "patrol\nMAP\n11111111\n1E0htp01\n11111111\n");
    Memory *memories = ARENA_NEW(&game->world->arena, Memory, 3);
    for (int tick = 0; tick <= REACTION_TICKS; tick++) {
        world_tick(game->world, STAND);
        perception_observe(memories, game->world);
    }
    assert_true(!memories[0].known.alive && !memories[1].known.alive && memories[2].known.alive);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_solves_each_puzzle_unhurt_by_any_floor),
        GAME_TEST(it_names_what_keeps_it_from_the_exit),
        GAME_TEST(it_visits_secrets_only_when_asked),
        GAME_TEST(for_all_secrets_it_wades_before_a_door_shuts_for_good),
        GAME_TEST(it_perceives_neither_hidden_enemies_nor_props),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
