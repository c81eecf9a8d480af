// An App on SDL: its window, sound and gamepads, and one pass of the main loop.
// The desktop and the page each own a loop, and hand it their keys and pointer themselves.
#pragma once

#include "app/app.h"
#include "app/resolution.h"
#include "platform/display.h"
#include "platform/gamepad.h"
#include "platform/speaker.h"

typedef struct {
    App app;
    Display display;
    Speaker speaker;
    Gamepad gamepad;
    Frame frame;
    Frame hud_frame; // larger, and used only while `frame` is too coarse for the HUD
    int frames;      // drawn so far

    // The target keeps these up to date.
    float density;               // window pixels to a CSS pixel or desktop point
    float inset[COMPASS_POINTS]; // the screen's unsafe edges, in CSS pixels
    char use_key[KEY_NAME_SIZE]; // as printed on the keyboard
    bool touch;
    const char *banner;
    bool context_lost; // the window cannot show anything just now

    bool on_gamepad; // it was used after the keyboard
    Resolution resolution;
    double last_step;                  // 0 after a rest
    float frame_seconds, draw_seconds; // smoothed
} Host;

// False, with SDL_GetError() saying why, if there is no window.
bool host_open(Host *host, const char *title, SDL_Point size, Uint32 window_flags, const Settings *settings);
void host_close(Host *host);

// Call for each of SDL's events.
void host_event(Host *host, const SDL_Event *event);
// Call after the events. Returns what a gamepad asks of the menu.
Navigation host_poll(Host *host);
// Runs the ticks that are due.
void host_step(Host *host);
// Draws and shows a frame if the picture has changed, and returns whether it did.
bool host_draw(Host *host);

typedef struct {
    float music, effects;
} Volumes;

Volumes host_volumes(const Host *host);
// Brings the built-in music and the volumes in line with the App. A map's own files are the target's to load.
void host_update_sound(Host *host);

// Says that the player is now on these keys, or on touch.
void host_describe_controls(Host *host, const char *use_key, bool touch);
