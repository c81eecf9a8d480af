// The X display on which the program's windows open: an Xvfb of our own where that is installed, and
// otherwise the user's. Any thread may use it. window.h has what is done to a window.
#pragma once

#include <stdbool.h>

typedef struct Display Display;

// An Xvfb keeps a file in `folder`. NULL if there is no display, with the reason as a phrase.
Display *display_connect(const char *folder, const char **why_not);
// Also turns the keyboard's auto-repeat back on, if a program that was killed left it off. Takes NULL.
void display_disconnect(Display *display);

// What sends a child there, as ChildCommand takes it.
const char *const *display_environment(const Display *display);
// Whether it is our own Xvfb, which nobody sees.
bool display_is_private(const Display *display);
// "Xvfb" or "your display".
const char *display_description(const Display *display);
