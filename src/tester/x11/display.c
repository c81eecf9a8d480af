#include "tester/x11/display_internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REQUEST_CHECKED = 1, RESOURCE_QUERY_CLIENT_IDS = 4, CLIENT_PID_MASK = 2, AUTO_REPEAT_MODE = 1 << 7 };

// libxcb numbers an extension on its first use, under a lock.
static XcbExtension resource_extension = {.name = "X-Resource"}, composite_extension = {.name = "Composite"};

XcbReply *display_reply(Display *display, XcbCookie cookie) {
    return display->xcb->wait_for_reply(display->connection, cookie.sequence, NULL);
}

bool display_succeeded(Display *display, XcbCookie checked) {
    void *error = display->xcb->request_check(display->connection, checked);
    bool succeeded = !error;
    free(error);
    return succeeded;
}

uint32_t display_atom(Display *display, const char *name) {
    XcbCookie cookie = display->xcb->intern_atom(display->connection, false, (uint16_t)strlen(name), name);
    XcbReply *reply = display_reply(display, cookie);
    uint32_t atom = reply ? reply->value : 0;
    free(reply);
    return atom;
}

static bool has_extension(Display *display, XcbExtension *extension) {
    const XcbReply *reply = display->xcb->get_extension_data(display->connection, extension);
    return reply && reply->bytes[0];
}

// The extensions' own libraries are often not installed. libxcb fills in the first word, and needs two spare
// parts before ours.
static XcbCookie send_request(Display *display, XcbRequest request, void *words, size_t size) {
    struct iovec parts[3] = {[2] = {words, size}};
    request.part_count = 1;
    return (XcbCookie){display->xcb->send_request(display->connection, REQUEST_CHECKED, parts + 2, &request)};
}

bool display_composite(Display *display, CompositeOpcode opcode, uint32_t window, uint32_t argument) {
    XcbRequest request = {.extension = &composite_extension, .opcode = (uint8_t)opcode, .is_void = true};
    uint32_t words[] = {0, window, argument};
    return display->has_composite &&
           display_succeeded(display, send_request(display, request, words, sizeof words));
}

// MiniLibX sets no _NET_WM_PID, but the server knows the process behind each local client.
int display_clients_of(Display *display, pid_t group, uint32_t *clients, int limit) {
    XcbRequest request = {.extension = &resource_extension, .opcode = RESOURCE_QUERY_CLIENT_IDS};
    uint32_t every_client[] = {0, 1, 0, CLIENT_PID_MASK};
    XcbReply *reply =
        display_reply(display, send_request(display, request, every_client, sizeof every_client));
    int count = 0;
    // Each entry is a client, the mask, a length and the pid.
    for (uint32_t at = 0; reply && at + 4 <= reply->length && count < limit; at += 4) {
        pid_t pid = (pid_t)reply->list[at + 3];
        if (pid > 0 && getpgid(pid) == group) clients[count++] = reply->list[at];
    }
    free(reply);
    return count;
}

static bool has_auto_repeat(Display *display) {
    XcbReply *reply = display_reply(display, display->xcb->get_keyboard_control(display->connection));
    bool repeats = reply && reply->detail;
    free(reply);
    return repeats;
}

static void fill_environment(Display *display) {
    const char **setting = display->environment;
    *setting++ = "WAYLAND_DISPLAY"; // GLFW would prefer Wayland
    *setting++ = "XDG_SESSION_TYPE=x11";
    if (!display_is_private(display)) return;
    snprintf(display->name_setting, sizeof display->name_setting, "DISPLAY=%s", display->server.name);
    snprintf(display->authority_setting, sizeof display->authority_setting, "XAUTHORITY=%s",
             display->server.authority_file);
    *setting++ = display->name_setting;
    *setting = display->authority_setting;
}

// Returns why not, or NULL.
static const char *connect_to_server(Display *display, const char *folder) {
    const Xcb *xcb = display->xcb = xcb_library();
    if (!xcb) return "this system has no X11 library";
    bool own = xvfb_start(&display->server, folder);
    const char *name = own ? display->server.name : getenv("DISPLAY");
    if (!name || !*name) return "DISPLAY is not set, and there is no Xvfb";

    XcbAuthority authority = xvfb_authority(&display->server);
    int screen = 0;
    display->connection = xcb->connect_to_display_with_auth_info(name, own ? &authority : NULL, &screen);
    if (xcb->connection_has_error(display->connection))
        return own ? "Xvfb does not answer" : "the display in DISPLAY does not answer, and there is no Xvfb";
    XcbScreens screens = xcb->setup_roots_iterator(xcb->get_setup(display->connection));
    while (screen-- > 0) xcb->screen_next(&screens);
    display->root = *screens.screen;

    // Through ssh, or from a container, the server sees other process ids than we do.
    uint32_t ourselves;
    if (!has_extension(display, &resource_extension) ||
        !display_clients_of(display, getpgrp(), &ourselves, 1))
        return "this display does not say which process owns a window, and there is no Xvfb";
    display->has_composite = has_extension(display, &composite_extension);
    // Windows overlap there. This gives each its own pixels from the start, and spares drawing the screen.
    if (own) display_composite(display, COMPOSITE_REDIRECT_SUBWINDOWS, display->root, REDIRECT_MANUAL);
    display->had_auto_repeat = has_auto_repeat(display);
    fill_environment(display);
    return NULL;
}

Display *display_connect(const char *folder, const char **why_not) {
    Display *display = calloc(1, sizeof *display);
    *why_not = display ? connect_to_server(display, folder) : "memory ran out";
    if (!*why_not) return display;
    display_disconnect(display);
    return NULL;
}

void display_disconnect(Display *display) {
    if (!display) return;
    if (display->had_auto_repeat && !has_auto_repeat(display)) {
        uint32_t on = 1;
        display_succeeded(display, display->xcb->change_keyboard_control_checked(display->connection,
                                                                                 AUTO_REPEAT_MODE, &on));
    }
    if (display->connection) display->xcb->disconnect(display->connection);
    xvfb_stop(&display->server);
    free(display);
}

const char *const *display_environment(const Display *display) {
    return display->environment;
}

bool display_is_private(const Display *display) {
    return display->server.pid != 0;
}

const char *display_description(const Display *display) {
    return display_is_private(display) ? "Xvfb" : "your display";
}
