#include "image/color_key.h"

#include "base/numbers.h"

#include <stdlib.h>

#define BLACK RGB(0, 0, 0)

// How far a channel may be from a vivid key's: anywhere, and at the sprite's edge.
enum { NOISE_TOLERANCE = 32, FRINGE_TOLERANCE = 128 };

static int pixel_count(const Image *image) {
    return image->width * image->height;
}

static int distance(Color a, Color b) {
    return int_max(abs(color_red(a) - color_red(b)),
                   int_max(abs(color_green(a) - color_green(b)), abs(color_blue(a) - color_blue(b))));
}

// Colours that are chosen as keys because art has none like them. The last is Wolfenstein 3D's.
static bool is_vivid(Color color) {
    static const Color VIVID[] = {RGB(255, 0, 255), RGB(0, 255, 255), RGB(0, 255, 0), RGB(152, 0, 136)};
    for (int i = 0; i < COUNT_OF(VIVID); i++)
        if (color_alpha(color) == 255 && distance(color, VIVID[i]) <= NOISE_TOLERANCE / 2) return true;
    return false;
}

static bool is_like(Color color, Color key, int tolerance) {
    return color == key || (tolerance && color && distance(color, key) <= tolerance);
}

static int tolerance_of(Color key) {
    return is_vivid(key) ? NOISE_TOLERANCE : 0;
}

static int border_percent(const Image *image, Color key) {
    const Color *top = image->pixels, *bottom = top + (image->height - 1) * image->width;
    int count = 0, tolerance = tolerance_of(key);
    for (int x = 0; x < image->width; x++)
        count += is_like(top[x], key, tolerance) + is_like(bottom[x], key, tolerance);
    for (const Color *row = top; row <= bottom; row += image->width)
        count += is_like(row[0], key, tolerance) + is_like(row[image->width - 1], key, tolerance);
    return 50 * count / (image->width + image->height);
}

// A hand or a tree covers some corners, so two are enough, if their colour is vivid or fills much of the
// border.
static Color corner_color(const Image *image) {
    const Color *top = image->pixels, *bottom = top + (image->height - 1) * image->width;
    Color corners[] = {top[0], top[image->width - 1], bottom[0], bottom[image->width - 1]};
    Color best = COLOR_KEY_NONE;
    int best_percent = 33;
    for (int i = 0; i < 3; i++) {
        bool agrees = false;
        for (int j = i + 1; j < 4; j++) agrees |= is_like(corners[j], corners[i], tolerance_of(corners[i]));
        if (agrees && is_vivid(corners[i])) return corners[i];
        int percent = agrees ? border_percent(image, corners[i]) : 0;
        if (percent > best_percent) best = corners[i], best_percent = percent;
    }
    return best;
}

bool image_is_opaque(const Image *image) {
    Color common = BLACK;
    for (int i = 0; i < pixel_count(image); i++) common &= image->pixels[i];
    return common == BLACK;
}

Color color_key_resolve(const Image *image, Color key) {
    if (key != COLOR_KEY_AUTO) return key;
    return image_is_opaque(image) ? corner_color(image) : COLOR_KEY_NONE;
}

static bool touches_clear(const Image *image, int x, int y) {
    const Color *pixel = image->pixels + y * image->width + x;
    return (x > 0 && !pixel[-1]) || (x + 1 < image->width && !pixel[1]) || (y > 0 && !pixel[-image->width]) ||
           (y + 1 < image->height && !pixel[image->width]);
}

// Erodes by one pixel where the edge is largely the key. Marking first keeps it from spreading inward.
static void clear_fringe(Image *image, Color key) {
    Color *pixel = image->pixels;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++, pixel++)
            if (is_like(*pixel, key, FRINGE_TOLERANCE) && touches_clear(image, x, y)) *pixel = key;
    for (int i = 0; i < pixel_count(image); i++)
        if (image->pixels[i] == key) image->pixels[i] = 0;
}

void color_key_apply(Image *image, Color key) {
    if (!(key = color_key_resolve(image, key))) return;
    // Colours near the key show that the art was scaled or compressed. Pixel art keeps its outline.
    bool is_blurred = false;
    for (int i = 0, tolerance = tolerance_of(key); i < pixel_count(image); i++) {
        if (!is_like(image->pixels[i], key, tolerance)) continue;
        is_blurred |= image->pixels[i] != key;
        image->pixels[i] = 0;
    }
    if (is_blurred) clear_fringe(image, key);
}

bool image_looks_like_sprite(const Image *image) {
    if (border_percent(image, 0) >= 40) return true;
    Color key = corner_color(image);
    int64_t keyed = 0;
    for (int i = 0; i < pixel_count(image); i++) keyed += image->pixels[i] == key;
    // A wall may be painted in one vivid colour; a sprite has a figure on it.
    if (is_vivid(key))
        return border_percent(image, key) >= 40 && 10 * keyed < 9 * (int64_t)pixel_count(image);
    // Black is also mortar, a frame, or the whole of a dark screen.
    if (key != BLACK || border_percent(image, key) < 50) return false;
    return 3 * keyed >= pixel_count(image) && keyed < pixel_count(image);
}
