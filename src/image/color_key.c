#include "image/color_key.h"

static bool has_transparency(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++)
        if (color_alpha(image->pixels[i]) < 255) return true;
    return false;
}

static Color corner_color(const Image *image) {
    const Color *top = image->pixels, *bottom = top + (image->height - 1) * image->width;
    Color corners[] = {top[0], top[image->width - 1], bottom[0], bottom[image->width - 1]};
    return corners[0] == corners[1] ? corners[0] : COLOR_KEY_NONE;
}

Color color_key_resolve(const Image *image, Color key) {
    if (key != COLOR_KEY_AUTO) return key;
    return has_transparency(image) ? COLOR_KEY_NONE : corner_color(image);
}

void color_key_apply(Image *image, Color key) {
    key = color_key_resolve(image, key);
    for (int i = 0; key && i < image->width * image->height; i++)
        if (image->pixels[i] == key) image->pixels[i] = 0;
}

bool image_looks_like_sprite(const Image *image) {
    return has_transparency(image) || corner_color(image) == RGB(255, 0, 255);
}
