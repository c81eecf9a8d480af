// A world built from a few rows of text, to play in a test. Rows may use these symbols without a legend:
//
//     D door        R red door     r red key      b blue key     ? secret wall   # grate    | window
//     o pillar      , loose decor  X exit         G medal        + health        = ammo     L lantern
//     B bellows     P wanderer     > < patrols    C catching patrol, facing west
//     H hunter and T thrower, facing west         h hunter facing east           Z boss
#pragma once

#include "game/world.h"
#include "map/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    LoadedMap *loaded;
    World *world;
    Difficulty difficulty; // of the next world
    Match match;           // the same
    TickInput input;       // of a game of several: who is present, and what they do until it is changed
    int event_counts[EVENT_KINDS]; // how often each event has come up in this one
} GameFixture;

int game_open(void **state);
int game_close(void **state);
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, game_open, game_close)

// These fail unless the map is playable. The world lasts until the next call.
World *game_load(GameFixture *game, const char *text);
World *game_build(GameFixture *game, const char *rows);

// In a game of several, this is the command of the first slot.
void game_hold(GameFixture *game, Command command, Ticks ticks);
// A tick with the button down and one with it up.
void game_tap(GameFixture *game, unsigned button);
// Fails if the event has not come up after this many ticks. Returns how many it took.
Ticks game_until(GameFixture *game, Command command, EventKind kind, Ticks limit);
// Fails unless the player fits exactly there.
void game_place(GameFixture *game, float x, float y, Compass facing);

// The same for any slot. One who is not present enters first, which takes a tick, and loses their protection.
Player *game_put(GameFixture *game, int slot, float x, float y, Compass facing);

// What a thrower throws, from anywhere.
void game_throw(GameFixture *game, float x, float y, Compass way);
void game_arm(GameFixture *game, WeaponId weapon);

#define LANTERN BUILT_IN_WEAPONS[WEAPON_LANTERN].def
#define BELLOWS BUILT_IN_WEAPONS[WEAPON_BELLOWS].def
#define THROWER BUILT_IN_ENEMIES[ENEMY_THROWER].def

#define STAND ((Command){0})
#define RUN ((Command){.forward = COMMAND_FULL_SPEED})
#define FIRE ((Command){.buttons = BUTTON_FIRE})
#define SECONDS(count) ((Ticks)((count)*TICKS_A_SECOND))
