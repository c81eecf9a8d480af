#include "edit/texture.h"

#include "base/numbers.h"
#include "format/map.h"
#include "format/xpm_write.h"

#include <stdlib.h>

Layout texture_layout(const Image *image) {
    return (Layout){.frames = image->width % image->height ? 1 : image->width / image->height,
                    .sheet = image->width * SHEET_ROWS == image->height * SHEET_COLUMNS};
}

// One pixel of the image's top left `part`, scaled to `size`: the mean of the opaque pixels that it covers,
// or transparent if most are.
static Color scaled_pixel(const Image *image, Cell part, Cell size, Cell at) {
    int left = at.x * part.x / size.x, right = int_max((at.x + 1) * part.x / size.x, left + 1);
    int top = at.y * part.y / size.y, bottom = int_max((at.y + 1) * part.y / size.y, top + 1);
    int64_t red = 0, green = 0, blue = 0, opaque = 0;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            Color color = image->pixels[y * image->width + x];
            if (color_alpha(color) < 128) continue;
            red += color_red(color);
            green += color_green(color);
            blue += color_blue(color);
            opaque++;
        }
    }
    if (!opaque || 2 * opaque < (right - left) * (bottom - top)) return 0;
    return RGB(red / opaque, green / opaque, blue / opaque);
}

void texture_thumbnail(const Image *image, int side, FILE *out) {
    Layout layout = texture_layout(image);
    Cell frame = {image->width / layout.frames, image->height};
    if (layout.sheet) frame = (Cell){int_max(frame.x / SHEET_COLUMNS, 1), int_max(frame.y / SHEET_ROWS, 1)};
    for (int i = 0; i < side * side; i++) {
        Color color = scaled_pixel(image, frame, (Cell){side, side}, (Cell){i % side, i / side});
        fwrite(&color, sizeof color, 1, out);
    }
}

bool texture_shrink(const Image *image, int side, FILE *out) {
    int shorter = int_min(image->width, image->height);
    side = int_min(texture_layout(image).sheet ? side * SHEET_COLUMNS : side, shorter);
    Cell whole = {image->width, image->height}, size = {whole.x * side / shorter, whole.y * side / shorter};
    Image small = {size.x, size.y, .pixels = calloc((size_t)size.x * (size_t)size.y, sizeof(Color))};
    if (!small.pixels) return false;
    for (int i = 0; i < size.x * size.y; i++) {
        Color high_bits = scaled_pixel(image, whole, size, (Cell){i % size.x, i / size.x}) & 0xf0f0f0f0;
        small.pixels[i] = high_bits | high_bits >> 4;
    }
    bool written = xpm_write(out, &small);
    free(small.pixels);
    return written;
}
