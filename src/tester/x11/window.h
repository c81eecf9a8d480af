// The window of one program. Events are sent to that window alone, so they need no focus, and reach nothing
// else on the display. Every call is harmless on a window that has gone.
#pragma once

#include "image/image.h"
#include "tester/x11/display.h"

#include <sys/types.h>

typedef uint32_t WindowId;

typedef enum { KEY_W, KEY_A, KEY_S, KEY_D, KEY_LEFT, KEY_RIGHT, KEY_ESCAPE, KEY_ENTER, KEY_SPACE } Key;

// The largest window that this process group shows, or 0. Until it has connected, that takes one round trip.
WindowId window_find(Display *display, pid_t group);

// Has the server keep all of its pixels, also those that are covered or off the screen.
void window_keep_pixels(Display *display, WindowId window);
// `image` is zeroed or holds an earlier capture. Its pixels are the caller's to free.
bool window_capture(Display *display, WindowId window, Image *image);

void window_send_key(Display *display, WindowId window, Key key, bool down);
// As the close button does.
void window_request_close(Display *display, WindowId window);
// Does nothing on the user's display.
void window_center_pointer(Display *display, WindowId window);
