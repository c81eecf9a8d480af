#include "app/bindings.h"

#include "base/numbers.h"

#include <stdio.h>
#include <string.h>

const Bindings DEFAULT_BINDINGS = {{
    [ACTION_FORWARD] = {"KeyW", "ArrowUp"},
    [ACTION_BACK] = {"KeyS", "ArrowDown"},
    [ACTION_LEFT] = {"KeyA"},
    [ACTION_RIGHT] = {"KeyD"},
    [ACTION_TURN_LEFT] = {"ArrowLeft"},
    [ACTION_TURN_RIGHT] = {"ArrowRight"},
    [ACTION_LOOK_UP] = {"PageUp"},
    [ACTION_LOOK_DOWN] = {"PageDown"},
    [ACTION_SNEAK] = {"ShiftLeft", "ShiftRight"},
    [ACTION_USE] = {"Space", "KeyE"},
    [ACTION_FIRE] = {"KeyF"},
    [ACTION_SWITCH] = {"KeyQ"},
    [ACTION_MAP] = {"KeyM"},
    [ACTION_PAUSE] = {"KeyP"},
}};

const char *const ACTION_NAMES[ACTION_COUNT] = {
    "forward", "back", "left", "right",  "turnLeft",   "turnRight", "lookUp", "lookDown",
    "sneak",   "use",  "fire", "switch", "switchBack", "map",       "pause",
};

Binding bindings_find(const Bindings *bindings, Span key) {
    for (Action action = 0; action < ACTION_COUNT && key.length; action++)
        for (int slot = 0; slot < KEYS_AN_ACTION; slot++)
            if (span_is(key, bindings->keys[action][slot])) return (Binding){action, slot};
    return (Binding){ACTION_COUNT, 0};
}

bool bindings_allow(Span key) {
    static const char *const reserved[] = {"Escape",  "Tab",      "ControlLeft", "ControlRight",
                                           "AltLeft", "AltRight", "MetaLeft",    "MetaRight"};
    for (int i = 0; i < COUNT_OF(reserved); i++)
        if (span_is(key, reserved[i])) return false;
    bool function_key = key.length > 1 && (key.at[0] == 'F' || key.at[0] == 'f') && is_digit(key.at[1]);
    return key.length > 0 && key.length < KEY_NAME_SIZE && !function_key;
}

const char *bindings_set(Bindings *bindings, Action action, Span keys) {
    Bindings changed = *bindings;
    memset(changed.keys[action], 0, sizeof changed.keys[action]);
    int count = 0;
    for (Span key; (key = span_take_word(&keys)).length;) {
        if (!bindings_allow(key)) return "Escape, Tab, Ctrl, Alt, Meta and the function keys cannot be bound";
        Binding old = bindings_find(&changed, key);
        if (old.action == action) continue;
        if (count == KEYS_AN_ACTION) return "an action takes at most two keys";
        if (old.action != ACTION_COUNT) {
            char(*slots)[KEY_NAME_SIZE] = changed.keys[old.action];
            if (old.slot == 0) memcpy(slots[0], slots[1], KEY_NAME_SIZE);
            slots[1][0] = 0;
        }
        snprintf(changed.keys[action][count++], KEY_NAME_SIZE, "%.*s", SPAN_ARGS(key));
    }
    *bindings = changed;
    return NULL;
}
