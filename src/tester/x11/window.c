#include "tester/x11/window.h"

#include "tester/x11/display_internal.h"

#include <stdlib.h>
#include <time.h>

enum { CLIENT_LIMIT = 8, FRAME_DEPTH_LIMIT = 3 };
// The protocol's numbers.
enum { INPUT_OUTPUT = 1, VIEWABLE = 2, Z_PIXMAP = 2 };
enum { KEY_PRESS = 2, KEY_RELEASE = 3, CLIENT_MESSAGE = 33, KEY_PRESS_MASK = 1, KEY_RELEASE_MASK = 2 };

typedef struct {
    int width, height;
} Size;

typedef struct {
    uint32_t clients[CLIENT_LIMIT], client_bits;
    int client_count;
    WindowId largest;
    int area;
} Search;

typedef struct {
    uint8_t type, keycode;
    uint16_t sequence;
    uint32_t time, root, window, child;
    int16_t pointer[4];
    uint16_t modifiers;
    uint8_t same_screen, unused;
} KeyEvent;

typedef struct {
    uint8_t type, format;
    uint16_t sequence;
    uint32_t window, message_type, data[5];
} ClientMessage;

static const struct {
    uint32_t keysym;
    uint8_t position; // its keycode on a US keyboard
} KEYS[] = {
    [KEY_W] = {'w', 25},        [KEY_A] = {'a', 38},        [KEY_S] = {'s', 39},
    [KEY_D] = {'d', 40},        [KEY_LEFT] = {0xff51, 113}, [KEY_RIGHT] = {0xff53, 114},
    [KEY_ESCAPE] = {0xff1b, 9}, [KEY_ENTER] = {0xff0d, 36}, [KEY_SPACE] = {' ', 65},
};

static Size size_of(Display *display, uint32_t drawable) {
    XcbReply *reply = display_reply(display, display->xcb->get_geometry(display->connection, drawable));
    Size size = reply ? (Size){reply->geometry.width, reply->geometry.height} : (Size){0};
    free(reply);
    return size;
}

static bool is_shown(Display *display, WindowId window) {
    XcbReply *reply =
        display_reply(display, display->xcb->get_window_attributes(display->connection, window));
    bool shown =
        reply && reply->attributes.window_class == INPUT_OUTPUT && reply->attributes.map_state == VIEWABLE;
    free(reply);
    return shown;
}

static bool is_sought(const Search *search, WindowId window) {
    for (int i = 0; i < search->client_count; i++)
        if (((window ^ search->clients[i]) & search->client_bits) == 0) return true;
    return false;
}

// A window manager puts each window inside frames of its own.
// NOLINTNEXTLINE(misc-no-recursion)
static void search_below(Display *display, Search *search, WindowId parent, int depth) {
    XcbReply *reply = display_reply(display, display->xcb->query_tree(display->connection, parent));
    for (int i = 0; reply && i < reply->tree.child_count; i++) {
        WindowId window = reply->list[i];
        if (is_sought(search, window)) {
            Size size = is_shown(display, window) ? size_of(display, window) : (Size){0};
            if (size.width * size.height <= search->area) continue;
            search->largest = window;
            search->area = size.width * size.height;
        } else if (depth > 0 && is_shown(display, window)) {
            search_below(display, search, window, depth - 1);
        }
    }
    free(reply);
}

WindowId window_find(Display *display, pid_t group) {
    Search search = {.client_bits = ~display->xcb->get_setup(display->connection)->resource_mask};
    search.client_count = display_clients_of(display, group, search.clients, CLIENT_LIMIT);
    if (search.client_count > 0)
        search_below(display, &search, display->root, display_is_private(display) ? 0 : FRAME_DEPTH_LIMIT);
    return search.largest;
}

void window_keep_pixels(Display *display, WindowId window) {
    if (!display_is_private(display))
        display_composite(display, COMPOSITE_REDIRECT_WINDOW, window, REDIRECT_AUTOMATIC);
}

