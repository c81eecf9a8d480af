// Which key does what. Keys are physical, so that W A S D stay together on AZERTY and Dvorak, and go by the
// names that the web gives them (KeyboardEvent.code): "KeyW", "ArrowUp", "Space".
#pragma once

#include "base/span.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_SNEAK,
    ACTION_USE,
    ACTION_FIRE,
    ACTION_SWITCH,
    ACTION_SWITCH_BACK,
    ACTION_MAP,
    ACTION_PAUSE,
    ACTION_COUNT,
} Action;

enum { KEYS_AN_ACTION = 2, KEY_NAME_SIZE = 24 };

typedef struct {
    char keys[ACTION_COUNT][KEYS_AN_ACTION][KEY_NAME_SIZE]; // "" for none
} Bindings;

typedef struct {
    Action action; // ACTION_COUNT for a key that does nothing
    int slot;
} Binding;

extern const Bindings DEFAULT_BINDINGS;
extern const char *const ACTION_NAMES[ACTION_COUNT];

Binding bindings_find(const Bindings *bindings, Span key);
// False for the keys of the browser and the system. Ctrl is one: with W to walk, it would close the tab.
bool bindings_allow(Span key);
// Gives an action these keys, with spaces between them, and takes them from any other action.
// Returns what is wrong with them, having changed nothing, or NULL.
const char *bindings_set(Bindings *bindings, Action action, Span keys);
