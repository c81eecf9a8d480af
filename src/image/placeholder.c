#include "image/placeholder.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { SIDE = 128, CHECKER = 16, BADGE_RADIUS = 30, GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, DOT = 5 };

static const struct {
    Color tint;
    uint8_t glyph[GLYPH_HEIGHT];
} LOOKS[PLACEHOLDER_LOOKS] = {
    {RGB(86, 130, 196), {0x11, 0x19, 0x19, 0x15, 0x13, 0x13, 0x11}},
    {RGB(84, 164, 122), {0x1f, 0x10, 0x10, 0x1e, 0x10, 0x10, 0x1f}},
    {RGB(202, 112, 92), {0x0f, 0x10, 0x10, 0x0e, 0x01, 0x01, 0x1e}},
    {RGB(196, 164, 78), {0x11, 0x11, 0x11, 0x15, 0x15, 0x1b, 0x11}},
    {RGB(142, 128, 164), {0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04}},
    {RGB(204, 96, 184), {0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04}},
};

static Color shaded(Color color, int percent) {
    return RGB(color_red(color) * percent / 100, color_green(color) * percent / 100,
               color_blue(color) * percent / 100);
}

static bool is_on_glyph(Placeholder look, int x, int y) {
    x -= (SIDE - GLYPH_WIDTH * DOT) / 2;
    y -= (SIDE - GLYPH_HEIGHT * DOT) / 2;
    if (x < 0 || y < 0 || x >= GLYPH_WIDTH * DOT || y >= GLYPH_HEIGHT * DOT) return false;
    return LOOKS[look].glyph[y / DOT] >> (GLYPH_WIDTH - 1 - x / DOT) & 1;
}

static Color pixel_at(Placeholder look, int x, int y) {
    int dx = 2 * x + 1 - SIDE, dy = 2 * y + 1 - SIDE; // in half pixels from the middle
    Color tint = LOOKS[look].tint;
    if (is_on_glyph(look, x, y)) return RGB(224, 224, 224);
    if (dx * dx + dy * dy < 4 * BADGE_RADIUS * BADGE_RADIUS) return shaded(tint, 40);
    if (look == PLACEHOLDER_SPRITE && abs(dx) + abs(dy) > SIDE) return 0;
    if (int_max(abs(dx), abs(dy)) > SIDE - 4) return shaded(tint, 55);
    return shaded(tint, (x / CHECKER + y / CHECKER) % 2 ? 100 : 82);
}

bool placeholder_draw(Placeholder look, Image *image) {
    *image = (Image){.width = SIDE, .height = SIDE, .pixels = malloc(sizeof(Color) * SIDE * SIDE)};
    if (!image->pixels) return false;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) image->pixels[y * SIDE + x] = pixel_at(look, x, y);
    return true;
}
