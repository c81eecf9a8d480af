// The page's main loop. It runs only while something moves or a gamepad has to be watched.

#include "platform/web/web.h"

#include <emscripten.h>

Host page_host;
ImageCache *page_images;
void (*page_before_frame)(void);

static bool running, page_hidden;
static int announced, checkpoints_announced;

enum { SOUND_BUFFER = 2048 }; // it is mixed on the page's one thread, between frames

static void send_event(PageEventKind kind, Navigation navigation) {
    PageEvent event = {kind, page_host.app.screen, navigation};
    EM_ASM(Module["onEvent"]($0), &event);
}

void page_send_event(PageEventKind kind) {
    send_event(kind, NAVIGATE_NONE);
}

bool page_is_audible(void) {
    return !page_hidden && page_host.app.screen != SCREEN_EDITOR;
}

// A silent AudioContext still has its samples mixed; a suspended one costs nothing.
void page_update_sound(void) {
    static bool needs_own_sound; // until a map does, the page does not load the code for it
    if (!page_host.speaker.audio) return;
    host_update_sound(&page_host);
    EM_ASM(Module["SDL2"].audioContext[$0 ? "resume" : "suspend"](), page_is_audible());
    SoundFiles files = app_sound_files(&page_host.app);
    for (int slot = 0; slot < SOUND_SLOTS; slot++) needs_own_sound |= files.slots[slot] != NULL;
    if (needs_own_sound) page_send_event(PAGE_EVENT_SOUND);
}

static bool has_work(void) {
    return !page_hidden && (app_is_moving(&page_host.app) || page_host.gamepad.count > 0);
}

static void draw(void) {
    if (host_draw(&page_host)) page_send_event(PAGE_EVENT_FRAME);
}

static void announce_changes(void) {
    if (checkpoints_announced != page_host.app.checkpoint_changes) page_send_event(PAGE_EVENT_CHECKPOINT);
    checkpoints_announced = page_host.app.checkpoint_changes;
    if (announced == page_host.app.screen_changes) return;
    announced = page_host.app.screen_changes;
    page_update_sound();
    page_send_event(PAGE_EVENT_SCREEN);
}

static void loop_once(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) host_event(&page_host, &event);
    Navigation navigation = host_poll(&page_host);
    // A button that was meant for the game must not dismiss the result.
    if (navigation && !app_result_is_new(&page_host.app)) send_event(PAGE_EVENT_NAVIGATE, navigation);
    if (page_before_frame) page_before_frame();
    host_step(&page_host);
    draw();
    announce_changes();
    if (has_work()) return;
    running = false;
    page_host.last_step = 0;
    emscripten_pause_main_loop();
}

static void run_loop(void) {
    if (running || page_hidden) return;
    running = true;
    emscripten_resume_main_loop();
}

void page_refresh(void) {
    if (!app_is_moving(&page_host.app) && !page_hidden) draw();
    announce_changes();
    if (has_work()) run_loop();
}

// The loop finds the new pad among SDL's events.
void web_gamepad_connected(void) {
    run_loop();
}

void web_set_hidden(bool hidden) {
    page_hidden = hidden;
    page_host.last_step = 0;
    page_update_sound();
    run_loop();
}

void web_start_sound(void) {
    static bool tried;
    if (!tried) speaker_open(&page_host.speaker, SOUND_BUFFER);
    tried = true;
    page_update_sound();
}

void web_sounds_arrived(void) {
    page_update_sound();
}

void web_resize(int width, int height, float density, Insets insets) {
    SDL_Point size = display_size(&page_host.display);
    if (width != size.x || height != size.y) SDL_SetWindowSize(page_host.display.window, width, height);
    page_host.density = density;
    SDL_memcpy(page_host.inset, (float[]){insets.top, insets.right, insets.bottom, insets.left},
               sizeof page_host.inset);
    // Resizing wipes a canvas, so it is drawn again before the browser shows it.
    page_host.app.needs_redraw = true;
    draw();
}

void web_set_context_lost(bool lost) {
    page_host.context_lost = lost;
    if (lost)
        display_close(&page_host.display);
    else
        display_open(&page_host.display);
    page_host.app.needs_redraw = true;
    page_refresh();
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

void web_start(void) {
    Settings settings = settings_default();
    if (!reply_require(page_images && host_open(&page_host, NULL, (SDL_Point){16, 9}, 0, &settings))) return;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    running = true;
    emscripten_set_main_loop(loop_once, 0, false);
}

// The runtime stays alive for the page's calls. Those that only read maps need no web_start.
int main(void) {
    page_images = image_cache_new();
    emscripten_exit_with_live_runtime();
}
