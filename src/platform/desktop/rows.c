#include "platform/display.h"

// SDL stretches to the nearest pixel only, so `smooth` needs a GPU.
void display_present_rows(SDL_Window *window, SDL_Surface *rows, bool smooth) {
    (void)smooth;
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    if (surface && SDL_BlitScaled(rows, NULL, surface, NULL) == 0) SDL_UpdateWindowSurface(window);
}
