// The textures and colours that a program is given to draw. Every part has a hue of its own, since shading
// and grey fog keep a hue. A wall has its side's hue with its key in letters, four bands across and four
// stripes down.
#pragma once

#include "base/vec.h"
#include "image/image.h"

enum { MARK_COUNT = 4, MARK_PITCH = 4 }; // bands or stripes on a wall; their spacing, in their own widths

// The walls come first, in the order of Compass. Bands count from the top, and stripes from the left.
typedef enum {
    LABEL_BAND = COMPASS_POINTS,
    LABEL_STRIPE = LABEL_BAND + MARK_COUNT,
    LABEL_FLOOR = LABEL_STRIPE + MARK_COUNT,
    LABEL_CEILING,
    LABEL_NONE,
} Label;

extern const char *const WALL_KEYS[COMPASS_POINTS];

Color label_color(Label label);
// Fills a square image.
void test_card_draw(Compass side, Image *texture);

// Where the middle of a band or stripe lies, from 0 to 1.
static inline float mark_position(int mark) {
    return ((float)mark + 0.5f) / MARK_COUNT;
}

enum { CHANNEL_ORDER_COUNT = 6, HUE_STEPS = 8 }; // order 0 is right

// Tells the parts apart in a picture whose channels are in one order.
typedef struct {
    uint8_t labels[CHANNEL_ORDER_COUNT * HUE_STEPS];
} Palette;

// "red and blue are swapped"
const char *channel_order_words(int order);
// With `sideways`, bands and stripes change places.
Palette palette_of(int order, bool sideways);
Label palette_label(const Palette *palette, Color color);
