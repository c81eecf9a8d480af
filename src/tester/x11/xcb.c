#include "tester/x11/xcb.h"

#include <dlfcn.h>
#include <pthread.h>

static Xcb functions;
static bool loaded;

static bool load_function(void *library, const char *name, void **function) {
    *function = dlsym(library, name);
    return *function != NULL;
}

#define LOAD(name) load_function(library, "xcb_" #name, (void **)&functions.name)

static void load(void) {
    void *library = dlopen("libxcb.so.1", RTLD_NOW | RTLD_LOCAL);
    loaded = library && LOAD(connect_to_display_with_auth_info) && LOAD(connection_has_error) &&
             LOAD(disconnect) && LOAD(get_setup) && LOAD(setup_roots_iterator) && LOAD(screen_next) &&
             LOAD(generate_id) && LOAD(get_extension_data) && LOAD(send_request) && LOAD(wait_for_reply) &&
             LOAD(request_check) && LOAD(intern_atom) && LOAD(query_tree) && LOAD(get_window_attributes) &&
             LOAD(get_geometry) && LOAD(get_property) && LOAD(get_image) && LOAD(get_keyboard_mapping) &&
             LOAD(get_keyboard_control) && LOAD(change_keyboard_control_checked) &&
             LOAD(free_pixmap_checked) && LOAD(send_event_checked) && LOAD(warp_pointer_checked);
}

const Xcb *xcb_library(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return loaded ? &functions : NULL;
}
