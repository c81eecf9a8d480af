// What display.c and window.c share.
#pragma once

#include "tester/x11/display.h"
#include "tester/x11/xvfb.h"

struct Display {
    const Xcb *xcb;
    XcbConnection *connection;
    uint32_t root;
    bool has_composite, had_auto_repeat;
    Xvfb server;
    char name_setting[32], authority_setting[PATH_MAX + 16];
    const char *environment[5];
};

typedef enum {
    COMPOSITE_REDIRECT_WINDOW = 1,
    COMPOSITE_REDIRECT_SUBWINDOWS = 2,
    COMPOSITE_NAME_WINDOW_PIXMAP = 6
} CompositeOpcode;
enum { REDIRECT_AUTOMATIC, REDIRECT_MANUAL };

// Each of these waits for the server.
XcbReply *display_reply(Display *display, XcbCookie cookie);
bool display_succeeded(Display *display, XcbCookie checked);
uint32_t display_atom(Display *display, const char *name);
bool display_composite(Display *display, CompositeOpcode opcode, uint32_t window, uint32_t argument);
// The part of a resource's id that names its client, for up to `limit` clients in a process group.
int display_clients_of(Display *display, pid_t group, uint32_t *clients, int limit);
