// Shows frames in an SDL window. A frame is stored by column; the GPU takes it as it lies and turns it
// upright as it draws. Without a GPU, frame_upright does the turning.
#pragma once

#include "raster/frame.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer; // NULL without a GPU
    SDL_Texture *texture;
    int texture_width, texture_height;
    int side_limit;    // of a frame
    SDL_Surface *rows; // the upright copy, without a GPU
} Display;

// Finds the GPU, if there is one, for `display->window`.
void display_open(Display *display);
// Leaves the window open. After a lost GPU context, close the display and open it again.
void display_close(Display *display);

// In pixels.
SDL_Point display_size(const Display *display);
// Stretches the frame over the window.
void display_present(Display *display, const Frame *frame, bool smooth);

// Each target has its own way to stretch an upright picture over the window without a GPU.
void display_present_rows(SDL_Window *window, SDL_Surface *rows, bool smooth);
