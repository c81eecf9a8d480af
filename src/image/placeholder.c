#include "image/placeholder.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { SIDE = 128, CHECKER = 16, BADGE_RADIUS = 30, GLYPH_WIDTH = 5, GLYPH_HEIGHT = 7, DOT = 5 };

static const struct {
    Color tint;
    uint8_t glyph[GLYPH_HEIGHT]; // a row of bits each
} STYLES[PLACEHOLDER_COUNT] = {
    [PLACEHOLDER_NORTH] = {.tint = RGB(86, 130, 196), .glyph = {0x11, 0x19, 0x19, 0x15, 0x13, 0x13, 0x11}},
    [PLACEHOLDER_EAST] = {.tint = RGB(84, 164, 122), .glyph = {0x1f, 0x10, 0x10, 0x1e, 0x10, 0x10, 0x1f}},
    [PLACEHOLDER_SOUTH] = {.tint = RGB(202, 112, 92), .glyph = {0x0f, 0x10, 0x10, 0x0e, 0x01, 0x01, 0x1e}},
    [PLACEHOLDER_WEST] = {.tint = RGB(196, 164, 78), .glyph = {0x11, 0x11, 0x11, 0x15, 0x15, 0x1b, 0x11}},
    [PLACEHOLDER_SURFACE] = {.tint = RGB(142, 128, 164), .glyph = {0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04}},
    [PLACEHOLDER_SPRITE] = {.tint = RGB(204, 96, 184), .glyph = {0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04}},
};

static Color shaded(Color color, int percent) {
    return RGB(color_red(color) * percent / 100, color_green(color) * percent / 100,
               color_blue(color) * percent / 100);
}

static bool is_on_glyph(Placeholder placeholder, int x, int y) {
    x -= (SIDE - GLYPH_WIDTH * DOT) / 2;
    y -= (SIDE - GLYPH_HEIGHT * DOT) / 2;
    if (x < 0 || y < 0 || x >= GLYPH_WIDTH * DOT || y >= GLYPH_HEIGHT * DOT) return false;
    return STYLES[placeholder].glyph[y / DOT] >> (GLYPH_WIDTH - 1 - x / DOT) & 1;
}

static Color pixel_at(Placeholder placeholder, int x, int y) {
    int dx = 2 * x + 1 - SIDE, dy = 2 * y + 1 - SIDE; // in half pixels from the middle
    Color tint = STYLES[placeholder].tint;
    if (is_on_glyph(placeholder, x, y)) return RGB(224, 224, 224);
    if (dx * dx + dy * dy < 4 * BADGE_RADIUS * BADGE_RADIUS) return shaded(tint, 40);
    if (placeholder == PLACEHOLDER_SPRITE && abs(dx) + abs(dy) > SIDE) return 0;
    if (int_max(abs(dx), abs(dy)) > SIDE - 4) return shaded(tint, 55);
    return shaded(tint, (x / CHECKER + y / CHECKER) % 2 ? 100 : 82);
}

bool placeholder_draw(Placeholder placeholder, Image *image) {
    *image = (Image){.width = SIDE, .height = SIDE, .pixels = malloc(sizeof(Color) * SIDE * SIDE)};
    if (!image->pixels) return false;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) image->pixels[y * SIDE + x] = pixel_at(placeholder, x, y);
    return true;
}
