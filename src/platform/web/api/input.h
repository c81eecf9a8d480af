// The page's keys, mouse and touch, and the settings that say what they do.
#pragma once

#include "app/settings.h"
#include "platform/web/api/reply.h"

typedef enum { POINTER_MOUSE, POINTER_TOUCH } Pointer;

// `code` is a KeyboardEvent's. Returns whether the key is the game's.
bool web_key(const char *code, bool down, bool repeat);
void web_press(Pointer pointer, Action action, bool down);
void web_wheel(bool is_down);

typedef struct {
    int number;
    const char *name;
    bool in_hand, is_empty;
} OwnedWeapon;
typedef LIST(OwnedWeapon) OwnedWeaponList;

// Those of the player's that have a number.
OwnedWeaponList web_weapons(void);
void web_pick_weapon(int number);
// In degrees, before the player's sensitivity.
void web_look(float right, float down);
// The touch stick, each way from -1 to 1.
void web_walk(float right, float forward);
// Skips the intro, or pauses.
void web_escape(void);
void web_release_all(void);
// Says what prompts should name: the label of the key that uses things, or touch.
void web_describe_controls(const char *use_key, bool touch);
// False for the keys of the browser and the system.
bool web_can_bind(const char *code);

Settings web_settings(void);
// Takes lines of the desktop's settings file. A number is clamped, and a line that is wrong is ignored.
void web_set_settings(StringList lines);
