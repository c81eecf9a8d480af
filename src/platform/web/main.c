// The page's main loop. It runs only while something moves or a gamepad has to be watched.

#include "platform/web/exports.h"

#include <emscripten/html5.h>

Host web_host;
ImageCache *web_images;

static bool running, hidden;
static int announced;

enum { SOUND_BUFFER = 2048 }; // it is mixed on the page's one thread, between frames
enum { NEWS_SCREEN, NEWS_NAVIGATE, NEWS_FRAME };

static void tell_page(int news, int value) {
    EM_ASM(Module["onNews"]($0, $1), news, value);
}

// A silent AudioContext still has its samples mixed; a suspended one costs nothing.
static void update_sound(void) {
    host_update_sound(&web_host);
    bool wanted = !hidden && web_host.app.screen != SCREEN_EDITOR;
    if (web_host.speaker.device) EM_ASM(Module["SDL2"].audioContext[$0 ? "resume" : "suspend"](), wanted);
}

static bool has_work(void) {
    return !hidden && (app_is_moving(&web_host.app) || web_host.gamepad.count > 0);
}

static void draw(void) {
    if (host_draw(&web_host)) tell_page(NEWS_FRAME, web_host.frames);
}

static void announce_screen(void) {
    if (announced == web_host.app.screen_changes) return;
    announced = web_host.app.screen_changes;
    update_sound();
    tell_page(NEWS_SCREEN, (int)web_host.app.screen);
}

static void turn(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) host_event(&web_host, &event);
    Navigation navigation = host_poll(&web_host);
    if (navigation) tell_page(NEWS_NAVIGATE, (int)navigation);
    host_step(&web_host);
    draw();
    announce_screen();
    if (has_work()) return;
    running = false;
    web_host.last_step = 0;
    emscripten_pause_main_loop();
}

static void run_loop(void) {
    if (running || hidden) return;
    running = true;
    emscripten_resume_main_loop();
}

void web_wake(void) {
    if (!app_is_moving(&web_host.app) && !hidden) draw();
    announce_screen();
    if (has_work()) run_loop();
}

// The next turn finds the new pad among SDL's events.
WEB_EXPORT void web_gamepad_connected(void) {
    run_loop();
}

WEB_EXPORT void web_set_hidden(bool now_hidden) {
    hidden = now_hidden;
    web_host.last_step = 0;
    update_sound();
    run_loop();
}

WEB_EXPORT void web_start_sound(void) {
    static bool tried;
    if (!tried) speaker_open(&web_host.speaker, SOUND_BUFFER);
    tried = true;
    update_sound();
}

// The canvas's size in device pixels, how many of them make a CSS pixel, and the screen's unsafe edges.
WEB_EXPORT void web_resize(int width, int height, float density, float top, float right, float bottom,
                           float left) {
    SDL_Point size = display_size(&web_host.display);
    if (width != size.x || height != size.y) SDL_SetWindowSize(web_host.display.window, width, height);
    web_host.density = density;
    SDL_memcpy(web_host.inset, (float[]){top, right, bottom, left}, sizeof web_host.inset);
    // Resizing wipes a canvas, so it is drawn again before the browser shows it.
    web_host.app.needs_redraw = true;
    draw();
}

WEB_EXPORT void web_set_context_lost(bool lost) {
    web_host.context_lost = lost;
    if (lost)
        display_close(&web_host.display);
    else
        display_open(&web_host.display);
    web_host.app.needs_redraw = true;
    web_wake();
}

// SDL would stretch the picture itself and then copy it twice more. The browser stretches a canvas for free.
void display_present_rows(SDL_Window *window, SDL_Surface *rows, bool smooth) {
    (void)window;
    // clang-format off
    EM_ASM({
        const canvas = Module["canvas"];
        if (canvas.width !== $1) canvas.width = $1;
        if (canvas.height !== $2) canvas.height = $2;
        canvas.style.imageRendering = $3 ? "auto" : "pixelated";
        const pixels = new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, $1 * $2 * 4);
        canvas.getContext("2d", {alpha: false}).putImageData(new ImageData(pixels, $1, $2), 0, 0);
    }, rows->pixels, rows->w, rows->h, smooth);
    // clang-format on
}

// The page calls this once its canvas is there.
WEB_EXPORT bool web_start(void) {
    Settings settings = settings_default();
    web_images = image_cache_new();
    if (!web_images || !host_open(&web_host, NULL, (SDL_Point){16, 9}, 0, &settings)) return false;
    // SDL's own listeners would take every key on the page. Those for gamepads come after this, and stay.
    emscripten_html5_remove_all_event_listeners();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    running = true;
    emscripten_set_main_loop(turn, 0, false);
    return true;
}

// The runtime stays alive for the page's calls.
int main(void) {
    emscripten_exit_with_live_runtime();
}
