#include "platform/display.h"

#include "base/numbers.h"

// The bytes R, G, B and one that is ignored.
#define PIXEL_FORMAT SDL_PIXELFORMAT_BGR888

void display_open(Display *display) {
    display->renderer =
        SDL_CreateRenderer(display->window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    display->side_limit = FRAME_SIDE_LIMIT;
    SDL_RendererInfo info;
    if (display->renderer && SDL_GetRendererInfo(display->renderer, &info) == 0 && info.max_texture_width)
        display->side_limit = int_min(FRAME_SIDE_LIMIT, info.max_texture_width);
}

void display_close(Display *display) {
    if (display->renderer) SDL_DestroyRenderer(display->renderer);
    SDL_FreeSurface(display->rows);
    *display = (Display){.window = display->window};
}

SDL_Point display_size(const Display *display) {
    SDL_Point size;
    if (!display->renderer || SDL_GetRendererOutputSize(display->renderer, &size.x, &size.y) != 0)
        SDL_GetWindowSize(display->window, &size.x, &size.y);
    return (SDL_Point){int_max(size.x, 1), int_max(size.y, 1)};
}

// Each of the frame's columns is a row of the texture.
static bool fit_texture(Display *display, const Frame *frame) {
    if (display->texture && display->texture_width == frame->height &&
        display->texture_height == frame->width)
        return true;
    if (display->texture) SDL_DestroyTexture(display->texture);
    display->texture_width = frame->height;
    display->texture_height = frame->width;
    display->texture = SDL_CreateTexture(display->renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC,
                                         frame->height, frame->width);
    return display->texture != NULL;
}

static void present_on_gpu(Display *display, const Frame *frame, bool smooth) {
    if (!fit_texture(display, frame)) return;
    SDL_Point size = display_size(display);
    smooth = smooth && (size.x != frame->width || size.y != frame->height);
    SDL_SetTextureScaleMode(display->texture, smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_UpdateTexture(display->texture, NULL, frame->pixels, frame->height * (int)sizeof(Color));

    // The texture lies on its side: flipped, then turned a quarter about its middle, it covers the window.
    float width = (float)size.x, height = (float)size.y;
    SDL_FRect lying = {(width - height) / 2, (height - width) / 2, height, width};
    SDL_RenderCopyExF(display->renderer, display->texture, NULL, &lying, 90, NULL, SDL_FLIP_VERTICAL);
    SDL_RenderPresent(display->renderer);
}

static void present_without_gpu(Display *display, const Frame *frame, bool smooth) {
    if (!display->rows || display->rows->w != frame->width || display->rows->h != frame->height) {
        SDL_FreeSurface(display->rows);
        display->rows = SDL_CreateRGBSurfaceWithFormat(0, frame->width, frame->height, 32, PIXEL_FORMAT);
        if (!display->rows) return;
    }
    frame_upright(frame, display->rows->pixels, display->rows->pitch / (int)sizeof(Color));
    display_present_rows(display->window, display->rows, smooth);
}

void display_present(Display *display, const Frame *frame, bool smooth) {
    if (display->renderer)
        present_on_gpu(display, frame, smooth);
    else
        present_without_gpu(display, frame, smooth);
}
