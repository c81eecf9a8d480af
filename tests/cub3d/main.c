// A small cub3D for `cubcast test` to examine. It uses Xlib as MiniLibX does, and is right until a switch
// says otherwise.
#include "cub3d/draw.h"
#include "cub3d/habits.h"
#include "cub3d/parser.h"
#include "cub3d/switches.h"

#include <X11/Xutil.h>
#include <X11/xpm.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define FRAME_SECONDS 0.016f
enum { LOADING_MICROSECONDS = 600000 };

static const KeySym CONTROL_KEYS[CONTROL_COUNT] = {XK_w, XK_s, XK_a, XK_d, XK_Left, XK_Right};

typedef struct {
    Scene scene;
    Player player;
    bool held[CONTROL_COUNT], shows_title, is_stale, has_ended;
    Display *display;
    Window window;
    Bitmap screen;
    XImage *image;
} Game;

static bool load_texture(Display *display, const char *path, Bitmap *texture) {
    if (switched("png-only")) return load_png_of_128(path, texture);
    XImage *image = NULL;
    if (XpmReadFileToImage(display, path, &image, NULL, NULL) != XpmSuccess) return false;
    size_t area = (size_t)image->width * (size_t)image->height;
    *texture = (Bitmap){image->width, image->height, area ? calloc(area, sizeof(uint32_t)) : NULL};
    for (int i = 0; texture->pixels && i < (int)area; i++)
        texture->pixels[i] = (uint32_t)XGetPixel(image, i % image->width, i / image->width);
    XDestroyImage(image);
    return texture->pixels != NULL;
}

static void open_window(Game *game) {
    Display *display = game->display;
    unsigned width = switched("large") ? 1280 : 400, height = switched("large") ? 720 : 300;
    game->screen = (Bitmap){(int)width, (int)height, calloc((size_t)width * height, sizeof(uint32_t))};
    game->image = XCreateImage(display, DefaultVisual(display, DefaultScreen(display)), 24, ZPixmap, 0,
                               (char *)game->screen.pixels, width, height, 32, 0);
    game->window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    Atom close_button = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, game->window, &close_button, 1);
    XStoreName(display, game->window, "cub3D");
    XSelectInput(display, game->window, KeyPressMask | KeyReleaseMask | ExposureMask);
    XMapWindow(display, game->window);
}

static void end(Game *game, const char *ignoring, const char *crashing) {
    if (switched(crashing)) raise(SIGSEGV);
    game->has_ended = !switched(ignoring);
}

static void move(Game *game, Control control, float seconds) {
    player_move(&game->player, &game->scene, control, seconds);
    game->is_stale = true;
}

static void handle_key(Game *game, KeySym key, bool down) {
    if (down && key == XK_Escape) end(game, "escape-ignored", "escape-crashes");
    if (down && key == XK_Return) {
        game->shows_title = switched("endless-title");
        game->is_stale = true;
    }
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (key != CONTROL_KEYS[control]) continue;
        if (!switched("step-per-press"))
            game->held[control] = down;
        else if (down)
            move(game, control, 0.05f);
    }
}

static void handle_events(Game *game) {
    while (XPending(game->display)) {
        XEvent event;
        XNextEvent(game->display, &event);
        if (event.type == Expose) game->is_stale = true;
        if (event.type == ClientMessage) end(game, "close-ignored", "close-crashes");
        if (event.type == KeyPress || event.type == KeyRelease)
            handle_key(game, XLookupKeysym(&event.xkey, 0), event.type == KeyPress);
    }
}

static void show_frame(Game *game) {
    Bitmap *screen = &game->screen;
    if (game->shows_title)
        draw_artwork(screen, (Cell){0, 0}, (Cell){screen->width, screen->height});
    else
        draw_view(&game->scene, &game->player, screen);
    XPutImage(game->display, game->window, DefaultGC(game->display, DefaultScreen(game->display)),
              game->image, 0, 0, 0, 0, (unsigned)screen->width, (unsigned)screen->height);
    XSync(game->display, False);
    game->is_stale = false;
}

static void play(Game *game) {
    game->player = player_start(&game->scene);
    game->shows_title = switched("title") || switched("endless-title");
    while (!game->has_ended) {
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (game->held[control]) move(game, control, FRAME_SECONDS);
        if (switched("spins")) move(game, TURN_RIGHT, FRAME_SECONDS);
        if (game->is_stale) show_frame(game);
        usleep((useconds_t)(FRAME_SECONDS * 1e6f));
        handle_events(game);
    }
}

int main(int count, char **arguments) {
    Game game = {0};
    Scene *scene = &game.scene;
    parse_arguments(count, arguments, scene);
    if (switched("parser-only")) {
        scene_free(scene);
        return 0;
    }
    game.display = XOpenDisplay(NULL);
    if (!game.display) refuse(scene, "there is no display");
    if (switched("window-first")) {
        open_window(&game);
        XSync(game.display, False);
        usleep(LOADING_MICROSECONDS);
    }
    for (int side = 0; side < COMPASS_POINTS; side++) {
        if (load_texture(game.display, scene->texture_paths[side], &scene->textures[side])) continue;
        XCloseDisplay(game.display);
        refuse(scene, "a texture cannot be loaded");
    }
    if (!game.window) open_window(&game);
    play(&game);
    XDestroyImage(game.image);
    XCloseDisplay(game.display);
    scene_free(scene);
    return 0;
}
