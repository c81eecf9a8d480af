// What opens, or is seen through, in the Tide Works.
#include "tide.h"

// A ship's watertight door. The variant is the mark of its lock.
static void door(Brush *b) {
    static const uint32_t PAINTS[] = {0xc4ccd0, SIGNAL_RED, WEED, 0x4890e0, SIGNAL_YELLOW};
    Mark mark = (Mark)b->variant;
    Vec2 p = moved(b->at, 128, 0), side = mirrored(p, 0), lamp = moved(p, 0, 80);
    float leaf = rounded(p, -100, 16, 100, 246, 44);
    lay(b, ALL, NAVY, 3, 0);
    tide_rivet(b, (Vec2){side.x - 118, repeat(p.y, 32)}, 3.4f);
    tide_metal(b, leaf - 7, BRASS, 7, 3);
    lay(b, leaf - 1, SHADOW, 3, 0);
    if (lay(b, leaf + 1, PAINTS[mark], 8, 4)) carve(b, outline(leaf + 16, 1.6f), 1.5f, 1.5f);
    if (tide_metal(b, rounded((Vec2){side.x, fabsf(p.y - 131)}, 74, 44, 112, 58, 5), IRON, 12, 3))
        tide_rivet(b, (Vec2){side.x - 103, fabsf(p.y - 131) - 51}, 3.4f);
    tide_metal(b, box(side, -1, 167, 86, 177), STEEL, 11, 4);
    tide_wheel(b, moved(p, 0, 172), 33, mark ? STEEL : SEA, 18);
    tide_porthole(b, lamp, mark ? 36 : 27, LAMPLIGHT);
    b->height += disc(lamp, 0, 0, mark ? 46 : 37) < 0 ? 5.0f : 0.0f;
    if (mark && paint(b, disc(lamp, 0, 0, 36), SHADOW))
        shine(b, mark_shape(lamp, mark, 29), mark_color(mark));
}

// It has no handle, since a switch opens it, and it tiles into a gate of any width.
static void shutter(Brush *b) {
    Vec2 p = b->at, arrow = {fabsf(repeat(p.x, 256)), p.y - 84};
    lay(b, ALL, SHADOW, 0, 0);
    if (tide_metal(b, fabsf(repeat(p.y, 32)) - 15, STEEL, 6, 6)) tide_patches(b, 12, 1, IRON, 0.3f);
    if (tide_metal(b, 116 - arrow.x, NAVY, 9, 2)) tide_rivet(b, (Vec2){arrow.x - 122, repeat(p.y, 32)}, 3);
    tide_metal(b, disc(arrow, 0, 20, 50), NAVY, 10, 3);
    tide_gear(b, moved(arrow, 0, 20), 36, 8, 0, BRASS, 14);
    tide_hazard_stripes(b, band(p.y, 208, 258), 10);
}

// Waist high, so that it hides little.
static void railing(Brush *b) {
    Vec2 p = {repeat(b->at.x + 64, 128), b->at.y};
    cut(b, ALL);
    tide_metal(b, either(fabsf(p.y - 164) - 4, fabsf(p.y - 208) - 3), WHITEWASH, 4, 4);
    tide_metal(b, box(p, -5, 160, 5, 260), SEA, 7, 5);
    tide_metal(b, either(disc(p, 0, 208, 8), rounded(p, -11, 242, 11, 270, 5)), SEA, 9, 6);
    tide_metal(b, disc(p, 0, 162, 10), BRASS, 10, 8);
}

static void bars(Brush *b) {
    Vec2 p = b->at;
    cut(b, ALL);
    tide_metal(b, fabsf(repeat(p.x, SIDE / 6)) - 4, VERDIGRIS, 4, 4);
    if (tide_metal(b, either(fabsf(fabsf(p.y - 128) - 70) - 6, 118 - fabsf(p.y - 128)), DEEP_GREEN, 7, 2))
        tide_rivet(b, (Vec2){repeat(p.x, SIDE / 6), fabsf(p.y - 128) - 70}, 3.4f);
}

static void window(Brush *b) {
    Vec2 p = moved(b->at, 128, 124);
    float glass = rounded(p, -102, -88, 102, 78, 40);
    tide_plates(b, 256, 256, IRON);
    if (tide_metal(b, glass - 12, BRASS, 7, 3)) tide_rivet(b, (Vec2){repeat(p.x, 32), glass - 6}, 2.6f);
    cut(b, both(glass, 2.5f - fabsf(p.x)));
}

// A ship's telegraph, which hangs on any wall. The variant is on.
static void telegraph(Brush *b) {
    Vec2 p = moved(b->at, 128, 136), lever = turned(p, b->variant ? 48 : -48);
    cut(b, ALL);
    if (tide_metal(b, rounded(p, -56, -62, 56, 66, 14), NAVY, 3, 3))
        tide_rivet(b, (Vec2){fabsf(p.x) - 45, fabsf(p.y - 2) - 53}, 3.4f);
    tide_metal(b, disc(p, 0, 0, 50), BRASS, 8, 4);
    if (lay(b, disc(p, 0, 0, 42), CREAM, 6, 0) && vec_length(p) > 16 && p.y < 0 && fabsf(p.x) > 2) {
        paint(b, ALL, p.x < 0 ? 0x6c2c28 : KELP);
        shine(b, b->variant ? -p.x : p.x, mark_color(b->variant ? MARK_TRIANGLE : MARK_ROUND));
    }
    paint(b, lettering(p, b->variant ? "ON" : "OFF", 0, 24, 14), SHADOW);
    tide_metal(b, either(line(lever, 0, 0, 0, -62, 4), disc(p, 0, 0, 10)), STEEL, 13, 4);
    tide_metal(b, line(lever, 0, -62, 0, -78, 8), SIGNAL_RED, 16, 7);
}

const Surface TIDE_FITTINGS[] = {
    {"tide/door", door, .colors = 36},
    {"tide/door-red", door, .colors = 36, .variant = MARK_ROUND},
    {"tide/door-green", door, .colors = 36, .variant = MARK_TRIANGLE},
    {"tide/door-blue", door, .colors = 36, .variant = MARK_SQUARE},
    {"tide/door-yellow", door, .colors = 36, .variant = MARK_STAR},
    {"tide/shutter", shutter, .colors = 26},
    {"tide/railing", railing, .colors = 20},
    {"tide/bars", bars, .colors = 12},
    {"tide/window", window, .colors = 20},
    {"tide/switch", telegraph, .colors = 32},
    {"tide/switch-on", telegraph, .colors = 32, .variant = 1},
    {0},
};
