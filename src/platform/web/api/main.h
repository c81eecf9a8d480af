// The main loop, and the canvas that it draws on.
#pragma once

#include "app/app.h"
#include "platform/gamepad.h"

typedef enum {
    PAGE_EVENT_SCREEN,
    PAGE_EVENT_NAVIGATE,
    PAGE_EVENT_FRAME,
    PAGE_EVENT_SOUND,
    PAGE_EVENT_CHECKPOINT,
    PAGE_EVENT_TOGETHER
} PageEventKind;

// What the engine tells the page unasked: the screen has changed, a gamepad moves through a menu, a frame
// was drawn, or web_own_sound, web_checkpoint or web_together_packets may have something new to say.
typedef struct {
    PageEventKind kind;
    Screen screen;
    Navigation navigation;
} PageEvent;

// The screen's unsafe edges, in CSS pixels.
typedef struct {
    float top, right, bottom, left;
} Insets;

// Call once the canvas is there.
void web_start(void);
// The size is in device pixels, and `density` is how many of them make a CSS pixel.
void web_resize(int width, int height, float density, Insets insets);
void web_set_hidden(bool hidden);
void web_set_context_lost(bool lost);
void web_start_sound(void);
// Says that sound files of the open map were written after it was opened.
void web_sounds_arrived(void);
void web_gamepad_connected(void);