static bool read_pixels(Display *display, uint32_t drawable, Image *image) {
    Size size = size_of(display, drawable);
    size_t count = (size_t)size.width * (size_t)size.height;
    if (count == 0 || size.width > IMAGE_SIDE_LIMIT || size.height > IMAGE_SIDE_LIMIT) return false;
    XcbReply *reply =
        display_reply(display, display->xcb->get_image(display->connection, Z_PIXMAP, drawable, 0, 0,
                                                       (uint16_t)size.width, (uint16_t)size.height, ~0u));
    bool is_true_color = reply && (reply->detail == 24 || reply->detail == 32) && reply->length == count;
    Color *pixels = is_true_color ? realloc(image->pixels, count * sizeof(Color)) : NULL;
    if (pixels) {
        for (size_t i = 0; i < count; i++)
            pixels[i] = RGB(reply->list[i] >> 16 & 255, reply->list[i] >> 8 & 255, reply->list[i] & 255);
        *image = (Image){.width = size.width, .height = size.height, .pixels = pixels};
    }
    free(reply);
    return pixels != NULL;
}

bool window_capture(Display *display, WindowId window, Image *image) {
    uint32_t pixmap = display->xcb->generate_id(display->connection);
    if (!display_composite(display, COMPOSITE_NAME_WINDOW_PIXMAP, window, pixmap))
        return read_pixels(display, window, image);
    bool captured = read_pixels(display, pixmap, image);
    display_succeeded(display, display->xcb->free_pixmap_checked(display->connection, pixmap));
    return captured;
}

// GLFW names its process on the window, and MiniLibX does not.
static bool is_glfw(Display *display, WindowId window) {
    uint32_t property = display_atom(display, "_NET_WM_PID");
    XcbReply *reply = display_reply(
        display, display->xcb->get_property(display->connection, false, window, property, 0, 0, 0));
    bool has_property = reply && reply->value != 0;
    free(reply);
    return has_property;
}

// MiniLibX knows a key by its symbol and GLFW by its position. The two differ on a French keyboard.
static uint8_t keycode_of(Display *display, WindowId window, Key key) {
    uint8_t keycode = KEYS[key].position;
    if (key <= KEY_D && is_glfw(display, window)) return keycode;
    const XcbSetup *setup = display->xcb->get_setup(display->connection);
    int first = setup->first_keycode, count = setup->last_keycode - first + 1;
    XcbReply *reply = display_reply(
        display, display->xcb->get_keyboard_mapping(display->connection, (uint8_t)first, (uint8_t)count));
    for (int i = count - 1; reply && i >= 0; i--)
        if (reply->list[i * reply->detail] == KEYS[key].keysym) keycode = (uint8_t)(first + i);
    free(reply);
    return keycode;
}

// GLFW drops a key press that is no later than the one before it.
static uint32_t event_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

static void send_event(Display *display, WindowId window, uint32_t mask, const void *event) {
    display_succeeded(display,
                      display->xcb->send_event_checked(display->connection, false, window, mask, event));
}

// With its mask, the event arrives only if the program asked for such events, as a real key's does.
void window_send_key(Display *display, WindowId window, Key key, bool down) {
    KeyEvent event = {.type = down ? KEY_PRESS : KEY_RELEASE,
                      .keycode = keycode_of(display, window, key),
                      .time = event_time(),
                      .root = display->root,
                      .window = window,
                      .same_screen = true};
    send_event(display, window, down ? KEY_PRESS_MASK : KEY_RELEASE_MASK, &event);
}

void window_request_close(Display *display, WindowId window) {
    ClientMessage message = {.type = CLIENT_MESSAGE,
                             .format = 32,
                             .window = window,
                             .message_type = display_atom(display, "WM_PROTOCOLS"),
                             .data = {display_atom(display, "WM_DELETE_WINDOW")}};
    send_event(display, window, 0, &message);
}

void window_center_pointer(Display *display, WindowId window) {
    if (!display_is_private(display)) return;
    Size size = size_of(display, window);
    display_succeeded(display, display->xcb->warp_pointer_checked(display->connection, 0, window, 0, 0, 0, 0,
                                                                  (int16_t)(size.width / 2),
                                                                  (int16_t)(size.height / 2)));
}
