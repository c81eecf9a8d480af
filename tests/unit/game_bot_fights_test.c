// The bot in an arena, moving and standing.
#include "bot/bot.h"
#include "unit/support/game_fixture.h"

#include <stdio.h>

// Three of a kind, which taking this item brings in. Leaves the fixture's world as the one attempt ended.
static const Player *fight(GameFixture *game, const char *kind, const char *item, bool stands) {
    char text[512];
    snprintf(text, sizeof text,
             "WEAPON lantern\nDEF e enemy %s hidden tag=go fires=done\nDEF i item %s fires=go\n"
             "DEF x relay tag=done ends\nMAP\n1111111111111\n100e00e00e001\n1000000000001\n"
             "1000000000001\n1000000000001\n1000000000001\n1000000000001\n100000i000001\n"
             "100000N000001\n1000000000001\n1000000000001\n1111111111111\n",
             kind, item);
    Recording recording = {0};
    bot_play(game_load(game, text)->map, "", (BotOptions){.attempts = 1, .stands = stands}, &recording);
    assert_true(replay_run(&recording, game->world));
    recording_free(&recording);
    return &game->world->players[0];
}

static void moving_beats_standing_against_each_kind(void **state) {
    static const char *const KINDS[] = {"thrower", "sniper", "flyer", "shield", "splitter", "charger"};
    GameFixture *game = *state;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        int standing = fight(game, KINDS[i], "treasure", true)->health;
        int moving = fight(game, KINDS[i], "treasure", false)->health;
        if (game->world->outcome != OUTCOME_WON || moving <= standing)
            fail_msg("%s: health %d moving, and %d standing", KINDS[i], moving, standing);
    }
}

static void standing_it_takes_no_step_and_still_picks_the_weapon_that_pierces(void **state) {
    GameFixture *game = *state;
    const Player *player = fight(game, "shield", "harpoon", true);
    assert_int_equal(game->world->outcome, OUTCOME_WON);
    assert_true(player->walked < 2 &&
                player->ammo[WEAPON_HARPOON] < BUILT_IN_WEAPONS[WEAPON_HARPOON].def.ammo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(moving_beats_standing_against_each_kind),
        GAME_TEST(standing_it_takes_no_step_and_still_picks_the_weapon_that_pierces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
