// Resampling, by stb_image_resize: in linear light, with colours weighted by their alpha, so that what is
// transparent leaves no dark fringe. Enlarging by whole factors repeats pixels instead, as pixel art wants.
#pragma once

#include "image/image.h"

typedef struct {
    int width, height;
} ImageSize;

// A rectangle of an image's pixels.
typedef struct {
    const Color *pixels;
    int stride;
    ImageSize size;
} Region;

static inline Region region_of(const Image *image) {
    return (Region){.pixels = image->pixels, .stride = image->width, .size = {image->width, image->height}};
}

// Both keep the proportions. The second never enlarges.
ImageSize size_with_longer_side(ImageSize size, int side);
ImageSize size_within(ImageSize size, int side);

// False if memory runs out. The result's pixels are the caller's to free either way.
bool resize(Region source, ImageSize size, Image *result);
