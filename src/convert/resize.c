#include "convert/resize.h"

#include "base/numbers.h"

#include <stdlib.h>

#ifndef __clang_analyzer__ // it would report on the library's own code
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#endif
#include <stb_image_resize2.h>

ImageSize size_with_longer_side(ImageSize size, int side) {
    int longer = int_max(size.width, size.height);
    return (ImageSize){int_max((size.width * side + longer / 2) / longer, 1),
                       int_max((size.height * side + longer / 2) / longer, 1)};
}

ImageSize size_within(ImageSize size, int side) {
    return int_max(size.width, size.height) > side ? size_with_longer_side(size, side) : size;
}

static void repeat_pixels(Region source, Image *result) {
    int across = result->width / source.size.width, down = result->height / source.size.height;
    Color *out = result->pixels;
    for (int y = 0; y < result->height; y++) {
        const Color *row = source.pixels + y / down * source.stride;
        for (int x = 0; x < source.size.width; x++)
            for (int i = 0; i < across; i++) *out++ = row[x];
    }
}

static bool is_opaque(Region region) {
    Color common = ~(Color)0;
    for (int y = 0; y < region.size.height && color_alpha(common) == 255; y++)
        for (int x = 0; x < region.size.width; x++) common &= region.pixels[y * region.stride + x];
    return color_alpha(common) == 255;
}

bool resize(Region source, ImageSize size, Image *result) {
    *result = (Image){.width = size.width,
                      .height = size.height,
                      .pixels = malloc((size_t)size.width * (size_t)size.height * sizeof(Color))};
    if (!result->pixels) return false;
    if (size.width % source.size.width == 0 && size.height % source.size.height == 0) {
        repeat_pixels(source, result);
        return true;
    }
    // Opaque pixels are premultiplied as they stand, which spares the weighting.
    return stbir_resize_uint8_srgb((const uint8_t *)source.pixels, source.size.width, source.size.height,
                                   source.stride * (int)sizeof(Color), (uint8_t *)result->pixels, size.width,
                                   size.height, 0, is_opaque(source) ? STBIR_RGBA_PM : STBIR_RGBA);
}
