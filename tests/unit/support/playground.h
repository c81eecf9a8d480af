// A world built from a few rows of text, to play in a test. Rows may use these symbols without a legend:
//
//     D door        R red door     r red key      b blue key     ? secret wall   # grate    | window
//     o solid post  , loose decor  X exit         G medal        + health        = ammo     L lantern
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
    Difficulty difficulty;  // of the next world
    int heard[EVENT_KINDS]; // how often each event has come up in this one
} Playground;

int playground_open(void **state);
int playground_close(void **state);
#define PLAYGROUND_TEST(test) cmocka_unit_test_setup_teardown(test, playground_open, playground_close)

// These fail unless the map is playable. The world lasts until the next call.
World *playground_load(Playground *playground, const char *text);
World *playground_build(Playground *playground, const char *rows);

void playground_hold(Playground *playground, Command command, Ticks ticks);
// A tick with the button down and one with it up.
void playground_tap(Playground *playground, unsigned button);
// Fails if the event has not come up after this many ticks. Returns how many it took.
Ticks playground_until(Playground *playground, Command command, EventKind kind, Ticks limit);
// Fails unless the player fits exactly there.
void playground_place(Playground *playground, float x, float y, Compass facing);

#define STAND ((Command){0})
#define RUN ((Command){.forward = COMMAND_FULL_SPEED})
#define FIRE ((Command){.buttons = BUTTON_FIRE})
#define SECONDS(count) ((Ticks)((count)*TICKS_A_SECOND))
