// The system's X client library, libxcb, loaded at run time: the tester builds without X headers, and starts
// where there is no X. It is libxcb rather than Xlib because it is thread-safe, and survives a lost server.
// The structs are the leading fields of the X11 protocol's replies. A reply is NULL on an error, and is
// freed.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/uio.h>

typedef struct XcbConnection XcbConnection;

typedef struct {
    unsigned sequence;
} XcbCookie;

typedef struct {
    int name_length;
    const char *name;
    int data_length;
    const char *data;
} XcbAuthority;

typedef struct {
    const char *name;
    int id;
} XcbExtension;

typedef struct {
    size_t part_count;
    XcbExtension *extension;
    uint8_t opcode, is_void;
} XcbRequest;

typedef struct {
    uint32_t header[4], resource_mask, unused[3];
    uint8_t bitmap_format[2], first_keycode, last_keycode;
} XcbSetup;

typedef struct {
    const uint32_t *screen; // it begins with its root window
    int remaining, index;
} XcbScreens;

// Every reply has 32 bytes, and then a list of `length` words.
typedef struct {
    uint8_t type, detail;
    uint16_t sequence;
    uint32_t length;
    union {
        uint32_t value; // an atom, a property's type, or a count
        struct {
            uint32_t root, parent;
            uint16_t child_count;
        } tree;
        struct {
            uint32_t visual;
            uint16_t window_class;
            uint8_t unused[12], map_state;
        } attributes;
        struct {
            uint32_t root;
            int16_t x, y;
            uint16_t width, height;
        } geometry;
        uint8_t bytes[24];
    };
    uint32_t list[];
} XcbReply;

typedef struct {
    XcbConnection *(*connect_to_display_with_auth_info)(const char *name, const XcbAuthority *, int *screen);
    int (*connection_has_error)(XcbConnection *);
    void (*disconnect)(XcbConnection *);
    const XcbSetup *(*get_setup)(XcbConnection *);
    XcbScreens (*setup_roots_iterator)(const XcbSetup *);
    void (*screen_next)(XcbScreens *);
    uint32_t (*generate_id)(XcbConnection *);
    const XcbReply *(*get_extension_data)(XcbConnection *, XcbExtension *);
    unsigned (*send_request)(XcbConnection *, int flags, struct iovec *parts, const XcbRequest *);
    void *(*wait_for_reply)(XcbConnection *, unsigned sequence, void **error);
    void *(*request_check)(XcbConnection *, XcbCookie);

    XcbCookie (*intern_atom)(XcbConnection *, uint8_t only_if_exists, uint16_t length, const char *name);
    XcbCookie (*query_tree)(XcbConnection *, uint32_t window);
    XcbCookie (*get_window_attributes)(XcbConnection *, uint32_t window);
    XcbCookie (*get_geometry)(XcbConnection *, uint32_t drawable);
    XcbCookie (*get_property)(XcbConnection *, uint8_t remove, uint32_t window, uint32_t property,
                              uint32_t type, uint32_t offset, uint32_t length);
    XcbCookie (*get_image)(XcbConnection *, uint8_t format, uint32_t drawable, int16_t x, int16_t y,
                           uint16_t width, uint16_t height, uint32_t planes);
    XcbCookie (*get_keyboard_mapping)(XcbConnection *, uint8_t first_keycode, uint8_t count);
    XcbCookie (*get_keyboard_control)(XcbConnection *);
    XcbCookie (*change_keyboard_control_checked)(XcbConnection *, uint32_t mask, const void *values);
    XcbCookie (*free_pixmap_checked)(XcbConnection *, uint32_t pixmap);
    XcbCookie (*send_event_checked)(XcbConnection *, uint8_t propagate, uint32_t window, uint32_t mask,
                                    const void *event);
    XcbCookie (*warp_pointer_checked)(XcbConnection *, uint32_t from, uint32_t to, int16_t from_x,
                                      int16_t from_y, uint16_t width, uint16_t height, int16_t x, int16_t y);
} Xcb;

// NULL if the system has no libxcb.
const Xcb *xcb_library(void);
